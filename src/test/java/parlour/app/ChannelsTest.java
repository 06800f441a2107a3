package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.sandbox.Room;

/** What all games with a board share. */
class ChannelsTest extends EndToEnd {
    @Test
    void eachChannelAndThreadRunsOneGameOfEachKind() {
        Room thread = evening.world.addThread(evening.games, "side table");
        quickMastermind("ABCD");
        long first = evening.board(evening.games).id();

        assertThat(blanka.slash("mastermind start").privately()).contains("already running", "/" + first);
        assertThat(blanka.slash("supersix start").publicly()).contains("Super Six");
        assertThat(blanka.in(thread).guess("ABCD").privately()).contains("No game of Mastermind");
        assertThat(blanka.in(thread).slash("mastermind quick").publicly()).contains("20 guesses left");
        assertThat(blanka.in(evening.voice).slash("mastermind quick").publicly())
                .contains("20 guesses left");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mastermind", "supersix"})
    void boardBringsTheBoardToTheBottom(String game) {
        String before = anna.slash(game + " start").publicly();
        blanka.client().say(evening.games, "chatter");

        csaba.slash(game + " board");

        assertThat(evening.publicPosts(evening.games)).extracting(evening::read).containsExactly("chatter", before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mastermind", "supersix"})
    void onlyTheHostOrAModeratorEndsAGame(String game) {
        anna.slash(game + " start");
        assertThat(blanka.slash(game + " end").privately()).contains("Only the host, @Anna");
        assertThat(anna.slash(game + " end").publicly()).containsAnyOf("ended", "closed");

        anna.slash(game + " start").publicly();
        assertThat(evening.moderator.slash(game + " end").publicly()).containsAnyOf("ended", "closed");
        assertThat(anna.slash(game + " end").privately()).contains("No game");
        assertThat(evening.query(Long.class, "SELECT DISTINCT member_id FROM seat"))
                .containsExactly(anna.person().id());
    }

    @Test
    void gamesAreForServersAndHelpIsForEverywhere() {
        Guest inDms = anna.in(anna.dms());

        assertThat(inDms.slash("help").privately()).contains("Mastermind", "Super Six", "Word ladders");
        assertThatThrownBy(() -> inDms.slash("mastermind start")).hasMessageContaining("not available here");
    }
}
