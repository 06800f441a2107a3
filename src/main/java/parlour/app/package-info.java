/** The program: its command line, its configuration, and the wiring of everything else. */
@NullMarked
package parlour.app;

import org.jspecify.annotations.NullMarked;
