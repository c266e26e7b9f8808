package dev.tickwork.render.internal.text;

import dev.tickwork.core.TextLayout;
import dev.tickwork.render.TextRules;
import java.util.Arrays;
import java.util.Objects;

/** Breaks measured characters into lines, puts each line in the order that it is seen, and answers where things lie. */
public final class Lines implements TextLayout {
    /** In ems. Text that is given exactly its own width must fit, whatever the rounding. */
    private static final float SLACK = 1e-3f;

    private final Characters all;
    private float size;
    private float lineHeight;
    private float widest;
    private int count;
    private int[] starts = new int[64];
    private int[] ends = new int[starts.length];
    private float[] widths = new float[starts.length];
    private float[] offsets = new float[starts.length];

    /** For each line's stretch of indices, its characters from left to right. */
    private int[] order = new int[512];

    Lines(Characters all) {
        this.all = all;
    }

    void begin(float size, float lineHeight) {
        this.size = size;
        this.lineHeight = lineHeight;
        count = 0;
        widest = 0;
        order = order.length < all.text.length ? new int[all.text.length] : order;
    }

    /** Adds a paragraph as lines of at most {@code room} ems. However narrow that is, a line holds a cluster. */
    void addParagraph(int start, int end, float room) {
        int lineStart = start;
        do {
            int next = room == UNWRAPPED ? end : nextLineStart(lineStart, end, room);
            int lineEnd = next;
            if (next < end || (room != UNWRAPPED && measure(lineStart, end) > room + SLACK)) {
                while (lineEnd > lineStart && isSpace(lineEnd - 1)) {
                    all.advances[--lineEnd] = 0;
                }
            }
            addLine(lineStart, lineEnd);
            lineStart = next;
        } while (lineStart < end);
    }

    private int nextLineStart(int start, int end, float room) {
        int lastBreak = start;
        int lastCluster = start;
        boolean hasInk = false;
        float width = 0;
        for (int i = start; i < end; i++) {
            boolean space = isSpace(i);
            if (hasInk && !space && (all.traits[i] & (TextRules.GRAPHEME | Characters.LIGATED)) == TextRules.GRAPHEME) {
                lastCluster = i;
                lastBreak = all.is(i, TextRules.BREAK) ? i : lastBreak;
            }
            hasInk |= !space;
            width += all.advances[i];
            if (!space && width > room + SLACK && lastCluster > start) {
                return lastBreak > start ? lastBreak : lastCluster;
            }
        }
        return end;
    }

    private boolean isSpace(int index) {
        char c = all.text[index];
        return (c == ' ' || c == '\t' || c == '\u3000' || c == '\r') && all.nextGrapheme(index) == index + 1;
    }

    private float measure(int start, int end) {
        float width = 0;
        for (int i = start; i < end; i++) {
            width += all.advances[i];
        }
        return width;
    }

