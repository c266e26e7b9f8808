package dev.tickwork.tools.internal.inspect.command;

import dev.tickwork.core.TickworkException;
import dev.tickwork.tools.internal.inspect.query.Expression;
import dev.tickwork.tools.internal.inspect.query.QueryException;
import java.util.function.Supplier;

/** An option's text, in which a fault can be pointed at. */
record Typed(String option, String text) {
    /** Returns what {@code work} does, and turns a fault in the text into a message for the command line. */
    <T> T explaining(Supplier<T> work) {
        try {
            return work.get();
        } catch (QueryException e) {
            String line = text.substring(0, Math.min(text.length(), Expression.MAX_LENGTH + 1))
                    .replaceAll("\\p{Cntrl}", " ");
            throw new TickworkException(
                    option + ": " + e.getMessage() + "\n  " + line + "\n  " + " ".repeat(e.offset()) + "^", e);
        }
    }
}
