package dev.tickwork.tools.internal.explore.report;

import dev.tickwork.core.Camera;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.tools.internal.explore.bench.Bench;
import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Packing;
import dev.tickwork.tools.internal.explore.bench.Sandbox;
import dev.tickwork.tools.internal.explore.bench.Subject;
import dev.tickwork.tools.internal.explore.bench.Symptom;
import dev.tickwork.tools.internal.explore.bench.Trail;
import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.search.Entry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Takes screenshots of states, offscreen. Without {@code engine-render-gl} or OpenGL, it takes none. */
final class Photographer implements AutoCloseable {
    private final Crew crew;
    private final Path file;
    private @Nullable Sandbox studio;
    private String trouble = "";

    /** {@code file} is where each picture lies for a moment. */
    Photographer(Subject subject, Crew crew, Path file, boolean hasTime) {
        this.crew = crew;
        this.file = file;
        if (!hasTime) {
            // Nor can OpenGL be started in a program that is shutting down.
            trouble = "the program was told to end";
            return;
        }
        try {
            // On the caller's thread, since macOS has OpenGL only on the first.
            studio = new Sandbox(subject, Map.of("--screenshot", file.toString(), "--size", sizeOf(subject.game())));
            if (!(studio.wiring().find(Display.class) instanceof Reporter)) giveUp("the game has no engine-render-gl");
        } catch (TickworkException | LinkageError e) {
            trouble = String.valueOf(e.getMessage());
        }
    }

    private static String sizeOf(Definition game) {
        float shrink = Math.min(1, 640f / Math.max(game.width(), game.height()));
        return Math.max(16, Math.round(game.width() * shrink)) + "x" + Math.max(16, Math.round(game.height() * shrink));
    }

    /** Returns why there are no pictures, or no more, or "" if all is well. */
    String trouble() {
        return trouble;
    }

    /** Returns a picture of the last state of a trail that can be reached and drawn, looking back a few ticks. */
    @Nullable
    Picture takeLast(Trail trail, int ticksBack) {
        if (studio == null) return null;
        List<Move[]> rows = trail.rows();
        return take(bench -> {
            bench.restart();
            for (Move[] row : rows.subList(0, Math.max(0, rows.size() - ticksBack))) {
                try {
                    bench.step(row);
                } catch (Mishap mishap) {
                    if (mishap.symptom.kind() != Symptom.Kind.BROKEN_RULE) throw mishap;
                }
            }
        });
    }

    @Nullable
    Picture take(Entry entry) {
        return studio == null ? null : take(entry.approach()::follow);
    }

    private interface Way {
        void follow(Bench bench) throws Mishap;
    }

    private @Nullable Picture take(Way way) {
        Sandbox open = Objects.requireNonNull(studio);
        try {
            // A watched thread draws it first, so that a draw which never ends cannot stop this one.
            byte[] packed = crew.run(bench -> {
                way.follow(bench);
                bench.draw(false);
                return bench.pack();
            });
            open.simulation().load(Packing.inflate(packed));
            View view = open.wiring().get(View.class);
            view.cut();
            ((Reporter) open.wiring().get(Display.class)).finish(new HashMap<>());
            Camera camera = view.camera();
            return new Picture(Files.readAllBytes(file), camera.left(), camera.top(), camera.width(), camera.height());
        } catch (Mishap cannotBeDrawn) {
            return null;
        } catch (IOException | RuntimeException | LinkageError e) {
            giveUp(e.toString());
            return null;
        }
    }

    private void giveUp(String why) {
        trouble = why;
        close();
    }

    @Override
    public void close() {
        Sandbox open = studio;
        studio = null;
        try {
            try {
                if (open != null) open.close();
            } finally {
                Files.deleteIfExists(file);
            }
        } catch (IOException | RuntimeException e) {
            LoggerFactory.getLogger(Photographer.class).debug("The offscreen display did not close cleanly", e);
        }
    }
}
