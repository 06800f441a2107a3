/** What a host's monitoring sees: {@code /health} and {@code /metrics}. */
@NullMarked
package parlour.app.monitor;

import org.jspecify.annotations.NullMarked;
