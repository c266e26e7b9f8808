package dev.tickwork.ui;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Screen;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;

/** A headless run that draws through OpenGL, and the pixels of its screenshot. */
public final class Rig implements AutoCloseable {
    public final Engine engine;
    private final Path file;

    /** A scene made of two lambdas, which are left out of the state. */
    public static final class Script implements Scene {
        private final transient Consumer<Tick> step;
        private final transient Consumer<Canvas> draw;
        private boolean overlay;

        public Script(Consumer<Tick> step, Consumer<Canvas> draw) {
            this.step = step;
            this.draw = draw;
        }

        public Script asOverlay() {
            overlay = true;
            return this;
        }

        @Override
        public boolean isOverlay() {
            return overlay;
        }

        @Override
        public void step(Tick tick) {
            step.accept(tick);
        }

        @Override
        public void draw(Canvas canvas) {
            draw.accept(canvas);
        }
    }

    /** A screenshot. */
    public record Shot(BufferedImage image) {
        public int rgb(int x, int y) {
            return image.getRGB(x, y) & 0xFFFFFF;
        }

        /** Returns the smallest rectangle around the pixels of a colour; it is empty if there are none. */
        public Rectangle around(IntPredicate colour) {
            Rectangle found = new Rectangle(0, 0, -1, -1);
            for (int y = 0; y < image.getHeight(); y++) {
                for (int x = 0; x < image.getWidth(); x++) {
                    if (colour.test(rgb(x, y))) {
                        found.add(new Rectangle(x, y, 1, 1));
                    }
                }
            }
            return found;
        }

        public Rectangle ink() {
            return around(rgb -> rgb != 0);
        }
    }

    public Rig(Tickwork game, Path folder, String... options) {
        file = folder.resolve("shot.png");
        List<String> args = new ArrayList<>(List.of("--headless", "--screenshot", file.toString()));
        args.addAll(List.of(options));
        try {
            engine = game.start(args.toArray(String[]::new));
        } catch (TickworkException e) {
            // The renderer's message names the packages to install.
            String message = String.valueOf(e.getMessage());
            assumeTrue(Boolean.getBoolean("tickwork.requireTools") || !message.contains("OpenGL"), message);
            throw e;
        }
    }

    public static Tickwork game(Consumer<Tick> step, Consumer<Canvas> draw) {
        return Tickwork.game("Script", () -> new Script(step, draw)).size(320, 180);
    }

    /** Returns the fewest bytes that a batch of calls allocates. The JIT's own allocations spoil only some batches. */
    public static long garbageOf(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int batch = 0; batch < 10 && least > 0; batch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 30; i++) {
                work.run();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    /** Returns what plays a role in an engine. */
    public static <R> R role(Engine engine, Class<R> role) {
        return Objects.requireNonNull(engine.view().find(role));
    }

    /** Draws a frame, as a window would. */
    public static void render(Engine engine) {
        role(engine, Screen.class).render();
    }

    /** Returns the canvas as it is half way from one tick to the next. */
    public static Canvas betweenTicks(Canvas canvas) {
        return answering(Canvas.class, canvas, "view", answering(View.class, canvas.view(), "alpha", 0.5f));
    }

    /** Returns {@code real} with another answer to one method. */
    public static <T> T answering(Class<T> type, T real, String method, Object answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, called, args) -> called.getName().equals(method) ? answer : called.invoke(real, args)));
    }

    public Rig run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            engine.frame();
        }
        return this;
    }

    /** Ends the run and returns its screenshot. */
    public Shot shot() {
        close();
        try {
            return new Shot(ImageIO.read(file.toFile()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        engine.close();
    }
}
