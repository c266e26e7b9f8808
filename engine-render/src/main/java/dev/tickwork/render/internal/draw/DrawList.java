package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Camera;
import dev.tickwork.core.TickworkException;
import java.util.Arrays;

/**
 * Everything drawn on one surface in one frame. Nothing is painted until the end, so that the background can be chosen
 * at any time and draw calls can run across flushes.
 *
 * <p>Consecutive drawings that differ only in their words form a run, and it is runs that are sorted.
 */
final class DrawList {
    static final int MAX_DRAWINGS = 1 << 23;
    static final int MAX_LAYER = 1000;

    /** There is room for so many from the start, so that most games never allocate for more. */
    static final int USUAL_DRAWINGS = 4096;

    /** Kinds of drawing. A sprite's kind is its texture's number, which is positive. */
    static final int SOLID = -1;

    static final int SOFT_SHAPE = -2;
    static final int TEXT = -3;

    /** Marks the state of a run of {@link Stamp}s. Other runs are of {@link Quad}s. */
    static final long STAMPS = Long.MIN_VALUE;

    /** Where in {@link #words} a stamp can be written to no effect. */
    static final int SCRAP = 0;

    /** The runs between two flushes, and the camera at the second. */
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
    final PlacedGlyphs glyphs = new PlacedGlyphs();
    final StringBuilder characters = new StringBuilder(1024);

    /** A quad or a stamp for each drawing. The quad of a text holds its index in {@link #texts}. */
    int[] words = new int[USUAL_DRAWINGS * Quad.WORDS];

    /** What each run is ordered by: its space, layer and depth. */
    long[] keys = new long[USUAL_DRAWINGS];

    /** Each run's style in the high half and its kind in the low half. */
    long[] states = new long[USUAL_DRAWINGS];

    /** Where in {@link #words} each run starts, and so where the one before ends. */
    int[] starts = new int[USUAL_DRAWINGS];

    int background;

    // How the canvas is set for the calls that follow.
    int space;
    int layer;
    int style;

    private int size;
    private int runs;
    private int batchStart;

    void begin(int background) {
        this.background = background;
        size = SCRAP + Stamp.WORDS;
        runs = 0;
        batches.truncate(0);
        texts.truncate(0);
        glyphs.size = 0;
        characters.setLength(0);
        styles.truncate(0);
        styles.add().reset();
        startBatch();
    }

    private void startBatch() {
        batchStart = runs;
        space = Quad.IN_WORLD;
        layer = 0;
        style = 0;
    }

    void flush(Camera camera) {
        if (runs > batchStart) {
            Batch batch = batches.add();
            batch.start = batchStart;
            batch.end = runs;
            batch.inOrder = isBatchInOrder();
            starts[runs] = size;
            batch.left = camera.left();
            batch.top = camera.top();
            batch.zoom = camera.zoom();
        }
        startBatch();
    }

    private boolean isBatchInOrder() {
        for (int run = batchStart + 1; run < runs; run++) {
            if (keys[run] < keys[run - 1]) {
                return false;
            }
        }
        return true;
    }

    /** Adds a quad in the current space, and returns where in {@link #words} to describe it. */
    int add(int layer, float depth, int style, int kind) {
        joinRun(layer, depth, (long) style << 32 | Integer.toUnsignedLong(kind));
        int at = next();
        size = at + Quad.WORDS;
        return at;
    }

    /** Adds the stamps that have been written from {@link #next} up to {@code end}. */
    void addStamps(int layer, int texture, int end) {
        if (end > size) {
            joinRun(layer, 0, STAMPS | (long) style << 32 | texture);
            size = end;
        }
    }

    /** Returns where in {@link #words} the next drawing goes, having made room for it. */
    int next() {
        if (size + Quad.WORDS > words.length) {
            growWords();
        }
        return size;
    }

    private void joinRun(int layer, float depth, long state) {
        // Flipping these bits makes floats sort as unsigned numbers. Adding zero turns -0 into 0.
        int bits = Float.floatToRawIntBits(depth + 0f);
        long rank = Integer.toUnsignedLong(bits ^ (bits >> 31 | Integer.MIN_VALUE));
        long key = (long) (space << 9 | (layer + MAX_LAYER)) << 32 | rank;
        if (runs > batchStart && keys[runs - 1] == key && states[runs - 1] == state) {
            return;
        }
        if (runs + 1 == starts.length) {
            keys = Arrays.copyOf(keys, starts.length * 2);
            states = Arrays.copyOf(states, starts.length * 2);
            starts = Arrays.copyOf(starts, starts.length * 2);
        }
        keys[runs] = key;
        states[runs] = state;
        starts[runs++] = size;
    }

    int spaceOf(int run) {
        return (int) (keys[run] >>> 41) & Quad.ON_SCREEN;
    }

    Style styleOf(int run) {
        return styles.get((int) ((states[run] & ~STAMPS) >>> 32));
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

    private void growWords() {
        int most = Stamp.WORDS + MAX_DRAWINGS * Quad.WORDS;
        if (words.length == most) {
            throw new TickworkException("A frame has room for " + MAX_DRAWINGS + " drawings: draw only what is seen");
        }
        words = Arrays.copyOf(words, words.length * 3L > most ? most : words.length * 2);
    }

    static int checkLayer(int layer) {
        if (layer < -MAX_LAYER || layer > MAX_LAYER) {
            throw new IllegalArgumentException("A layer is from -" + MAX_LAYER + " to " + MAX_LAYER + ", not " + layer);
        }
        return layer;
    }
}
