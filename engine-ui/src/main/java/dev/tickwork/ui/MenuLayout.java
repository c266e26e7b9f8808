package dev.tickwork.ui;

import dev.tickwork.math.Maths;

/**
 * Where the parts of a menu lie, in screen pixels. It uses no font, so a step finds the row under the pointer just as
 * it is drawn. The constants are in units, of which a larger screen has larger ones.
 */
final class MenuLayout {
    static final int ROW = 13;
    static final int PADDING = 6;
    static final int TITLE = 22;
    static final int FOOTER = 13;
    static final int INSET = 6;
    static final int NUMBER = 20;
    private static final int MARGIN = 3;
    private static final int DEFAULT_WIDTH = 180;
    private static final int WIDEST_VALUE = 84;

    final int unit;
    private final int screenWidth;
    private final int screenHeight;
    private int width;
    private int centerX;
    private int fixedTop = -1;
    private int maxRows = Integer.MAX_VALUE;

    int count;
    boolean hasTitle;
    boolean hasFooter;

    MenuLayout(int screenWidth, int screenHeight) {
        if (screenWidth < 1 || screenHeight < 1) {
            throw new IllegalArgumentException(
                    "A menu needs the screen's size, not " + screenWidth + "x" + screenHeight);
        }
        this.screenWidth = screenWidth;
        this.screenHeight = screenHeight;
        unit = Theme.unit(screenWidth, screenHeight);
        centerX = screenWidth / 2;
        setWidth(DEFAULT_WIDTH * unit);
    }

    void setWidth(int wanted) {
        width = Math.min(wanted, screenWidth - 2 * MARGIN * unit);
    }

    void place(int centerX, int top) {
        this.centerX = centerX;
        fixedTop = Math.max(0, top);
    }

    void setMaxRows(int maxRows) {
        this.maxRows = maxRows;
    }

    int rows() {
        int room = screenHeight - (fixedTop < 0 ? MARGIN * unit : fixedTop) - MARGIN * unit - trim();
        return Math.min(count, Maths.clamp(room / rowHeight(), 1, maxRows));
    }

    boolean scrolls() {
        return rows() < count;
    }

    int left() {
        return centerX - width / 2;
    }

    int top() {
        return fixedTop < 0 ? (screenHeight - height()) / 2 : fixedTop;
    }

    int width() {
        return width;
    }

    int height() {
        return trim() + rows() * rowHeight();
    }

    int rowHeight() {
        return ROW * unit;
    }

    int rowsTop() {
        return top() + (PADDING + (hasTitle ? TITLE : 0)) * unit;
    }

    int rowsLeft() {
        return left() + PADDING * unit;
    }

    /** The scroll bar lies beyond this. */
    int rowsRight() {
        return left() + width - (PADDING + (scrolls() ? 4 : 0)) * unit;
    }

    int valueLeft() {
        return valueRight() - Math.min(WIDEST_VALUE * unit, width / 2);
    }

    int valueRight() {
        return rowsRight() - INSET * unit;
    }

    /** A slider's track ends here, and its number follows. */
    int trackRight() {
        return valueRight() - NUMBER * unit;
    }

    boolean isOnRows(float x, float y) {
        return x >= rowsLeft() && x < left() + width && y >= rowsTop() && y < rowsTop() + rows() * rowHeight();
    }

    private int trim() {
        return (2 * PADDING + (hasTitle ? TITLE : 0) + (hasFooter ? FOOTER : 0)) * unit;
    }
}
