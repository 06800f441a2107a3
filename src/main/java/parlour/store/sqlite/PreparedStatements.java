package parlour.store.sqlite;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.StatementContext;
import org.sqlite.core.CoreStatement;

/** Caches one connection's prepared statements, since preparing one costs SQLite about as much as running it. */
final class PreparedStatements extends DefaultStatementBuilder {
    private static final int MOST_KEPT = 200;

    /** The length of the longest statement that is cached. A longer one lists ids, and will not come again. */
    private static final int LONGEST_KEPT = 2_000;

    /**
     * The statements by their text, the least recently used first. One is taken out while it is in use, so a nested use
     * of the same text gets another.
     */
    private final Map<String, PreparedStatement> idle = new LinkedHashMap<>();

    private final IdentityHashMap<Statement, String> inUse = new IdentityHashMap<>();

    @Override
    public PreparedStatement create(Connection connection, String text, StatementContext context) throws SQLException {
        PreparedStatement kept = idle.remove(text);
        PreparedStatement statement = kept != null ? kept : super.create(connection, text, context);
        inUse.put(statement, text);
        return statement;
    }

    @Override
    public void close(Connection connection, String template, Statement statement) throws SQLException {
        String text = inUse.remove(statement);
        // The driver discards a statement that fails, and a pragma may act while it is prepared.
        if (text == null
                || ((CoreStatement) statement).pointer.isClosed()
                || text.startsWith("PRAGMA")
                || text.length() > LONGEST_KEPT
                || idle.containsKey(text)) {
            statement.close();
            return;
        }
        // This closes any rows that were not read, which would hold their transaction open.
        statement.getMoreResults();
        idle.put(text, (PreparedStatement) statement);
        if (idle.size() > MOST_KEPT) {
            requireNonNull(idle.remove(idle.keySet().iterator().next())).close();
        }
    }
}
