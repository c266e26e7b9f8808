package dev.tickwork.web.build.internal.browser;

import dev.tickwork.core.TickworkException;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One page of a {@link Chromium}. Its keys, clicks and touches come from the browser, as a player's do, so they count as
 * gestures. Positions are in CSS pixels. A wait that lasts three minutes fails, and shows the console.
 */
public final class Tab implements AutoCloseable {
    private static final long POLL_NANOS = 25_000_000;

    private final List<String> console = new CopyOnWriteArrayList<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final AtomicInteger loads = new AtomicInteger();
    private final DevTools tools;
    private final Runnable dispose;

    Tab(URI address, Runnable dispose) {
        this.dispose = dispose;
        tools = new DevTools(address, this::note);
        for (String domain : List.of("Runtime", "Page", "Network")) send(domain + ".enable", Map.of());
        send("Emulation.setFocusEmulationEnabled", Map.of("enabled", true));
    }

    private void note(String event, Map<?, ?> parameters) {
        if (event.equals("Runtime.consoleAPICalled") && parameters.get("args") instanceof List<?> arguments) {
            console.add(arguments.stream().map(Tab::textOf).collect(Collectors.joining(" ")));
        } else if (event.equals("Runtime.exceptionThrown")) {
            console.add("Uncaught " + textOf(Json.at(parameters, "exceptionDetails", "exception")));
        } else if (event.equals("Network.requestWillBeSent")) {
            requests.add(String.valueOf(Json.at(parameters, "request", "url")));
        } else if (event.equals("Page.loadEventFired")) {
            loads.incrementAndGet();
        }
    }

    private static String textOf(@Nullable Object remote) {
        Object value = Json.at(remote, "value");
        return String.valueOf(value != null ? value : Json.at(remote, "description"));
    }

    /** Sends any command of the DevTools protocol, and returns its result as maps, lists, strings and numbers. */
    public Map<?, ?> send(String method, Map<String, ?> parameters) {
        return tools.send(method, parameters);
    }

    /** Runs a script in each page that this tab opens from now on, before the page's own. */
    public Tab beforeEachPage(String script) {
        send("Page.addScriptToEvaluateOnNewDocument", Map.of("source", script));
        return this;
    }

