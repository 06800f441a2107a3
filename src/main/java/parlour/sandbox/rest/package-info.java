/** The stand-in's REST API, with its rate limits and injected faults. */
@NullMarked
package parlour.sandbox.rest;

import org.jspecify.annotations.NullMarked;
