package dev.tickwork.ui.internal.dialogue;

/** Cuts a line into pages, and paces its typing, with no font. A change here changes what replays do. */
public final class Pages {
    private static final Wrapping.Ruler CELLS = Pages::cells;
    private static final String STOPS = ".!?\u2026";
    private static final String WIDE_STOPS = "\u3002\uFF01\uFF1F";

    private String lastText = "";
    private int lastStart;
    private int lastColumns;
    private int lastRows;
    private int lastEnd;

    /** Returns what {@link #end} does. A box asks about the same page several times a tick, so the answer is kept. */
    public int lastingEnd(String text, int start, int columns, int rows) {
        if (start != lastStart || columns != lastColumns || rows != lastRows || !text.equals(lastText)) {
            lastEnd = end(text, start, columns, rows);
            lastText = text;
            lastStart = start;
            lastColumns = columns;
            lastRows = rows;
        }
        return lastEnd;
    }

    /** Returns where the page that begins at {@code start} ends: at a sentence's end, if its second half has one. */
    public static int end(String text, int start, int columns, int rows) {
        int end = start;
        int next = start;
        for (int row = 0; row < rows && next < text.length(); row++) {
            end = Wrapping.rowEnd(text, next, text.length(), CELLS, columns);
            next = Wrapping.nextRow(text, end, text.length());
        }
        if (end == text.length()) return end;
        for (int at = end; at > (start + end) / 2; at--) {
            if (endsSentence(text, at)) return at;
        }
        return end;
    }

    /** Returns how many characters' time the one before an offset takes, which is more after punctuation. */
    public static int typingCost(String text, int offset) {
        if (offset == text.length()) return 1;
        if (endsSentence(text, offset)) return 10;
        return text.charAt(offset - 1) == ',' && Wrapping.isBlank(text.charAt(offset)) ? 5 : 1;
    }

    private static boolean endsSentence(String text, int offset) {
        char last = text.charAt(offset - 1);
        return WIDE_STOPS.indexOf(last) >= 0 || (STOPS.indexOf(last) >= 0 && Wrapping.isBlank(text.charAt(offset)));
    }

    private static float cells(String text, int start, int end) {
        int cells = 0;
        for (int at = start; at < end; at = Wrapping.nextCharacter(text, at, end)) {
            cells += Wrapping.isWide(text.codePointAt(at)) ? 2 : 1;
        }
        return cells;
    }
}