    private void addLine(int start, int end) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
            ends = Arrays.copyOf(ends, 2 * count);
            widths = Arrays.copyOf(widths, 2 * count);
            offsets = Arrays.copyOf(offsets, 2 * count);
        }
        starts[count] = start;
        ends[count] = end;
        widths[count] = measure(start, end);
        widest = Math.max(widest, widths[count++]);
    }

    /** Gives every character its place, with the lines aligned in {@code room} ems. */
    void arrange(float room, Align align) {
        float box = room == UNWRAPPED ? widest : room;
        for (int line = 0; line < count; line++) {
            arrangeLine(line, (box - widths[line]) * shareOf(line, align));
        }
    }

    /** Gives every character its place, with this share of the room beside each line on its left. */
    void arrange(float share) {
        for (int line = 0; line < count; line++) {
            arrangeLine(line, (widest - widths[line]) * share);
        }
    }

    /** Returns how much of the room beside a line goes on its left. */
    public float shareOf(int line, Align align) {
        if (align == Align.START || align == Align.END) {
            return isRightToLeft(line) == (align == Align.START) ? 1 : 0;
        }
        return align == Align.CENTER ? 0.5f : align == Align.RIGHT ? 1 : 0;
    }

    private void arrangeLine(int line, float offset) {
        offsets[line] = offset;
        reorder(starts[line], ends[line]);
        float x = offset;
        for (int place = starts[line]; place < ends[line]; place++) {
            all.lefts[order[place]] = x;
            x += all.advances[order[place]];
        }
        Arrays.fill(all.lefts, ends[line], limit(line), isRightToLeft(line) ? offset : x);
    }

    /** Reverses each stretch at or above each level, from the highest down, as Unicode's rule L2 says. */
    private void reorder(int start, int end) {
        int highest = 0;
        for (int i = start; i < end; i++) {
            order[i] = i;
            highest = Math.max(highest, all.level(i));
        }
        for (int level = highest; level > 0; level--) {
            for (int from = start, to; from < end; from = to + 1) {
                to = from;
                while (to < end && all.level(order[to]) >= level) {
                    to++;
                }
                for (int left = from, right = to - 1; left < right; left++, right--) {
                    int index = order[left];
                    order[left] = order[right];
                    order[right] = index;
                }
            }
        }
    }

    private int limit(int line) {
        return line + 1 < count ? starts[line + 1] : all.length;
    }

    /** Returns the x in ems of the edge at which a character's reading starts. */
    public float leading(int index) {
        return all.leading(index);
    }

    public float trailing(int index) {
        return all.trailing(index);
    }

    public boolean runsRightToLeft(int index) {
        return all.isRightToLeft(index);
    }

    @Override
    public float width() {
        return widest * size;
    }

    @Override
    public float height() {
        return count * lineHeight * size;
    }

    @Override
    public int lineCount() {
        return count;
    }

    @Override
    public int lineStart(int line) {
        return starts[Objects.checkIndex(line, count)];
    }

    @Override
    public int lineEnd(int line) {
        return ends[Objects.checkIndex(line, count)];
    }

    @Override
    public int lineOf(int index) {
        int found = Arrays.binarySearch(starts, 0, count, index);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    @Override
    public boolean isRightToLeft(int line) {
        return all.is(lineStart(line), Characters.IN_RIGHT_TO_LEFT_PARAGRAPH);
    }

    @Override
    public float caretX(int index) {
        int line = lineOf(index);
        return caret(line, Math.max(0, Math.min(index, ends[line]))) * size;
    }

    /** Between two directions an index has two places. It takes the one beside the outer run, so no two share one. */
    private float caret(int line, int index) {
        if (index == starts[line] || index == ends[line]) {
            return offsets[line] + (isRightToLeft(line) == (index == starts[line]) ? widths[line] : 0);
        }
        return all.level(index - 1) < all.level(index) ? all.trailing(index - 1) : all.leading(index);
    }

    @Override
    public int indexAt(int line, float x) {
        int shown = Math.max(0, Math.min(line, count - 1));
        int nearest = ends[shown];
        float least = Math.abs(caret(shown, nearest) * size - x);
        for (int index = starts[shown]; index < ends[shown]; index = all.nextGrapheme(index)) {
            float distance = Math.abs(caret(shown, index) * size - x);
            if (distance < least) {
                least = distance;
                nearest = index;
            }
        }
        return nearest;
    }

    @Override
    public int next(int index) {
        return all.nextGrapheme(Math.max(index, -1));
    }

    @Override
    public int previous(int index) {
        return all.previousGrapheme(Math.min(index, all.length));
    }

    @Override
    public void spans(int start, int end, Spans spans) {
        for (int line = lineOf(start); line < count && starts[line] < end; line++) {
            for (int place = starts[line]; place < ends[line]; place++) {
                int from = place;
                while (place < ends[line] && order[place] >= start && order[place] < end) {
                    place++;
                }
                if (place > from) {
                    int last = order[place - 1];
                    spans.span(line, all.lefts[order[from]] * size, (all.lefts[last] + all.advances[last]) * size);
                }
            }
        }
    }
}
