package com.example.terminal;

import dev.tickwork.render.SoftwareGpu;
import java.util.Arrays;

/** The picture as character cells. Each holds a letter, or a half block whose two colours are two pixels. */
final class Cells extends SoftwareGpu {
    private static final int UPPER_HALF_BLOCK = 0x2580;

    /** {@code behind} is the pixel that it was written on. If that has changed, something covers the letter. */
    private record Letter(int codePoint, int color, int behind) {}

    private final StringBuilder row = new StringBuilder();
    private Letter[] letters = {};
    private String[] shownRows = {};
    private int columns;
    private int rows;

    void clear(int columns, int rows) {
        if (columns != this.columns || rows != this.rows) {
            this.columns = columns;
            this.rows = rows;
            letters = new Letter[columns * rows];
            shownRows = new String[rows];
            Arrays.fill(shownRows, "");
        }
        Arrays.fill(letters, null);
    }

    @Override
    public boolean acceptsText() {
        return true;
    }

    @Override
    public void drawText(CharSequence line, float x, float y, float align, int argb) {
        if (y < 0 || y >= 2 * rows || argb >>> 24 == 0) return;
        // A control character, as in a player's name, would be a command to the terminal.
        int[] text = line.codePoints().filter(c -> !Character.isISOControl(c)).toArray();
        int at = (int) y / 2;
        int column = Math.round(x - align * text.length);
        for (int codePoint : text) {
            if (column >= 0 && column < columns) {
                letters[at * columns + column] = new Letter(codePoint, argb, argb(column, 2 * at));
            }
            column++;
        }
    }

    /** Appends the escape sequences that redraw the rows which have changed, and leave the cursor below them. */
    void appendChanges(StringBuilder output) {
        for (int y = 0; y < rows; y++) {
            encodeRow(y);
            if (!shownRows[y].contentEquals(row)) {
                shownRows[y] = row.toString();
                output.append("\033[").append(y + 1).append("H").append(row);
            }
        }
        if (!output.isEmpty()) output.append("\033[0m\033[").append(rows + 1).append("H\033[K");
    }

    private void encodeRow(int y) {
        row.setLength(0);
        int lastInk = 0;
        int lastPaper = 0;
        for (int x = 0; x < columns; x++) {
            int upper = argb(x, 2 * y);
            Letter letter = letters[y * columns + x];
            boolean lettered = letter != null && letter.behind() == upper;
            int ink = lettered ? letter.color() : upper;
            int paper = lettered ? upper : argb(x, 2 * y + 1);
            if (x == 0 || ink != lastInk) appendColor("\033[38;2;", ink);
            if (x == 0 || paper != lastPaper) appendColor("\033[48;2;", paper);
            row.appendCodePoint(lettered ? letter.codePoint() : UPPER_HALF_BLOCK);
            lastInk = ink;
            lastPaper = paper;
        }
    }

    private void appendColor(String prefix, int rgb) {
        row.append(prefix).append(rgb >> 16 & 255).append(';');
        row.append(rgb >> 8 & 255).append(';').append(rgb & 255).append('m');
    }
}
