package dev.tickwork.gl;

import org.jspecify.annotations.Nullable;

/** Puts a {@link DrawList} in order and feeds it to the {@link QuadStream}. */
final class Painter implements AutoCloseable {
    private final KeySorter sorter = new KeySorter();
    private final QuadStream stream;
    private final TextPainter text;

    Painter(Resources resources) {
        stream = new QuadStream(resources.programs, resources.images.glyphPage());
        text = new TextPainter(resources.glyphs, stream);
    }

    /** Paints on a framebuffer, or on the window if that is null. */
    void paint(DrawList list, Viewport viewport, @Nullable Framebuffer surface) {
        stream.begin(viewport, surface, list.background);
        for (int i = 0; i < list.batches.size(); i++) {
            DrawList.Batch batch = list.batches.get(i);
            stream.aim(batch.left, batch.top, batch.zoom);
            if (batch.inOrder) {
                paintInOrder(list, batch);
            } else {
                paintSorted(list, batch);
            }
        }
        stream.draw();
    }

    private void paintInOrder(DrawList list, DrawList.Batch batch) {
        long[] states = list.states;
        for (int start = batch.start, end = start; start < batch.end; start = end) {
            long state = states[start];
            while (end < batch.end && states[end] == state) {
                end++;
            }
            paintAlike(list, start, end);
        }
    }

    private void paintSorted(DrawList list, DrawList.Batch batch) {
        int[] order = sorter.sort(list.keys, batch.start, batch.end);
        int count = batch.end - batch.start;
        for (int i = 0; i < count; ) {
            int start = order[i++];
            int end = start + 1;
            for (; i < count && order[i] == end && list.states[end] == list.states[start]; i++) {
                end++;
            }
            paintAlike(list, start, end);
        }
    }

    /** Paints consecutive drawings of one kind and style. */
    private void paintAlike(DrawList list, int start, int end) {
        int kind = (int) list.states[start];
        stream.use(list.styles.get((int) (list.states[start] >>> 32)));
        if (kind != DrawList.TEXT) {
            stream.add(kind, list.words, start, end);
            return;
        }
        for (int i = start; i < end; i++) {
            text.paint(list.texts.get(list.words[i * Quad.WORDS]), list.characters);
        }
    }

    /** Returns the draw calls made since this was last asked. */
    int takeDrawCalls() {
        return stream.takeDrawCalls();
    }

    @Override
    public void close() {
        stream.close();
    }
}
