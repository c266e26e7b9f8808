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
            int[] order = batch.inOrder ? null : sorter.sort(list.keys, batch.start, batch.end);
            for (int run = batch.start; run < batch.end; run++) {
                paintRun(list, order == null ? run : order[run - batch.start]);
            }
        }
        stream.draw();
    }

    private void paintRun(DrawList list, int run) {
        int kind = (int) list.states[run];
        int start = list.starts[run];
        int end = list.starts[run + 1];
        stream.use(list.styleOf(run));
        if ((list.states[run] & DrawList.STAMPS) != 0) {
            stream.addStamps(kind, list.spaceOf(run), list.words, start, end);
        } else if (kind != DrawList.TEXT) {
            stream.add(kind, list.words, start, end);
        } else {
            for (int at = start; at < end; at += Quad.WORDS) {
                text.paint(list.texts.get(list.words[at]), list.characters);
            }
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
