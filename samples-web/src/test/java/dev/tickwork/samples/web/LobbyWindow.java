package dev.tickwork.samples.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** {@link LobbyProbe} in a real window, on an X server of its own, which gets real keys and clicks from xdotool. */
final class LobbyWindow implements AutoCloseable {
    private static final String DRAWN = "drawn";
    private static final long FRAME_MILLIS = 30;

    private final List<Process> processes = new ArrayList<>();
    private final BlockingQueue<String> frames = new LinkedBlockingQueue<>();
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private String display = "";
    private String window;

    public static void main(String[] args) throws InterruptedException {
        try (Engine engine = LobbyProbe.game().start(args)) {
            while (engine.frame()) {
                System.out.println(DRAWN);
                Thread.sleep(FRAME_MILLIS); // Three machines share this one's cores.
            }
            System.out.println(engine.finish());
        }
    }

    LobbyWindow(Path data, String hub) throws IOException {
        display = ":"
                + start("Xvfb -displayfd 1 -screen 0 320x180x24 -nolisten tcp -noreset".split(" "))
                        .inputReader(UTF_8)
                        .readLine();
        Process game = start(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dtickwork.data=" + data,
                "-cp",
                System.getProperty("java.class.path"),
                LobbyWindow.class.getName(),
                "--size=320x180",
                "--use-hub=" + hub);
        new Thread(() -> game.inputReader(UTF_8)
                        .lines()
                        .forEach(line -> (line.equals(DRAWN) ? frames : lines).add(line)))
                .start();
    }

    /** Presses keys by their X names, and lets the game draw after each. */
    LobbyWindow press(String... keys) throws IOException, InterruptedException {
        for (String key : keys) act("key " + key);
        return this;
    }

    LobbyWindow type(String text) throws IOException, InterruptedException {
        return act("type " + text);
    }

    LobbyWindow click(int x, int y) throws IOException, InterruptedException {
        return act("mousemove --window " + window() + " " + x + " " + y).act("click 1");
    }

    /** Presses a key after which there may be no more frames. */
    void pressLast(String key) throws IOException, InterruptedException {
        xdotool("key " + key);
    }

    /** Waits for a line that starts in some way, and returns it. */
    String await(String start) throws InterruptedException {
        String line;
        do {
            line = next(lines, start);
        } while (!line.startsWith(start));
        return line;
    }

    private String window() throws IOException, InterruptedException {
        if (window == null) {
            next(frames, "the first frame");
            window = xdotool("search --name Lobby");
            xdotool("windowfocus " + window);
        }
        return window;
    }

    private LobbyWindow act(String command) throws IOException, InterruptedException {
        window();
        xdotool(command);
        frames.clear();
        for (int i = 0; i < 4; i++) next(frames, "a frame after " + command);
        return this;
    }

    private static String next(BlockingQueue<String> queue, String what) throws InterruptedException {
        String line = queue.poll(60, TimeUnit.SECONDS);
        assertThat(line).as(what).isNotNull();
        return line;
    }

    private String xdotool(String command) throws IOException, InterruptedException {
        Process process = start(("xdotool " + command).split(" "));
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(command).isZero();
        return output.strip();
    }

    private Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(Map.of("DISPLAY", display, "LC_ALL", "C.UTF-8"));
        builder.environment().keySet().removeAll(List.of("XMODIFIERS", "WAYLAND_DISPLAY"));
        Process process = builder.start();
        processes.add(process);
        return process;
    }

    @Override
    public void close() {
        for (int i = processes.size() - 1; i >= 0; i--) {
            processes.get(i).destroy();
            processes.get(i).onExit().join();
        }
    }
}
