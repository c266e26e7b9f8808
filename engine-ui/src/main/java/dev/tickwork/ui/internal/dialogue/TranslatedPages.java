package dev.tickwork.ui.internal.dialogue;

/**
 * Cuts a translation into as many pages as the original has. The original's pages are state, since they decide how many
 * presses a line takes, so the translation has to keep step with them.
 */
public final class TranslatedPages {
    private static final String STOPS = ".!?\u2026\u061F\u06D4\u0964";
    private static final String WIDE_STOPS = "\u3002\uFF01\uFF1F";
    private static final String CLOSERS = "\"')\u00BB\u201D\u2019\u300D\u300F\uFF09";

    private TranslatedPages() {}

    /**
     * Returns where in {@code translation} to turn the page that the original turns at the share {@code turn} of its
     * length. It is no earlier than {@code from}. The end of a sentence is best, and then a place where a row may break.
     *
     * @param reach how far from that share to look, as a share of the length
     */
    public static int cut(String translation, int from, float turn, float reach) {
        int ideal = Math.round(turn * translation.length());
        int best = from;
        float leastCost = Float.POSITIVE_INFINITY;
        for (int at = from; at < translation.length(); ) {
            at = Wrapping.nextCharacter(translation, at, translation.length());
            if (at == translation.length()) break;
            float cost = Math.abs(at - ideal) / (reach * translation.length());
            if (!endsSentence(translation, at)) cost += Wrapping.canBreakBefore(translation, at) ? 1 : 3;
            if (Character.getType(translation.codePointAt(at)) == Character.NON_SPACING_MARK) cost += 3;
            if (cost < leastCost) {
                leastCost = cost;
                best = at;
            }
        }
        return best;
    }

    private static boolean endsSentence(String text, int offset) {
        char next = text.charAt(offset);
        if (CLOSERS.indexOf(next) >= 0 || WIDE_STOPS.indexOf(next) >= 0) return false;
        int last = offset - 1;
        while (last > 0 && CLOSERS.indexOf(text.charAt(last)) >= 0) last--;
        char stop = text.charAt(last);
        return WIDE_STOPS.indexOf(stop) >= 0 || (STOPS.indexOf(stop) >= 0 && Wrapping.isBlank(next));
    }
}
