package parlour.features.daily;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.discord.DiscordRuntime;
import parlour.discord.gateway.Login;
import parlour.games.ladder.chat.LadderChat;
import parlour.games.ladder.dictionary.DictionaryLanguage;
import parlour.games.ladder.dictionary.Lexicon;
import parlour.games.ladder.search.Ladder;
import parlour.harness.ScriptedChance;
import parlour.harness.TestClock;
import parlour.harness.TestDatabase;
import parlour.play.DailyPuzzle;
import parlour.rules.Chance;
import parlour.settings.WordVerdicts;
import parlour.store.Database;

@Tag("both")
class DailyStoreTest {
    private static final long SERVER = 1;

    @Test
    void aYearOfDailyLaddersRepeatsNoneAndNoWordBeatsPar(@TempDir Path folder) throws Exception {
        TestClock clock = new TestClock();
        Chance chance = new ScriptedChance();
        Login neverUsed = new Login("", URI.create("http://127.0.0.1:1/"), OptionalInt.empty());
        try (Database database = TestDatabase.in(folder).open();
                DiscordRuntime runtime = new DiscordRuntime(neverUsed, database, clock, chance)) {
            DailyPuzzle ladder = new LadderChat(runtime, new WordVerdicts(database), clock, chance)
                    .daily()
                    .orElseThrow();
            DailyStore store = new DailyStore(database, clock);
            List<Ladder> year = new ArrayList<>();
            for (int day = 0; day < 366; day++) {
                year.add(new Ladder(
                        List.of(store.puzzle(SERVER, ladder, store.today(SERVER).number())
                                .split(" "))));
                clock.advance(Duration.ofDays(1));
            }

            Lexicon english = DictionaryLanguage.ENGLISH.words();
            assertThat(year.stream().map(Ladder::ends)).hasSize(366).doesNotHaveDuplicates();
            assertThat(year)
                    .allMatch(par -> english.shortest(par.from(), par.to())
                                    .orThrow()
                                    .ladder()
                                    .steps()
                            == par.steps());
        }
    }
}
