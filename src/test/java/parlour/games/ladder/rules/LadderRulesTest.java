package parlour.games.ladder.rules;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import parlour.engine.GameContract;
import parlour.games.ladder.dictionary.Challenge;
import parlour.games.ladder.dictionary.DictionaryLanguage;
import parlour.games.ladder.dictionary.Lexicon;
import parlour.rules.Fact;
import parlour.rules.Move;
import parlour.rules.Rules;

class LadderRulesTest extends GameContract<Puzzle> {
    private static final String[] WORDS = {"cold", "cord", "card", "ward", "warm", "word", "worm", "zzzz", "bold"};

    private final Lexicon lexicon = DictionaryLanguage.ENGLISH.words();

    @Override
    protected Rules<Puzzle> rules() {
        return new LadderRules();
    }

    @Override
    protected List<Fact<Puzzle>> opening(Random random) {
        return List.of(new Event.Posed(
                Challenge.between("cold", "warm", DictionaryLanguage.ENGLISH, lexicon)
                        .orThrow(),
                any(random, Puzzle.Origin.values()),
                0,
                60));
    }

    @Override
    protected Move<Puzzle> move(Random random) {
        String typed = Stream.generate(() -> any(random, WORDS))
                .limit(random.nextInt(3))
                .collect(joining(" "));
        Instant now = Instant.ofEpochSecond(random.nextInt(60));
        return (puzzle, by) -> switch (random.nextInt(10)) {
            case 0 -> puzzle.hint(by);
            case 1 -> random.nextInt(4) == 0 ? puzzle.giveUp(by) : puzzle.peek(by);
            case 2 -> puzzle.undo(by, random.nextInt(3), now);
            default ->
                puzzle.mayClimb(by)
                        .then(climb -> puzzle.climb(by, puzzle.read(climb, typed, random.nextBoolean(), lexicon), now));
        };
    }
}
