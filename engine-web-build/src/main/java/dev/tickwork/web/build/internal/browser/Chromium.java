package dev.tickwork.web.build.internal.browser;

import dev.tickwork.core.TickworkException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A headless Chromium with an empty profile of its own, for tests:
 *
 * <pre>{@code
 * try (SiteServer server = SiteServer.start(site, 0); Chromium browser = Chromium.start(); Tab tab = browser.newTab()) {
 *     String lastLine = tab.go(server.address().resolve("?headless&autopilot&ticks=600")).awaitLastLine();
 * }
 * }</pre>
 */
public final class Chromium implements AutoCloseable {
    private static final List<String> PROGRAMS =
            List.of("chromium", "chromium-browser", "google-chrome", "chrome.exe", "msedge.exe");
    private static final List<String> USUAL_PLACES = List.of(
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
            "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe");
    private static final List<String> FLAGS = List.of(
            "--headless",
            "--remote-debugging-port=0",
            // WebGL2 in software, so that every machine draws alike.
            "--disable-gpu",
            "--enable-unsafe-swiftshader",
            "--disable-dev-shm-usage",
            "--mute-audio",
            "--no-first-run",
            "--no-proxy-server",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--disable-extensions",
            // Nothing beyond this machine can be looked up.
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");

    private final Path profile;
    private final Process process;
    private final URI address;
    private final DevTools tools;

    private Chromium(Path program, List<String> flags) throws IOException {
        profile = Files.createTempDirectory("tickwork-chromium");
        List<String> command = new ArrayList<>(List.of(program.toString(), "--user-data-dir=" + profile));
        command.addAll(FLAGS);
        // Chromium will not start as root with its sandbox.
        if ("root".equals(System.getProperty("user.name"))) command.add("--no-sandbox");
        command.addAll(flags);
        command.add("about:blank");
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(profile.resolve("output.log").toFile())
                .start();
        try {
            address = awaitAddress();
            tools = new DevTools(address, (name, parameters) -> {});
        } catch (IOException | RuntimeException e) {
            stop();
            throw e;
        }
    }

    /** Returns the program that the property {@code tickwork.chromium} names, or else a Chromium or Chrome that is installed. */
    public static Optional<Path> find() {
        String chosen = System.getProperty("tickwork.chromium");
        Stream<File> onPath = Arrays.stream(
                        Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator))
                .flatMap(folder -> PROGRAMS.stream().map(name -> new File(folder, name)));
        Stream<File> candidates = chosen != null
                ? Stream.of(new File(chosen))
                : Stream.concat(onPath, USUAL_PLACES.stream().map(File::new));
        return candidates
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst()
                .map(File::toPath);
    }

    /** Starts the browser that {@link #find} gives, with any further flags for its command line. */
    public static Chromium start(String... flags) {
        Path program = find().orElseThrow(() -> new TickworkException(
                "Chromium was not found: install it, or name its program with -Dtickwork.chromium=FILE"));
        try {
            return new Chromium(program, List.of(flags));
        } catch (IOException e) {
            throw new TickworkException(program + ": cannot be started (" + e.getMessage() + ")", e);
        }
    }

    private URI awaitAddress() throws IOException {
        Path file = profile.resolve("DevToolsActivePort");
        long start = System.nanoTime();
        while (process.isAlive() && System.nanoTime() - start < DevTools.PATIENCE.toNanos()) {
            List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
            if (lines.size() == 2) return URI.create("ws://127.0.0.1:" + lines.get(0) + lines.get(1));
            Tab.pause();
        }
        throw new IOException(Files.readString(profile.resolve("output.log")).strip());
    }

    /** Opens a blank tab with a storage of its own, which lasts until the tab is closed. */
    public Tab newTab() {
        Object context = Objects.requireNonNull(
                tools.send("Target.createBrowserContext", Map.of()).get("browserContextId"));
        Object target = tools.send("Target.createTarget", Map.of("url", "about:blank", "browserContextId", context))
                .get("targetId");
        return new Tab(
                address.resolve("/devtools/page/" + target),
                () -> tools.send("Target.disposeBrowserContext", Map.of("browserContextId", context)));
    }

    @Override
    public void close() {
        tools.close();
        stop();
    }

    private void stop() {
        List<ProcessHandle> all = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        try (Stream<Path> files = Files.walk(profile)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        } catch (IOException | UncheckedIOException stillInUse) {
            // A helper process that is on its way out has a file open. The system clears its temporary folder.
        }
    }
}
