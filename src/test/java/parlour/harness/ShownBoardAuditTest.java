package parlour.harness;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShownBoardAuditTest {
    @AutoClose
    private final Handle sql = Jdbi.open("jdbc:sqlite::memory:");

    private final ShownBoardAudit audit = new ShownBoardAudit();

    @BeforeEach
    void twoSeatsGuessTheSameCode() {
        sql.execute("CREATE TABLE game (id, ended_at)");
        sql.execute("CREATE TABLE fact (game_id, number, name, body)");
        guess(2, 0);
        guess(3, 1);
    }

    private void guess(int number, int seat) {
        sql.execute(
                "INSERT INTO fact VALUES (1, ?, 'guessed', ?)",
                number,
                "{\"by\":%d,\"guess\":\"ABCD\"}".formatted(seat));
    }

    @Test
    void inASharedRoundThatIsADoubledMove() {
        assertThatThrownBy(() -> audit.assertAllStored(sql)).hasMessageContaining("duplicate");
    }

    @Test
    void inARaceOnlyASeatsOwnRepeatIs() {
        sql.execute("INSERT INTO fact VALUES (1, 1, 'race-began', '{}')");
        audit.assertAllStored(sql);

        guess(4, 1);
        assertThatThrownBy(() -> audit.assertAllStored(sql)).hasMessageContaining("duplicate");
    }
}
