package parlour.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Statements whose results nobody needs. A database server is sent them together, which saves a round trip for each.
 */
public final class Statements {
    /** The driver prepares each different text, so a long list is sent in parts that come again. */
    private static final int MOST_TOGETHER = 12;

    private final List<String> texts = new ArrayList<>();
    private final List<@Nullable Object[]> arguments = new ArrayList<>();

    public Statements add(String text, @Nullable Object... values) {
        texts.add(text);
        arguments.add(values);
        return this;
    }

    /** Runs them in the order in which they were added. */
    public void runOn(Handle sql) {
        int together = Shortcut.takesSeveral(sql) ? MOST_TOGETHER : 1;
        for (int from = 0; from < texts.size(); from += together) {
            int to = Math.min(texts.size(), from + together);
            if (to - from == 1) {
                Shortcut.execute(sql, texts.get(from), arguments.get(from));
            } else {
                Shortcut.execute(
                        sql,
                        String.join("; ", texts.subList(from, to)),
                        arguments.subList(from, to).stream()
                                .flatMap(Arrays::stream)
                                .toArray());
            }
        }
    }
}
