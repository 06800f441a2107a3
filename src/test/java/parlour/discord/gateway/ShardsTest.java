package parlour.discord.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlour.harness.EndToEnd;

/** The server is on the last of three shards, and direct messages come on the first. */
class ShardsTest extends EndToEnd {
    @Override
    protected int shards() {
        return 3;
    }

    @Test
    void aSecretSentOnShardZeroReachesAGameOnAnother() {
        assertThat(harness.discord.gateway().connections()).isEqualTo(3);
        assertThat((harness.server.id() >> 22) % 3).isEqualTo(2);

        anna.slash("mastermind start");
        assertThat(anna.dm("FADE").text()).contains("Your code is set");
        assertThat(blanka.guess("FADE").publicly()).contains("Blanka wins");
    }
}
