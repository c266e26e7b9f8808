package dev.tickwork.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Types into a real window. Keys are given by X's codes, which are places: 25 is a US keyboard's W. */
@Tag("slow")
class TypingTest {
    private final List<Process> processes = new ArrayList<>();
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private final List<String> seen = new ArrayList<>();
    private String display = "";

    @BeforeEach
    void openWindow() throws Exception {
        Tools.needOpenGl();
        Tools.needProgram("Xvfb", "xvfb");
        Tools.needProgram("xdotool", "xdotool");
        Tools.needProgram("xclip", "xclip");
        Tools.needProgram("setxkbmap", "x11-xkb-utils");
        Process server = start(command("Xvfb -displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset"));
        display = ":" + Objects.requireNonNull(server.inputReader(UTF_8).readLine(), "Xvfb did not start");
        Process game = start(Tools.probe(Typist.class, List.of(), "--size", "320x180"));
        new Thread(() -> game.inputReader(UTF_8).lines().forEach(lines::add)).start();
        await("W=W M=;");
        String window = run("xdotool search --name Typist");
        run("xdotool windowfocus " + window + " mousemove --window " + window + " 9 9 key Shift_L");
    }

    @AfterEach
    void stopProcesses() {
        processes.forEach(Process::destroy);
    }

    private static ProcessBuilder command(String line) {
        return new ProcessBuilder(line.split(" ")).redirectError(ProcessBuilder.Redirect.DISCARD);
    }

    private Process start(ProcessBuilder command) throws Exception {
        command.environment().put("DISPLAY", display);
        command.environment().put("LC_ALL", "C.UTF-8");
        command.environment().remove("XMODIFIERS");
        Process process = command.start();
        processes.add(process);
        return process;
    }

    private String run(String line) throws Exception {
        Process process = start(command(line));
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(line).isZero();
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

    @Test
    void frenchKeysAreNamedAndTypedAsPrintedButBoundByPlace() throws Exception {
        run("setxkbmap fr");
        await("W=Z M=M");
        run("xdotool key 25");
        await("pressed UP");

        run("xdotool key F1");
        await("field=true at=20,40");
        // The dead circumflex, E, the é key, and Control with the key that is printed A.
        run("xdotool key 34 26 11 BackSpace shift+Left keydown Control_L key 24 keyup Control_L");
        await("typed=zêé<BACKSPACE><+LEFT><SELECT_ALL>.");
        run("xdotool keydown Delete");
        await("<DELETE><DELETE><DELETE>");
    }

    @Test
    void sideButtonsClipboardAndCompositionReachTheGame() throws Exception {
        run("xdotool click 8");
        await("pressed BACK");
        run("xdotool click 9");
        await("pressed FORWARD");
        run("xdotool click 5 click 5 click 4");
        await("wheel=1.0");

        run("xdotool key F1");
        await("field=true");
        run("xdotool key ctrl+x");
        await("typed=<CUT>.");
        assertThat(run("xclip -o -selection clipboard")).isEqualTo("sélection");
        Process owner = start(command("xclip -quiet -selection clipboard"));
        try (var input = owner.getOutputStream()) {
            input.write("Zoë 😀".getBytes(UTF_8));
        }
        while (!run("xclip -o -selection clipboard").startsWith("Zo")) {
            assertThat(owner.isAlive()).isTrue();
        }
        run("xdotool key ctrl+v F2");
        await("composing=𠮷のや@3 typed=<CUT>Zoë 😀.");
        // This Backspace is the input method's, and the click ends the composition.
        run("xdotool key BackSpace click 3");
        await("composing=@0 typed=<CUT>Zoë 😀.");

        run("xdotool key F1");
        await("field=false");
        run("xdotool key F2 key w");
        await("pressed UP");
        assertThat(seen).noneMatch(line -> line.contains("field=false") && line.contains("𠮷"));
    }
}
