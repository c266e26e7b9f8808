package dev.tickwork.ui.internal.debug;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.FrameStats;
import dev.tickwork.time.Clock;
import dev.tickwork.ui.DebugOverlay;
import dev.tickwork.ui.PoolBar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The debug overlay while it shows: figures on the left, pools on the right, and outlines in the world. */
public final class DebugPanel implements DebugOverlay.Lines {
    private static final String[] PHASES = {"input", "step", "draw", "present"};
    private static final int[] PHASE_COLORS = {0xC792FF, 0x5FD38D, 0x5AB8FF, 0xFFC94A};
    private static final int PAPER = 0x0B0D18;
    private static final int LABEL = 0xA9B0C8;
    private static final int IDLE = 0x454C6B;
    private static final int LATE = 0xFF5D5D;
    private static final double NANOS_PER_MILLI = 1e6;
    private static final int TOP_LAYER = 1000;

    // In units. The graph has a column for each frame.
    private static final int WIDTH = FrameHistory.LENGTH;
    private static final int POOLS_WIDTH = 96;
    private static final int GRAPH_HEIGHT = 24;
    private static final int LINE = 9;
    private static final int POOL_ROW = 14;
    private static final int PADDING = 4;
    private static final int MARGIN = 2;

    private final FrameStats stats;
    private final Clock clock;
    private final int ticksPerSecond;
    private final FrameHistory history = new FrameHistory();
    private final int unit;
    private StateSearch found = new StateSearch();
    private @Nullable OutlinePen pen;

    // Where the next line goes.
    private @Nullable Canvas drawing;
    private float x;
    private float y;
    private float width;

    public DebugPanel(Definition game, FrameStats stats, Clock clock) {
        this.stats = stats;
        this.clock = clock;
        ticksPerSecond = game.ticksPerSecond();
        unit = Math.max(1, Math.min(game.width() / 640, game.height() / 360));
    }

    void forgetState() {
        found = new StateSearch();
    }

    void frame() {
        history.record(stats, clock.nanos());
    }

    /** Comes before {@link #draw} in each frame of a run, while the camera is still the game's. */
    @SuppressWarnings("ReferenceEquality")
    void drawOutlines(Canvas canvas, Simulation simulation) {
        long before = history.allocatedBytes();
        found.refresh(simulation);
        if (pen == null || pen.canvas != canvas) {
            pen = new OutlinePen(canvas);
        }
        history.excuse(history.allocatedBytes() - before);
        canvas.world().layer(TOP_LAYER);
        for (int i = 0; i < found.outlined.size(); i++) {
            if (!found.outlined.get(i).isPartOfAnother()) found.outlined.get(i).outline(pen);
        }
    }

    void draw(Canvas canvas, List<DebugOverlay.Section> sections) {
        drawing = canvas;
        begin(MARGIN * unit, WIDTH);
        double frameMillis = history.mean(FrameHistory.WHOLE) / NANOS_PER_MILLI;
        text(canvas, 0)
                .append(frameMillis > 0 ? Math.round(1000 / frameMillis) : 0)
                .append(" fps");
        add("").append(frameMillis, 1).append(" ms");
        graph(canvas);
        for (int phase = 0; phase < PHASES.length; phase++) {
            text(canvas, 0).append(PHASES[phase]).color(PHASE_COLORS[phase]);
            add("").append(history.mean(phase) / NANOS_PER_MILLI, 2).append(" ms");
        }
        add("draw calls").append(stats.drawCalls);
        if (history.countsGarbage()) {
            add("garbage")
                    .append(Math.round(history.mean(FrameHistory.GARBAGE)))
                    .append(" B/frame");
        }
        add("tick").append(canvas.tick());
        for (int i = 0; i < sections.size(); i++) {
            sections.get(i).describe(this);
        }
        if (found.refused) {
            add("state").append("see the log").color(LATE);
        }
        end(canvas);
        pools(canvas);
    }

    @Override
    public Drawing.OfText add(CharSequence label) {
        if (drawing == null) {
            throw new IllegalStateException("Lines are added only while the overlay is drawn");
        }
        text(drawing, 0).append(label).color(LABEL);
        Drawing.OfText value = text(drawing, 1);
        y += LINE * unit;
        return value;
    }

    /** The graph is two ticks tall. Each column stacks a frame's phases, and is red on top if the frame was late. */
    private void graph(Canvas canvas) {
        float height = GRAPH_HEIGHT * unit;
        float bottom = y + unit + height;
        float pixelsPerNano = height / 2 * ticksPerSecond / 1e9f;
        canvas.rect(x, bottom - height, width, height).alpha(0.06f);
        for (int ago = 0; ago < FrameHistory.LENGTH; ago++) {
            float left = x + width - (ago + 1) * unit;
            float whole = Math.min(height, (float) history.get(FrameHistory.WHOLE, ago) * pixelsPerNano);
            canvas.rect(left, bottom - whole, unit, whole).color(whole > 0.75f * height ? LATE : IDLE);
            float stacked = 0;
            for (int phase = 0; phase < PHASES.length; phase++) {
                float part = Math.min((float) history.get(phase, ago) * pixelsPerNano, whole * 0.92f - stacked);
                stacked += part;
                canvas.rect(left, bottom - stacked, unit, part).color(PHASE_COLORS[phase]);
            }
        }
        canvas.rect(x, bottom - height / 2, width, unit).alpha(0.35f);
        y = bottom + 2 * unit;
    }

    private void pools(Canvas canvas) {
        int count = found.pools.size();
        if (count == 0) {
            return;
        }
        begin(canvas.width() - (MARGIN + 2 * PADDING + POOLS_WIDTH) * unit, POOLS_WIDTH);
        int shown = Math.min(count, (canvas.height() / unit - 2 * (MARGIN + PADDING) - LINE) / POOL_ROW);
        for (int i = 0; i < shown; i++) {
            StateSearch.NamedPool named = found.pools.get(i);
            int digits = 2 * (int) (Math.log10(Math.max(1, named.pool().capacity())) + 1) + 2;
            tail(canvas, named.path(), width - digits * 5 * unit);
            add("").append(named.pool().size()).append("/").append(named.pool().capacity());
            PoolBar.draw(canvas, named.pool(), x, y, width, 3f * unit);
            y += (POOL_ROW - LINE) * unit;
        }
        if (shown < count) {
            add("more pools").append(count - shown);
        }
        end(canvas);
    }

    /** Draws as much of the end of a path as fits, in whole field names where it can. */
    private void tail(Canvas canvas, String path, float room) {
        int start = 0;
        while (start < path.length() && canvas.textWidth(Font.BUILT_IN, size(), path, start, path.length()) > room) {
            start = Math.max(start, path.indexOf('.', start)) + 1;
        }
        text(canvas, 0).append(path, start, path.length()).color(LABEL);
    }

    private Drawing.OfText text(Canvas canvas, float align) {
        return canvas.text("", x + width * align, y + LINE * unit / 2f)
                .size(size())
                .anchor(align, 0.5f);
    }

    private float size() {
        return Drawing.OfText.DEFAULT_SIZE * unit;
    }

    private void begin(int left, int units) {
        x = left + PADDING * unit;
        y = (MARGIN + PADDING - 1) * unit;
        width = units * unit;
    }

    /** The paper goes on last, and a layer lower, because only now is its height known. */
    private void end(Canvas canvas) {
        canvas.rect(x - PADDING * unit, MARGIN * unit, width + 2 * PADDING * unit, y + (PADDING - 1 - MARGIN) * unit)
                .rounded(3f * unit)
                .color(PAPER)
                .alpha(0.92f)
                .layer(-1);
    }
}
