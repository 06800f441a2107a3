package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The club's server is on the last of three shards, and direct messages come on the first. */
class ShardsTest extends EndToEnd {
    @Override
    int shards() {
        return 3;
    }

    @Test
    void aSecretSentOnShardZeroReachesAGameOnAnother() {
        assertThat(evening.discord.gateway().connections()).isEqualTo(3);
        assertThat((evening.server.id() >> 22) % 3).isEqualTo(2);

        anna.slash("mastermind start");
        assertThat(anna.dm("FADE").text()).contains("Your code is set");
        assertThat(blanka.guess("FADE").publicly()).contains("@Blanka wins");
    }
}
