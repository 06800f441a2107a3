package parlour.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PostgresAddressTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "postgres://anna:secret@db/games                                  | db          | secret",
                "postgresql://anna:s%40c%2Fret@db:5433/games?sslmode=require      | db:5433     | s@c/ret",
                "postgres://anna:p@s:s/w#r?d+100%@db/games                        | db          | p@s:s/w#r?d+100%",
                "postgres://anna:12/34@db/games                                   | db          | 12/34",
                "postgres://anna:secret@[::1]:5432/games                          | [::1]:5432  | secret",
                "jdbc:postgresql://db:5432/games?user=anna&password=a@b/c         | db:5432     | a@b/c",
                "jdbc:postgresql://one,two:5433/games?password=secret&user=anna   | one,two:5433 | secret"
            })
    void aPasswordIsReadAsTypedOrEscapedAndIsNeverShown(String text, String hosts, String password) {
        PostgresAddress address = PostgresAddress.parse(text).orElseThrow();

        assertThat(address.properties()).containsEntry("user", "anna").containsEntry("password", password);
        assertThat(address).hasToString("postgres://" + hosts + "/games");
        assertThat(address.jdbcUrl()).isEqualTo("jdbc:postgresql://" + hosts + "/games");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgres://anna:secret@db",
                "postgres://anna:secret/games",
                "postgres://db:99999/games",
                "mysql://anna:secret@db/games",
                "jdbc:sqlite:parlour.db",
                "\"postgres://anna:secret@db/games\"",
                "postgres//anna:secret@db/games",
                "host=db user=anna password=secret"
            })
    void anyOtherAddressIsNeitherReadNorTakenForAPath(String text) {
        assertThat(PostgresAddress.looksLikeOne(text)).isTrue();
        assertThat(PostgresAddress.parse(text)).isEmpty();
    }
}
