package dev.tickwork.assets.internal;

import dev.tickwork.core.TickworkException;

/** A line of an asset's file, counted from 1, for messages. */
public record Place(String file, int line) {
    private static final int LONGEST_QUOTE = 60;

    /** Returns an exception that says {@code file:line: cause}. */
    public TickworkException error(String cause) {
        return new TickworkException(this + ": " + cause);
    }

    /** Returns a user's text in quotes, cut short and with no control characters, to go in a message. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cntrl}", "?") + '"';
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
