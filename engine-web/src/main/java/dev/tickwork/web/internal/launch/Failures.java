package dev.tickwork.web.internal.launch;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.TickworkException;
import dev.tickwork.memory.StateException;
import dev.tickwork.web.internal.page.Page;

/** Turns what ended a game into a message on the page, in the desktop's words. */
final class Failures {
    private Failures() {}

    static void report(Throwable thrown) {
        if (thrown instanceof TickworkException
                || thrown instanceof StateException
                || thrown instanceof DesyncException) {
            Page.fail(String.valueOf(thrown.getMessage()));
        } else {
            Page.logStack(thrown);
            StringBuilder text = new StringBuilder("The game has crashed: " + thrown);
            // One of these says where the replay of the crash is.
            for (Throwable note : thrown.getSuppressed()) text.append('\n').append(note.getMessage());
            Page.fail(text.toString());
        }
    }
}
