package dev.tickwork.samples.web;

import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.web.build.SiteBuilder;
import dev.tickwork.web.build.SiteServer;
import dev.tickwork.web.build.WebGame;
import dev.tickwork.web.build.internal.browser.Chromium;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** What {@code benchmarks/run web} runs. It exits with status 1 if Chromium and the JVM reach different hashes. */
public final class WebBenchmark {
    private static final int PAGE_LOADS = 5;

    private WebBenchmark() {}

    public static void main(String[] args) throws IOException {
        try {
            if (args.length > 0) throw new TickworkException("The benchmark web takes no options.");
            if (Chromium.find().isEmpty()) throw new TickworkException("The benchmark web needs Chromium: install it.");
            if (!run(Checkout.root().resolve("samples-web/target/benchmark"))) System.exit(1);
        } catch (TickworkException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    private static boolean run(Path work) throws IOException {
        // First, while this JVM is as cold as a user's.
        System.err.println("Building Breakout...");
        long start = System.nanoTime();
        new SiteBuilder(Checkout.samplesClassPath())
                .add(WebSamples.named("breakout").orElseThrow())
                .build(work.resolve("breakout"));
        double buildSeconds = (System.nanoTime() - start) / 1e9;
        long gzipped = gzippedCode(work.resolve("breakout"));

        System.err.println("Building the tick timer...");
        List<Path> classPath = new ArrayList<>(Checkout.samplesClassPath());
        classPath.add(Checkout.root().resolve("samples-web/target/classes"));
        new SiteBuilder(classPath)
                .add(new WebGame("timer", "Timer", TickTimer.class.getName(), List.of()))
                .build(work.resolve("timer"));

        double firstFrame;
        List<String> inChromium;
        System.err.println("Timing in Chromium...");
        try (SiteServer server = SiteServer.start(work, 0);
                Chromium browser = Chromium.start()) {
            firstFrame = medianFirstFrame(browser, server);
            try (Tab tab = browser.newTab()) {
                tab.go(server.address().resolve("timer/")).awaitConsole(TickTimer.DONE);
                inChromium = tab.console();
            }
        }

        System.err.println("Timing on the JVM...");
        System.out.println("| A tick of | JVM, microseconds | Chromium, microseconds | Ratio |\n|---|--:|--:|--:|");
        double worst = 0;
        for (Tickwork game : TickTimer.games()) {
            String[] jvm = TickTimer.time(game).split(" ", -1);
            String[] web = inChromium.stream()
                    .filter(line -> line.startsWith(game.name() + " "))
                    .findFirst()
                    .orElseThrow()
                    .strip()
                    .split(" ", -1);
            if (!jvm[1].equals(web[1])) {
                System.err.println(
                        "Wrong answer: " + game.name() + " ends on " + web[1] + ", and on the JVM " + jvm[1]);
                return false;
            }
            double ratio = micros(web) / micros(jvm);
            worst = Math.max(worst, ratio);
            System.out.printf(
                    Locale.ROOT, "| %s | %.2f | %.2f | %.2f |%n", game.name(), micros(jvm), micros(web), ratio);
        }
        System.out.printf(
                Locale.ROOT,
                """

                | Figure | Measured | Goal: under |
                |---|--:|--:|
                | Breakout's code, gzipped | %d KB | 1,000 KB |
                | Breakout's first frame | %.0f ms | 2,000 ms |
                | A tick in Chromium over the JVM's, at worst | %.2f | 2 |
                | Building Breakout | %.0f s | 60 s |

                gzipped=%d firstFrameMs=%.0f tickRatio=%.2f buildSeconds=%.0f
                """,
                gzipped / 1000,
                firstFrame,
                worst,
                buildSeconds,
                gzipped,
                firstFrame,
                worst,
                buildSeconds);
        return true;
    }

    private static double micros(String[] timing) {
        return Long.parseLong(timing[2]) / 1e3 / TickTimer.TICKS;
    }

    /** Adds up the WebAssembly, the scripts and the page, each gzipped as a server would send it. */
    static long gzippedCode(Path site) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        try (Stream<Path> files = Files.list(site)) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(wasm|js|css|html)"))
                    .toList()) {
                try (OutputStream gzip = new GZIPOutputStream(all)) {
                    Files.copy(file, gzip);
                }
            }
        }
        return all.size();
    }

    /** Returns the milliseconds from asking for the page to its first frame, with nothing in the browser's cache. */
    private static double medianFirstFrame(Chromium browser, SiteServer server) {
        double[] millis = new double[PAGE_LOADS];
        for (int i = 0; i < millis.length; i++) {
            try (Tab tab = browser.newTab()) {
                tab.go(server.address().resolve("breakout/?autopilot")).awaitFirstFrame();
                Object mark = tab.evaluate("performance.getEntriesByName('first-frame')[0].startTime");
                millis[i] = ((Number) Objects.requireNonNull(mark)).doubleValue();
            }
        }
        Arrays.sort(millis);
        return millis[PAGE_LOADS / 2];
    }
}
