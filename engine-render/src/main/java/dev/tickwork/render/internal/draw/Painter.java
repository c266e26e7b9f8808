package dev.tickwork.render.internal.draw;

import dev.tickwork.render.Gpu;
import dev.tickwork.render.Viewport;
import dev.tickwork.render.internal.text.GlyphCache;

/** Puts a {@link DrawList} in order and feeds it to the {@link QuadStream}. */
public final class Painter {
    private final KeySorter sorter = new KeySorter();
    private final QuadStream stream;
    private final TextPainter text;

    public Painter(Gpu gpu, GlyphCache glyphs) {
        stream = new QuadStream(gpu, glyphs.page);
        text = new TextPainter(glyphs, stream);
    }

    /** Paints on a texture or on the {@link Gpu#SURFACE}. */
    void paint(DrawList list, Viewport viewport, int target) {
        stream.begin(viewport, target, list.background);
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
                text.paint(list.texts.get(list.words[at]), list);
            }
        }
    }

    /** Returns the draw calls made since this was last asked. */
    public int takeDrawCalls() {
        return stream.takeDrawCalls();
    }
}
