package parlour.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.config.JdbiConfig;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.StatementBuilder;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

/**
 * Runs the writer's commonest statements through plain JDBC, since Jdbi's work for such a statement takes about as long
 * as SQLite's. A handle that has no shortcut runs them through Jdbi.
 */
public final class Shortcut {
    private final Connection connection;

    /** The handle's own source of statements, so that the shortcut and Jdbi share one cache. */
    private final StatementBuilder statements;

    /** The settings of an ordinary statement, which a {@link StatementBuilder} asks for. */
    private final StatementContext ordinary;

    private final boolean takesSeveral;
    private final Watcher watcher;

    /** Turns the current row into a value. It must run no statement. */
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Hears of each statement as it is sent. */
    public interface Watcher {
        Watcher NONE = () -> () -> {};

        /** Gives what to run once the statement has been answered. */
        Runnable sending();
    }

    private interface Use<T> {
        T of(PreparedStatement statement) throws SQLException;
    }

    /** The place in a handle's configuration that holds its shortcut. */
    public static final class Slot implements JdbiConfig<Slot> {
        private @Nullable Shortcut shortcut;

        @Override
        public Slot createCopy() {
            Slot copy = new Slot();
            copy.shortcut = shortcut;
            return copy;
        }
    }

    private Shortcut(Handle sql, boolean takesSeveral, Watcher watcher) {
        connection = sql.getConnection();
        statements = sql.getStatementBuilder();
        try (Query query = sql.createQuery("SELECT 1")) {
            ordinary = query.getContext();
        }
        this.takesSeveral = takesSeveral;
        this.watcher = watcher;
    }

    /**
     * Gives a handle a shortcut.
     *
     * @param takesSeveral whether the driver can send several statements as one
     */
    public static void addTo(Handle sql, boolean takesSeveral, Watcher watcher) {
        sql.getConfig(Slot.class).shortcut = new Shortcut(sql, takesSeveral, watcher);
    }

    static boolean takesSeveral(Handle sql) {
        Shortcut shortcut = sql.getConfig(Slot.class).shortcut;
        return shortcut != null && shortcut.takesSeveral;
    }

    static void execute(Handle sql, String text, @Nullable Object[] arguments) {
        Shortcut shortcut = sql.getConfig(Slot.class).shortcut;
        if (shortcut == null) {
            sql.execute(text, arguments);
        } else {
            shortcut.run(text, arguments, PreparedStatement::executeUpdate);
        }
    }

    /** All rows of a query whose arguments are numbers, strings and booleans. */
    public static <T> List<T> select(Handle sql, RowReader<T> reader, String text, Object... arguments) {
        Shortcut shortcut = sql.getConfig(Slot.class).shortcut;
        if (shortcut == null) {
            try (Query query = sql.select(text, arguments)) {
                return query.map((row, context) -> reader.read(row)).list();
            }
        }
        return shortcut.run(text, arguments, statement -> {
            try (ResultSet rows = statement.executeQuery()) {
                List<T> values = new ArrayList<>();
                while (rows.next()) {
                    values.add(reader.read(rows));
                }
                return values;
            }
        });
    }

    private <T> T run(String text, @Nullable Object[] arguments, Use<T> use) {
        try {
            PreparedStatement statement = statements.create(connection, text, ordinary);
            try {
                for (int at = 0; at < arguments.length; at++) {
                    statement.setObject(at + 1, arguments[at]);
                }
                Runnable answered = watcher.sending();
                T result = use.of(statement);
                answered.run();
                return result;
            } finally {
                statements.close(connection, text, statement);
            }
        } catch (SQLException failure) {
            throw new UnableToExecuteStatementException(failure, null);
        }
    }
}
