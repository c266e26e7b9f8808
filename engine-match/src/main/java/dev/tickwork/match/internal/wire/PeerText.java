package dev.tickwork.match.internal.wire;

/** Makes another machine's text fit to show and to log. */
public final class PeerText {
    private PeerText() {}

    /** Returns the text with a question mark for whatever could steer a terminal or forge a line in a log. */
    public static String harmless(String text) {
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
                chars[i] = '?';
            }
        }
        return new String(chars);
    }
}
