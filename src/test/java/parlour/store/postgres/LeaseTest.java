package parlour.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LeaseTest {
    private Lease.Moment now = new Lease.Moment(0, 0);
    private final Lease lease = new Lease(() -> now);

    private void eachSecondOf(Duration time, Consumer<Lease.Moment> action) {
        for (long second = 0; second < time.toSeconds(); second++) {
            now = new Lease.Moment(now.nanos() + 1_000_000_000L, now.millis() + 1_000);
            action.accept(now);
        }
    }

    @Test
    void oneThatHasRunOutIsNotRenewed() {
        eachSecondOf(Lease.LENGTH.plusSeconds(1), silence -> {});
        lease.renew(now);

        assertThat(lease.holds()).isFalse();
    }

    @Test
    void refusalsKeepItThroughEachRestartOfTheServerButNotForEver() {
        eachSecondOf(Lease.LONGEST_REFUSAL, lease::renewByRefusal);
        lease.renew(now);
        eachSecondOf(Lease.LONGEST_REFUSAL, lease::renewByRefusal);
        assertThat(lease.holds()).isTrue();

        eachSecondOf(Lease.LENGTH, lease::renewByRefusal);
        assertThat(lease.holds()).isFalse();
    }
}
