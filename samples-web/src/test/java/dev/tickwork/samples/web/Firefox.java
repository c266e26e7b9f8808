package dev.tickwork.samples.web;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.web.build.internal.browser.DevTools;
import dev.tickwork.web.build.internal.browser.Json;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One tab of a headless Firefox. WebDriver BiDi frames its commands as Chromium's protocol does. */
public final class Firefox implements AutoCloseable {
    private static final Pattern LISTENING = Pattern.compile("WebDriver BiDi listening on (ws://\\S+)\\s");

    /** Without names, the browser's own services reach nothing beyond this machine. */
    private static final String PREFERENCES = """
            user_pref("network.dns.disabled", true);
            user_pref("network.proxy.type", 0);
            user_pref("network.trr.mode", 5);
            user_pref("network.connectivity-service.enabled", false);
            user_pref("network.captive-portal-service.enabled", false);
            user_pref("dom.max_script_run_time", 0);
            """;

    private final Path home;
    private final Process process;
    private DevTools session;
    private Object tab;

    private Firefox(File program) throws IOException {
        home = Files.createTempDirectory("tickwork-firefox");
        Files.writeString(home.resolve("user.js"), PREFERENCES);
        ProcessBuilder builder = new ProcessBuilder(
                        program.toString(),
                        "--headless",
                        "--no-remote",
                        "--profile",
                        home.toString(),
                        "--remote-debugging-port",
                        "0")
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("output.log").toFile());
        builder.environment().put("HOME", home.toString());
        process = builder.start();
    }

    /** Skips the test where there is no Firefox, unless {@code -Dtickwork.requireTools} makes that a failure. */
    public static Firefox start() throws IOException, InterruptedException {
        Optional<File> program = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(new File(folder, "firefox-esr"), new File(folder, "firefox")))
                .filter(File::canExecute)
                .findFirst();
        String advice = "Firefox is not installed. On Debian, install the package firefox-esr.";
        if (program.isEmpty() && Boolean.getBoolean("tickwork.requireTools")) throw new AssertionError(advice);
        assumeTrue(program.isPresent(), advice);
        Firefox firefox = new Firefox(program.get());
        try {
            firefox.connect();
            return firefox;
        } catch (IOException | InterruptedException | RuntimeException e) {
            firefox.close();
            throw e;
        }
    }

    private void connect() throws IOException, InterruptedException {
        long start = System.nanoTime();
        Matcher address;
        while (!(address = LISTENING.matcher(Files.readString(home.resolve("output.log")))).find()) {
            if (!process.isAlive() || System.nanoTime() - start > DevTools.PATIENCE.toNanos()) {
                throw new IOException("Firefox did not start: " + Files.readString(home.resolve("output.log")));
            }
            Thread.sleep(50);
        }
        session = new DevTools(URI.create(address.group(1) + "/session"), (event, parameters) -> {});
        session.send("session.new", Map.of("capabilities", Map.of()));
        tab = session.send("browsingContext.create", Map.of("type", "tab")).get("context");
    }

    /** Opens a page, and waits until a script's value is truthy there. */
    public void open(URI page, String condition) {
        session.send("browsingContext.navigate", Map.of("context", tab, "url", page.toString(), "wait", "complete"));
        evaluate("new Promise(done => setInterval(() => (" + condition + ") && done(), 25))");
    }

    /** Returns a script's value, or its promise's, as text. */
    public String evaluate(String script) {
        Map<?, ?> answer = session.send(
                "script.evaluate",
                Map.of("expression", script, "target", Map.of("context", tab), "awaitPromise", true));
        if (!"success".equals(answer.get("type"))) {
            throw new IllegalStateException("The script threw " + Json.at(answer, "exceptionDetails", "text"));
        }
        return String.valueOf(Json.at(answer, "result", "value"));
    }

    @Override
    public void close() throws IOException {
        if (session != null) session.close();
        List<ProcessHandle> all = Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
        try (Stream<Path> files = Files.walk(home)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }
}
