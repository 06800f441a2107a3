/** The stand-in's gateway: sessions, and the events that they carry. */
@NullMarked
package parlour.sandbox.gateway;

import org.jspecify.annotations.NullMarked;
