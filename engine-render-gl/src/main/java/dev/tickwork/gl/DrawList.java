package dev.tickwork.gl;

import dev.tickwork.core.Camera;
import dev.tickwork.core.TickworkException;
import java.util.Arrays;

/**
 * Everything drawn on one surface in one frame. Nothing is painted until the end, so that the background can be chosen
 * at any time and draw calls can run across flushes.
 */
final class DrawList {
    static final int MAX_DRAWINGS = 1 << 23;
    static final int MAX_LAYER = 1000;

    /** Kinds of drawing. A sprite's kind is its texture's OpenGL name, which is positive. */
    static final int SOLID = -1;

    static final int SOFT_SHAPE = -2;
    static final int TEXT = -3;

    /** The drawings between two flushes, and the camera at the second. */
    static final class Batch {
        int start;
        int end;
        boolean inOrder;
        float left;
        float top;
        float zoom;
    }

    final Reused<Batch> batches = new Reused<>(Batch::new);
    final Reused<Style> styles = new Reused<>(Style::new);
    final Reused<TextRun> texts = new Reused<>(TextRun::new);
    final StringBuilder characters = new StringBuilder(1024);

    /** A {@link Quad} for each drawing. That of a text holds its index in {@link #texts}. */
    int[] words = new int[1024 * Quad.WORDS];

    /** What each drawing is ordered by: its space, layer and depth. */
    long[] keys = new long[1024];

    /** Each drawing's style in the high half and its kind in the low half. */
    long[] states = new long[1024];

    int background;

    // How the canvas is set for the calls that follow.
    int space;
    int layer;
    int style;

    private int count;
    private int batchStart;
    private long lastKey;
    private boolean inOrder;

    void begin(int background) {
        this.background = background;
        count = 0;
        batches.truncate(0);
        texts.truncate(0);
        characters.setLength(0);
        styles.truncate(0);
        styles.add().reset();
        startBatch();
    }

    private void startBatch() {
        batchStart = count;
        lastKey = 0;
        inOrder = true;
        space = Quad.IN_WORLD;
        layer = 0;
        style = 0;
    }

    void flush(Camera camera) {
        if (count > batchStart) {
            Batch batch = batches.add();
            batch.start = batchStart;
            batch.end = count;
            batch.inOrder = inOrder;
            batch.left = camera.left();
            batch.top = camera.top();
            batch.zoom = camera.zoom();
        }
        startBatch();
    }

    /** Adds a drawing in the current space, and returns where in {@link #words} to describe it. */
    int add(int layer, float depth, int style, int kind) {
        int index = count;
        if (index == keys.length) {
            grow();
        }
        // Flipping these bits makes floats sort as unsigned numbers. Adding zero turns -0 into 0.
        int bits = Float.floatToRawIntBits(depth + 0f);
        long rank = Integer.toUnsignedLong(bits ^ (bits >> 31 | Integer.MIN_VALUE));
        long key = (long) (space << 9 | (layer + MAX_LAYER)) << 32 | rank;
        if (key < lastKey) {
            inOrder = false;
        }
        lastKey = key;
        keys[index] = key;
        states[index] = (long) style << 32 | Integer.toUnsignedLong(kind);
        count = index + 1;
        return index * Quad.WORDS;
    }

    /** Adds a copy of the current style, to be changed and then passed through {@link #settleStyle}. */
    Style draftStyle() {
        Style draft = styles.add();
        draft.copy(styles.get(style));
        return draft;
    }

    /** Returns the number of the drafted style, which is the one before if they are alike. */
    int settleStyle() {
        int draft = styles.size() - 1;
        if (styles.get(draft).matches(styles.get(draft - 1))) {
            styles.truncate(draft);
        }
        return styles.size() - 1;
    }

    private void grow() {
        if (count == MAX_DRAWINGS) {
            throw new TickworkException("A frame holds at most " + MAX_DRAWINGS + " drawings: draw only what is seen");
        }
        words = Arrays.copyOf(words, count * 2 * Quad.WORDS);
        keys = Arrays.copyOf(keys, count * 2);
        states = Arrays.copyOf(states, count * 2);
    }

    static int checkLayer(int layer) {
        if (layer < -MAX_LAYER || layer > MAX_LAYER) {
            throw new IllegalArgumentException("A layer is from -" + MAX_LAYER + " to " + MAX_LAYER + ", not " + layer);
        }
        return layer;
    }
}
