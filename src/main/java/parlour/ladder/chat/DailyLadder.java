package parlour.ladder.chat;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import parlour.discord.Desk;
import parlour.discord.Responder;
import parlour.discord.Solo;
import parlour.game.Chance;
import parlour.game.Seat;
import parlour.ladder.rules.Climb;
import parlour.ladder.rules.Event;
import parlour.ladder.rules.Puzzle;
import parlour.ladder.words.Challenge;
import parlour.ladder.words.Difficulty;
import parlour.ladder.words.Ladder;
import parlour.ladder.words.Lexicon;
import parlour.ladder.words.Tongue;
import parlour.text.Language;

/** The ladder as a daily. It is stored as its par route, which no word can beat. */
record DailyLadder(Desk<Puzzle> desk, Climbing climbing, Dictionaries dictionaries, Clock clock, Chance chance)
        implements Solo {
    private static final int FEWEST_STEPS = 4;

    static Challenge challenge(String puzzle) {
        Ladder par = new Ladder(List.of(puzzle.split(" ")));
        return new Challenge(Tongue.ENGLISH, par, par);
    }

    @Override
    public String name() {
        return "ladder";
    }

    @Override
    public void hostedBy(Host host) {
        climbing.hostedBy(host);
    }

    @Override
    public String pose(long guild, Set<String> used) {
        Lexicon lexicon = dictionaries.of(guild, Tongue.ENGLISH);
        Set<Set<String>> usedEnds =
                used.stream().map(puzzle -> challenge(puzzle).par().ends()).collect(Collectors.toSet());
        Predicate<Ladder> suitable = par ->
                par.steps() >= FEWEST_STEPS && !usedEnds.contains(par.ends()) && Challenge.isUnbeatable(par, lexicon);
        return String.join(
                " ",
                Challenge.generate(Tongue.ENGLISH, lexicon, 4 + chance.below(2), Difficulty.MEDIUM, suitable, chance)
                        .orThrow()
                        .par()
                        .words());
    }

    @Override
    public void begin(long game, long guild, long member, String puzzle, Duration timeLeft) {
        desk.startAlone(
                game,
                guild,
                member,
                List.of(new Event.Posed(challenge(puzzle), Puzzle.Origin.DAILY, clock.millis(), timeLeft.toSeconds())));
    }

    @Override
    public void show(long game, Responder member) {
        desk.find(game)
                .ifAccepted(table -> climbing.show(table, "", member))
                .whyNot()
                .ifPresent(member::refuse);
    }

    @Override
    public String teaser(String puzzle, Language language) {
        Ladder par = challenge(puzzle).par();
        return language.say(
                "ladder.daily.teaser", PuzzleBoard.shown(par.from()), PuzzleBoard.shown(par.to()), par.steps());
    }

    @Override
    public String solution(long guild, String puzzle, Language language) {
        return PuzzleBoard.route(challenge(puzzle).par(), dictionaries.of(guild, Tongue.ENGLISH));
    }

    @Override
    public String summary(long game, Language language) {
        return desk.find(game).fold(table -> summary(table.state(), language), damaged -> "?");
    }

    private static String summary(Puzzle puzzle, Language language) {
        Climb climb = puzzle.climbOf(Seat.FIRST);
        String line = language.say(
                puzzle.isFinished(climb) ? "ladder.daily.solved" : "ladder.daily.failed",
                climb.ladder().steps(),
                puzzle.par().steps());
        return climb.hints() == 0 ? line : language.say("ladder.board.helped", line, climb.hints());
    }
}
