package dev.tickwork.samples.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import dev.tickwork.web.build.SiteBuilder;
import dev.tickwork.web.build.SiteServer;
import dev.tickwork.web.build.WebGame;
import dev.tickwork.web.build.internal.browser.Chromium;
import dev.tickwork.web.build.internal.browser.Tab;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * One site, server and Chromium for all the tests, since a build takes most of a minute. The site has the samples, and
 * every test class whose name ends in {@code Probe}, as a game of that name in lower case with the assets in {@code probes}.
 *
 * <p>{@code -Dtickwork.web.optimised} builds it as for players, and {@code -Dtickwork.web.site=FOLDER} takes one that is
 * already built.
 */
public final class TestSite {
    private static final List<String> SAMPLES =
            List.of("breakout", "platformer", "maze", "adventure", "horde", "tumble");

    private static Path folder;
    private static RuntimeException buildFailure;
    private static SiteServer server;
    private static Chromium browser;

    private TestSite() {}

    /** Skips the test where there is no Chromium, unless {@code -Dtickwork.requireTools} makes that a failure. */
    public static void assumeChromium() {
        boolean found = Chromium.find().isPresent();
        String advice = "Chromium is not installed. On Debian or Ubuntu, install the package chromium.";
        if (!found && Boolean.getBoolean("tickwork.requireTools")) throw new AssertionError(advice);
        assumeTrue(found, advice);
    }

    /** Opens a blank tab, with a storage of its own. */
    public static synchronized Tab newTab() {
        assumeChromium();
        if (browser == null) {
            browser = Chromium.start();
            Runtime.getRuntime().addShutdownHook(new Thread(browser::close));
        }
        return browser.newTab();
    }

    /** Opens a game's page in a new tab. The query is the address's part after the question mark. */
    public static Tab open(String game, String query) {
        URI page = page(game, query);
        return newTab().go(page);
    }

    public static synchronized URI page(String game, String query) {
        Path site = folder();
        if (server == null) server = SiteServer.start(site, 0);
        String place = Files.isDirectory(site.resolve(game)) ? game + "/" : "";
        return server.address().resolve(place + "index.html?" + query);
    }

    /** Returns the site's folder, which the first call builds. */
    public static synchronized Path folder() {
        assumeChromium();
        if (buildFailure != null) throw buildFailure;
        if (folder == null) {
            String built = System.getProperty("tickwork.web.site");
            try {
                folder = built == null ? build(Path.of("target/test-site")) : Path.of(built);
            } catch (RuntimeException e) {
                buildFailure = e;
                throw e;
            }
        }
        return folder;
    }

    private static Path build(Path site) {
        SiteBuilder builder = new SiteBuilder(classPath()).debug(System.getProperty("tickwork.web.optimised") == null);
        SAMPLES.forEach(name -> builder.add(WebSamples.named(name).orElseThrow()));
        probes().forEach(builder::add);
        builder.build(site);
        return site;
    }

    /** Returns the tests' classes, the samples and the engine's modules, without the builder or the test libraries. */
    public static List<Path> classPath() {
        String all = System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"));
        String unwanted =
                ".*[/\\\\](engine-web|teavm|junit|assertj|byte-buddy|opentest4j|apiguardian|joda|jzlib|surefire).*";
        return Arrays.stream(all.split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty() && !entry.matches(unwanted))
                .map(Path::of)
                .toList();
    }

    private static List<WebGame> probes() {
        try {
            Path root = Path.of(TestSite.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            List<WebGame> probes = new ArrayList<>();
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.sorted().toList()) {
                    String name = root.relativize(file).toString().replace(File.separatorChar, '.');
                    if (name.endsWith("Probe.class") && !name.contains("$")) {
                        String type = name.substring(0, name.lastIndexOf('.'));
                        String simple = type.substring(type.lastIndexOf('.') + 1);
                        probes.add(new WebGame(simple.toLowerCase(Locale.ROOT), simple, type, List.of("probes")));
                    }
                }
            }
            return probes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Plays a game on this JVM, and returns its last line. */
    public static String onDesktop(Tickwork game, String... args) {
        try (Engine engine = game.start(args)) {
            while (engine.frame()) engine.awaitNextFrame();
            return engine.finish();
        }
    }
}