    /** Sets the page's size, and how many of the screen's pixels lie along one of its own. */
    public Tab resize(int width, int height, double pixelRatio) {
        send(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", pixelRatio, "mobile", false));
        return this;
    }

    /** Gives the tab a touch screen. Call it before opening the page. */
    public Tab enableTouch() {
        send("Emulation.setTouchEmulationEnabled", Map.of("enabled", true, "maxTouchPoints", 5));
        return this;
    }

    /** Opens a page and waits for its document, though not for its game. This empties {@link #console}. */
    public Tab go(URI page) {
        return load("Page.navigate", Map.of("url", page.toString()));
    }

    public Tab reload() {
        return load("Page.reload", Map.of());
    }

    private Tab load(String command, Map<String, ?> parameters) {
        console.clear();
        int before = loads.get();
        Object error = send(command, parameters).get("errorText");
        if (error != null) throw new IllegalStateException(parameters + ": " + error);
        await(() -> loads.get() > before, "the page to load");
        return this;
    }

    /** Returns a script's value, or its promise's, as maps, lists, strings, numbers and booleans. */
    public @Nullable Object evaluate(String script) {
        Map<?, ?> answer =
                send("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        Object thrown = Json.at(answer, "exceptionDetails", "exception");
        if (thrown != null) throw new IllegalStateException(script + " threw " + textOf(thrown));
        return Json.at(answer, "result", "value");
    }

    /** Waits until a script's value is truthy. */
    public Tab await(String condition) {
        await(() -> Boolean.TRUE.equals(evaluate("Promise.resolve(" + condition + ").then(Boolean)")), condition);
        return this;
    }

    /** Waits for the game's first frame, or throws a {@link TickworkException} with the message that the page shows. */
    public Tab awaitFirstFrame() {
        await("performance.getEntriesByName('first-frame').length || tickwork.failure");
        throwIfFailed();
        return this;
    }

    /** Waits for the run's last line, or throws a {@link TickworkException} with the message that the page shows. */
    public String awaitLastLine() {
        await("tickwork.lastLine !== null || tickwork.failure");
        throwIfFailed();
        return String.valueOf(evaluate("tickwork.lastLine"));
    }

    /** Waits for the game to fail, and returns the message that the page shows. */
    public String awaitFailure() {
        await("tickwork.lastLine !== null || tickwork.failure");
        if (evaluate("tickwork.failure") instanceof String message) return message;
        throw new IllegalStateException("The game ended without failing: " + evaluate("tickwork.lastLine"));
    }

    /** Waits for a line of the console that holds a text, or throws a {@link TickworkException} if the game fails. */
    public Tab awaitConsole(String text) {
        await(
                () -> {
                    throwIfFailed();
                    return console.stream().anyMatch(line -> line.contains(text));
                },
                text);
        return this;
    }

    private void throwIfFailed() {
        if (evaluate("tickwork.failure") instanceof String message) {
            throw new TickworkException(message + "\nThe console:\n" + String.join("\n", console));
        }
    }

    private void await(BooleanSupplier condition, String what) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > DevTools.PATIENCE.toNanos()
                    || Thread.currentThread().isInterrupted()) {
                throw new IllegalStateException(
                        "Gave up waiting for " + what + ". The console:\n" + String.join("\n", console));
            }
            pause();
        }
    }

    static void pause() {
        LockSupport.parkNanos(POLL_NANOS);
    }

    /** Returns what the page has logged, with uncaught exceptions. */
    public List<String> console() {
        return List.copyOf(console);
    }

    /** Returns every address that the tab has asked for. */
    public List<String> requests() {
        return List.copyOf(requests);
    }

    /** Presses or releases a key, named as {@code KeyboardEvent.code} does: {@code KeyA}, {@code ArrowLeft}, {@code Enter}. */
    public Tab key(String code, boolean down) {
        String typed =
                code.equals("Space") ? " " : code.matches("Key.|Digit.") ? code.substring(code.length() - 1) : "";
        String text = typed.toLowerCase(Locale.ROOT);
        send(
                "Input.dispatchKeyEvent",
                Map.of(
                        "type",
                        down ? "keyDown" : "keyUp",
                        "code",
                        code,
                        "key",
                        text.isEmpty() ? code : text,
                        "text",
                        text));
        return this;
    }

    /** Presses a key and releases it. */
    public Tab press(String code) {
        return key(code, true).key(code, false);
    }

    /** Moves the mouse to a place and clicks its left button. */
    public Tab click(double x, double y) {
        send("Input.dispatchMouseEvent", Map.of("type", "mouseMoved", "x", x, "y", y));
        for (String type : List.of("mousePressed", "mouseReleased")) {
            send("Input.dispatchMouseEvent", Map.of("type", type, "x", x, "y", y, "button", "left", "clickCount", 1));
        }
        return this;
    }

    /** Sets where the fingers are, as x then y for each. Further ones come down, and none at all lifts them. */
    public Tab touch(double... places) {
        List<Map<String, Object>> fingers = IntStream.range(0, places.length / 2)
                .mapToObj(i -> Map.<String, Object>of("id", i, "x", places[2 * i], "y", places[2 * i + 1]))
                .toList();
        send(
                "Input.dispatchTouchEvent",
                Map.of("type", fingers.isEmpty() ? "touchEnd" : "touchStart", "touchPoints", fingers));
        return this;
    }

    /** Returns a picture of the page, as a PNG file's bytes. */
    public byte[] screenshot() {
        return Base64.getDecoder()
                .decode(Objects.toString(
                        send("Page.captureScreenshot", Map.of()).get("data")));
    }

    @Override
    public void close() {
        tools.close();
        dispose.run();
    }
}
