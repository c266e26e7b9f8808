package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPosCallback;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.net.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Windows keeps a program inside glfwPollEvents while the player holds the title bar. Here a callback does that. */
class HeldWindowTest {
    static final class Counter implements Game {
        private static final Set<String> PAINTERS = ConcurrentHashMap.newKeySet();
        long sum;

        @Override
        public void step(Tick tick) {
            sum += tick.random().nextInt(100);
        }

        @Override
        public void draw(Canvas canvas) {
            PAINTERS.add(Thread.currentThread().getName());
        }

        /** Hosts in a window, and stays inside one poll while a guest joins and plays half the match. */
        public static void main(String[] args) {
            Tickwork game = Tickwork.game("Counter", Counter::new).seats(2);
            try (Engine host = game.start("--host", "0", "--players", "2", "--ticks", "60")) {
                String address = "127.0.0.1:" + Match.of(host).port();
                CompletableFuture<Void> halfPlayed = new CompletableFuture<>();
                Thread guest = new Thread(() -> {
                    try (Engine engine = game.start("--headless", "--join", address)) {
                        while (engine.frame()) {
                            if (Match.of(engine).confirmedTick() >= 30) halfPlayed.complete(null);
                            engine.awaitNextFrame();
                        }
                        System.out.println("guest " + engine.finish());
                    } finally {
                        halfPlayed.complete(null);
                    }
                });
                long window = glfwGetCurrentContext();
                glfwSetWindowPosCallback(window, (source, x, y) -> {
                    if (!halfPlayed.isDone()) guest.start();
                    halfPlayed.join();
                });
                glfwSetWindowPos(window, 7, 7);
                while (host.frame()) host.awaitNextFrame();
                System.out.println("host " + host.finish());
                System.out.println("drawn by " + PAINTERS);
            }
        }
    }

    @Test
    void guestJoinsAndPlaysWhileTheHostsPollBlocks(@TempDir Path folder) throws IOException, InterruptedException {
        boolean mayLackTools = !Boolean.getBoolean("tickwork.requireTools");
        assumeFalse(mayLackTools && !Files.isExecutable(Path.of("/usr/bin/Xvfb")), "Needs Xvfb: apt install xvfb");
        Process server = new ProcessBuilder("Xvfb -displayfd 1 -screen 0 800x600x24 -nolisten tcp".split(" "))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        Path output = folder.resolve("output");
        try {
            ProcessBuilder command = new ProcessBuilder(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-Dtickwork.data=" + folder,
                    "-cp",
                    System.getProperty("java.class.path"),
                    Counter.class.getName());
            command.environment().put("DISPLAY", ":" + server.inputReader().readLine());
            Process match = command.redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            match.waitFor(60, TimeUnit.SECONDS);
            match.destroyForcibly();
        } finally {
            server.destroy();
        }
        List<String> lines = Files.readAllLines(output);
        assumeFalse(mayLackTools && lines.stream().anyMatch(line -> line.contains(": OpenGL ")), lines::toString);
        assertThat(lines).contains("drawn by [main]");
        List<String> outcomes = lines.stream()
                .filter(line -> line.matches("(host|guest) ticks=60 hash=.*"))
                .map(line -> line.split(" ")[2])
                .toList();
        assertThat(outcomes).as("%s", lines).hasSize(2).containsOnly(outcomes.get(0));
    }
}
