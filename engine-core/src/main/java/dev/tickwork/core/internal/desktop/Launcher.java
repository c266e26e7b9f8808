package dev.tickwork.core.internal.desktop;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.loop.Loop;
import dev.tickwork.core.internal.shipped.ShippedGame;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.memory.StateException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Owns the loop for a game that does not, and turns the outcome into a last line and an exit status. */
public final class Launcher {
    private static final int CHECK_FAILED = 1;
    private static final int BAD_INPUT = 2;
    private static final int CRASHED = 3;
    private static final int SECONDS_TO_END = 10;

    private final Definition definition;
    private final Platform platform;
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile boolean signalled;
    private volatile int status = CRASHED;
    private String failure = "";

    public Launcher(Definition definition, Platform platform) {
        this.definition = definition;
        this.platform = platform;
    }

    public Engine start(String... args) {
        List<Extension> extensions = Loop.extensionsOf(definition, platform);
        return open(extensions, new CommandLine(definition, extensions).parse(args));
    }

    public Engine start(Options options) {
        return open(Loop.extensionsOf(definition, platform), options);
    }

    /** Runs frames until the first run has started, since whoever asked for it expects a simulation. */
    private Loop open(List<Extension> extensions, Options options) {
        Loop loop = new Loop(definition, platform, extensions, options);
        try {
            while (!loop.hasStarted()) {
                loop.awaitNextFrame();
                if ((signalled || !loop.frame()) && !loop.hasStarted()) {
                    throw new TickworkException("Stopped before the game began");
                }
            }
            return loop;
        } finally {
            if (!loop.hasStarted() || loop.hasFailed()) {
                loop.close();
            }
        }
    }

    public void runAndExit(String... args) {
        ShippedGame shipped = ShippedGame.start(definition, args);
        Thread loop = Thread.currentThread();
        Thread onSignal = new Thread(() -> endOnSignal(loop), "tickwork-shutdown");
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            status = execute(args);
        } finally {
            ended.countDown();
        }
        if (!signalled) {
            Runtime.getRuntime().removeShutdownHook(onSignal);
            if (status != 0) {
                if (shipped != null) {
                    shipped.showFailure(failure);
                }
                System.exit(status);
            }
        }
    }

    /** Lets Ctrl+C and SIGTERM end the run as closing the window does, with its files written. */
    private void endOnSignal(Thread loop) {
        signalled = true;
        try {
            if (!isExiting(loop) && ended.await(SECONDS_TO_END, TimeUnit.SECONDS)) {
                Runtime.getRuntime().halt(status);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A game that calls System.exit leaves its loop waiting for this hook, so the hook must not wait for the loop. */
    private static boolean isExiting(Thread loop) {
        return Arrays.stream(loop.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                        && frame.getMethodName().equals("exit"));
    }

    @SuppressWarnings("CatchAndPrintStackTrace") // A game need not bring a logger, and its crash must still show.
    public int execute(String... args) {
        try {
            List<Extension> extensions = Loop.extensionsOf(definition, platform);
            CommandLine line = new CommandLine(definition, extensions);
            Options options = line.parse(args);
            if (options.has(CommandLine.HELP)) {
                System.out.print(line.usage());
                return 0;
            }
            return play(open(extensions, options));
        } catch (TickworkException | StateException e) {
            report(e);
            return BAD_INPUT;
        } catch (DesyncException e) {
            report(e);
            return CHECK_FAILED;
        } catch (RuntimeException | Error e) {
            // Assets are often read by static fields.
            if (e instanceof ExceptionInInitializerError && e.getCause() instanceof TickworkException cause) {
                report(cause);
                return BAD_INPUT;
            }
            e.printStackTrace();
            failure = "The game has crashed: " + e;
            return CRASHED;
        }
    }

    private void report(RuntimeException problem) {
        failure = String.valueOf(problem.getMessage());
        System.err.println(failure);
    }

    /** Draws a frame and says so, for a program that times the start. */
    private static void markFirstFrame(Engine engine) {
        engine.frame();
        Screen screen = Objects.requireNonNull(engine.view().find(Screen.class));
        boolean headless = screen.isHeadless();
        if (headless) {
            screen.render();
        }
        System.err.println(headless ? "First frame, offscreen" : "First frame");
    }

    private int play(Loop engine) {
        engine.failIfUnwatched();
        try (engine) {
            int outcome = 0;
            try {
                if (Boolean.getBoolean("tickwork.markFirstFrame")) {
                    markFirstFrame(engine);
                }
                while (!signalled && engine.frame()) {
                    engine.awaitNextFrame();
                }
            } catch (DesyncException e) {
                report(e);
                outcome = CHECK_FAILED;
            }
            System.out.println(engine.finish());
            return engine.hasFoundFault() ? CHECK_FAILED : outcome;
        }
    }
}
