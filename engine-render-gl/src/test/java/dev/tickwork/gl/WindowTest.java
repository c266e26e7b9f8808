package dev.tickwork.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.gl.internal.window.KeyboardAndMouse;
import dev.tickwork.input.Key;
import java.awt.Rectangle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowTest {
    private final List<Process> processes = new ArrayList<>();
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final List<String> seen = new ArrayList<>();
    private String display = "";

    @TempDir
    Path folder;

    @AfterEach
    void stopProcesses() {
        processes.forEach(Process::destroy);
    }

    private Process start(ProcessBuilder command) throws Exception {
        command.environment().put("DISPLAY", display);
        Process process = command.start();
        processes.add(process);
        return process;
    }

    private String xdotool(String arguments) throws Exception {
        Process process = start(new ProcessBuilder(("xdotool " + arguments).split(" ")));
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as("xdotool " + arguments).isZero();
        return output.strip();
    }

    private void await(String wanted) throws InterruptedException {
        String line;
        do {
            line = lines.poll(30, TimeUnit.SECONDS);
            assertThat(line).as("a line with '%s' after %s", wanted, seen).isNotNull();
            seen.add(line);
        } while (!line.contains(wanted));
    }

    private Process startGame(List<String> jvmOptions, String... args) throws Exception {
        Tools.needOpenGl();
        Tools.needProgram("Xvfb", "xvfb");
        Tools.needProgram("xdotool", "xdotool");
        Process server = start(new ProcessBuilder("Xvfb -displayfd 1 -screen 0 800x600x24 -nolisten tcp".split(" "))
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        display = ":" + Objects.requireNonNull(server.inputReader(UTF_8).readLine(), "Xvfb did not start");
        Process game = start(Tools.probe(jvmOptions, args));
        new Thread(() -> game.inputReader(UTF_8).lines().forEach(lines::add)).start();
        return game;
    }

    @Test
    void losingTheFocusLetsGoOfKeysAndClosingEndsTheRunWithItsFiles() throws Exception {
        Path shot = folder.resolve("shot.png");
        Process game = startGame(List.of("-Dgreets=true"), "--screenshot", shot.toString());
        await("ticking");
        String window = xdotool("search --name Probe");
        xdotool("mousemove 0 0 windowfocus " + window + " keydown space");
        await("JUMP at");
        xdotool("windowfocus " + xdotool("search --maxdepth 0 --name .*"));
        await("let go of JUMP");

        CloseButton.press(display, Long.parseLong(window));
        await("scene=ProbeGame");
        assertThat(game.waitFor()).isZero();
        assertThat(Picture.read(shot).colours()).containsExactly(0x204060);
    }

    @Test
    void realKeysClicksResizesAndEditsReachARealWindow() throws Exception {
        Path art = folder.resolve("art.png");
        Path shot = folder.resolve("shot.png");
        Picture.opaque(4, 4, (x, y) -> 0xFF0000).save(art);
        Process game = startGame(List.of("-Dart=" + art), "--screenshot", shot.toString());

        await("640x360 LETTERBOX scale=4.0 corner=ff0000");
        String window = xdotool("search --name Probe");
        xdotool("windowfocus " + window + " key space");
        await("JUMP");
        xdotool("mousemove --window " + window + " 402 202 click 1 click 4");
        await("FIRE at 100,50");
        await("ZOOM at 100,50");

        xdotool("windowmove " + window + " 0 0 windowsize " + window + " 400 425");
        await("400x425 LETTERBOX scale=2.5 corner=ff0000");
        xdotool("mousemove --window " + window + " 26 151 click 1");
        await("FIRE at 10,20");
        xdotool("key F10");
        await("400x425 PIXEL scale=2.0 corner=ff0000");
        xdotool("mousemove --window " + window + " 101 203 click 1");
        await("FIRE at 30,40");

        xdotool("key F11");
        await("800x600 PIXEL scale=5.0");
        xdotool("key alt+Return");
        await("400x425 PIXEL scale=2.0");

        Files.writeString(art, "half saved");
        Thread.sleep(700);
        Picture.opaque(9, 9, (x, y) -> 0x00FF00).save(art);
        await("corner=00ff00");

        xdotool("key q");
        await("garbage 0");
        assertThat(game.waitFor()).isZero();
        assertThat(seen)
                .as("Alt+Enter is not the game's Enter")
                .filteredOn(line -> line.startsWith("JUMP"))
                .hasSize(1);
        assertThat(seen)
                .as("the old picture stays while its file is broken")
                .noneMatch(line -> line.contains("corner=204060"));
        Picture last = Picture.read(shot);
        assertThat(last.ink()).isEqualTo(new Rectangle(40, 122, 320, 180));
        assertThat(last.rgb(40 + 17, 122)).isEqualTo(0x00FF00);
    }

    @Test
    void everyKeyHasItsOwnCode() {
        Key[] keys = KeyboardAndMouse.keysByCode();
        assertThat(Arrays.stream(keys).filter(Objects::nonNull)).containsExactlyInAnyOrder(Key.values());
        assertThat(keys[GLFW_KEY_7]).isEqualTo(Key.DIGIT_7);
    }
}
