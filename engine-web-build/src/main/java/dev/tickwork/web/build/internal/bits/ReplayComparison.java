package dev.tickwork.web.build.internal.bits;

import dev.tickwork.core.TickworkException;
import dev.tickwork.web.build.SiteServer;
import dev.tickwork.web.build.internal.browser.Chromium;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plays a game's replays on the desktop and in a headless Chromium. Each run checks every tick against the file, and the two
 * must end on the same line, which holds the whole hash.
 *
 * @param page the game's page, relative to the site's folder
 */
public record ReplayComparison(List<Path> classPath, String mainClass, Path site, String page) {
    private static final String SERVED = "compared.replay";

    /**
     * Plays every {@code .replay} file under a folder, and reports each one that passes.
     *
     * @throws TickworkException naming each one that does not, with its first tick that differs, or if there are none
     */
    public void verify(Path folder, Consumer<String> passed) {
        if (!Files.isRegularFile(site.resolve(page))) {
            throw new TickworkException(site + " holds no site. Build it first, as in: mvn verify -Pweb");
        }
        try {
            List<Path> replays = !Files.exists(folder)
                    ? List.of()
                    : under(folder).stream()
                            .filter(file -> file.toString().endsWith(".replay"))
                            .toList();
            if (replays.isEmpty()) {
                throw new TickworkException(
                        folder + " holds no replay. Play the game with --record FILE.replay to make one.");
            }
            // The page reads only from its own site, and the user's must not gain a file.
            Path scratch = Files.createTempDirectory("tickwork-replays");
            try {
                for (Path file : under(site))
                    Files.copy(file, scratch.resolve("site").resolve(site.relativize(file)));
                verify(replays, scratch, passed);
            } finally {
                under(scratch).stream()
                        .sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        } catch (IOException e) {
            throw new TickworkException(folder + ": the replays cannot be compared (" + e + ")", e);
        }
    }

    private static List<Path> under(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.sorted().toList();
        }
    }

    private void verify(List<Path> replays, Path scratch, Consumer<String> passed) throws IOException {
        List<String> failures = new ArrayList<>();
        Path copy = scratch.resolve("site");
        try (SiteServer server = SiteServer.start(copy, 0);
                Chromium browser = Chromium.start()) {
            for (Path replay : replays) {
                try {
                    String desktop = onTheDesktop(replay, scratch);
                    Files.copy(replay, copy.resolve(page).resolveSibling(SERVED), StandardCopyOption.REPLACE_EXISTING);
                    String web = inTheBrowser(browser, server.address().resolve(page + "?headless&replay=" + SERVED));
                    if (web.equals(desktop)) passed.accept(replay.getFileName() + " plays alike: " + web);
                    else failures.add(replay + " ends differently.\nDesktop: " + desktop + "\nBrowser: " + web);
                } catch (TickworkException e) {
                    failures.add(replay + ": "
                            + String.valueOf(e.getMessage())
                                    .replace(SERVED, replay.getFileName().toString()));
                }
            }
        }
        if (!failures.isEmpty()) throw new TickworkException(String.join("\n\n", failures));
    }

    private String onTheDesktop(Path replay, Path scratch) throws IOException {
        Path output = scratch.resolve("output");
        Path errors = scratch.resolve("errors");
        ProcessBuilder builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        mainClass,
                        "--headless",
                        "--replay",
                        replay.toString())
                .redirectOutput(output.toFile())
                .redirectError(errors.toFile());
        builder.environment()
                .put(
                        "CLASSPATH",
                        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        int status = builder.start().onExit().join().exitValue();
        return textOf(output)
                .lines()
                .filter(line -> status == 0 && line.startsWith("ticks="))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new TickworkException("it does not play on the desktop.\n" + textOf(errors)));
    }

    private static String textOf(Path file) {
        try {
            return new String(Files.readAllBytes(file), Charset.defaultCharset()).strip();
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be read (" + e + ")", e);
        }
    }

    private static String inTheBrowser(Chromium browser, URI address) {
        try (Tab tab = browser.newTab()) {
            tab.go(address).await("tickwork.lastLine !== null || tickwork.failure");
            if (tab.evaluate("tickwork.failure") instanceof String failure) {
                throw new TickworkException("it plays on the desktop, but not in a browser.\n" + failure);
            }
            return tab.awaitLastLine();
        }
    }
}
