package dev.tickwork.match;

/** The codes by which friends find a room. */
public final class RoomCodes {
    public static final int LENGTH = 6;

    private RoomCodes() {}

    /** Returns a code as a player typed it, in capitals and without spaces or dashes. */
    public static String tidy(String typed) {
        StringBuilder code = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            char c = typed.charAt(i);
            if (c != '-' && !Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
                code.append(Character.toUpperCase(c));
            }
        }
        return code.toString();
    }
}
