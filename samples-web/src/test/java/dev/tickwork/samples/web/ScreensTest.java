package dev.tickwork.samples.web;

import static dev.tickwork.samples.web.ScreensProbe.FIELD_Y;
import static dev.tickwork.samples.web.ScreensProbe.SLOT_Y;
import static dev.tickwork.samples.web.ScreensProbe.slotX;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.web.build.internal.browser.Tab;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works the same screen in Chromium and in a real window, each at twice the game's size. */
@Tag("slow")
class ScreensTest {
    /** Types "Qé" on the screen's keyboard, moves the item, turns the volume down, switches the hints on, and ends. */
    private static final List<String> BY_PAD =
            List.of(("A DOWN LEFT_TRIGGER A RIGHT_TRIGGER UP LEFT A START DOWN LEFT A RIGHT A"
                            + " DOWN A LEFT DOWN DOWN DOWN A B DOWN A")
                    .split(" "));

    private static final List<String> PAD_RESULTS = List.of("name Qé", "moved 0 to 1", "volume 95, hints true");

    /** A browser's numbers for a pad's buttons. */
    private static final List<String> STANDARD_PAD =
            List.of("A B X Y - - LEFT_TRIGGER RIGHT_TRIGGER - START - - UP DOWN LEFT RIGHT".split(" "));

    private final List<Process> processes = new ArrayList<>();
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();
    private String display = "";

    @AfterEach
    void stopProcesses() throws InterruptedException {
        for (int i = processes.size() - 1; i >= 0; i--) {
            processes.get(i).destroy();
            processes.get(i).waitFor();
        }
    }

    private static Tab open(Tab tab) {
        return tab.resize(640, 360, 1)
                .go(TestSite.page("screensprobe", "scale=letterbox"))
                .awaitFirstFrame();
    }

    private static void mouse(Tab tab, String type, int x, int y) {
        int held = type.equals("mouseReleased") ? 0 : 1;
        tab.send(
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", 2 * x, "y", 2 * y, "button", "left", "buttons", held, "clickCount", 1));
        Frames.pass(tab);
    }

    @Test
    void inChromiumAnAccentedNameIsTypedAndAnItemDraggedByMouseAndFinger() {
        try (Tab tab = open(TestSite.newTab())) {
            tab.click(500, 300).awaitConsole("ready.");
            tab.click(240, 2 * FIELD_Y).await("document.activeElement.id === 'typing'");
            tab.send("Input.insertText", Map.of("text", "Zo"));
            tab.send("Input.imeSetComposition", Map.of("text", "¨", "selectionStart", 1, "selectionEnd", 1));
            Screenshots.of(Frames.pass(tab), "screens-composing");
            tab.send("Input.insertText", Map.of("text", "ë"));
            tab.press("Enter").awaitConsole("name Zoë.");

            mouse(tab, "mousePressed", slotX(0), SLOT_Y);
            mouse(tab, "mouseMoved", slotX(2), SLOT_Y);
            mouse(tab, "mouseReleased", slotX(2), SLOT_Y);
            Frames.pass(tab.awaitConsole("moved 0 to 2."));

            Frames.pass(tab.enableTouch().touch(2 * slotX(2), 2 * SLOT_Y));
            Frames.pass(tab.touch(2 * slotX(3), 2 * SLOT_Y)).touch().awaitConsole("moved 2 to 3.");
        }
    }

    /** Chromium cannot be given a pad, so this stands in for its list of them. */
    @Test
    void inChromiumAPadWorksTheWholeScreen() {
        Tab blank = TestSite.newTab().beforeEachPage("""
                window.pad = {connected: true, mapping: "standard", axes: [0, 0, 0, 0],
                  buttons: Array.from({length: 17}, () => ({value: 0}))};
                window.tap = -1;
                navigator.getGamepads = () => {
                  // A tap lasts for one reading, so that it cannot repeat however slow the frames are.
                  pad.buttons.forEach((button, number) => button.value = number === tap ? 1 : 0);
                  tap = -1;
                  return [pad];
                };""");
        try (Tab tab = open(blank)) {
            tab.evaluate("tap = 0");
            Frames.pass(tab.awaitConsole("ready."));
            for (String button : BY_PAD) {
                tab.evaluate("tap = " + STANDARD_PAD.indexOf(button));
                Frames.pass(tab.await("tap < 0"), 2);
            }
            PAD_RESULTS.forEach(result -> tab.awaitConsole(result + "."));
        }
    }

    @Test
    void inAWindowAPadWorksTheWholeScreenThenANameIsTypedAndAnItemDragged(@TempDir Path data) throws Exception {
        for (String program : List.of("Xvfb", "xdotool", "setxkbmap")) {
            boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
            assumeTrue(found || Boolean.getBoolean("tickwork.requireTools"), "apt install xvfb xdotool x11-xkb-utils");
        }
        display = ":"
                + start("Xvfb -displayfd 1 -screen 0 800x600x24 -nolisten tcp -noreset".split(" "))
                        .inputReader(UTF_8)
                        .readLine();
        Process game = start(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dfile.encoding=UTF-8",
                "-Dtickwork.data=" + data,
                "-cp",
                System.getProperty("java.class.path"),
                ScreensWindow.class.getName(),
                "--size",
                "640x360");
        new Thread(() -> game.inputReader(UTF_8).lines().forEach(lines::add)).start();
        await("ready");
        game.getOutputStream().write((String.join("\n", BY_PAD) + "\n").getBytes(UTF_8));
        game.getOutputStream().flush();
        for (String result : PAD_RESULTS) await(result);

        String window = run("xdotool search --name Screens");
        run("xdotool windowfocus " + window + " key Shift_L");
        run("setxkbmap fr");
        String point = " mousemove --window " + window + " ";
        // X's codes are places. In France these are Z, O, the dead diaeresis and E.
        run("xdotool" + point + "300 " + 2 * FIELD_Y
                + " click 1 key BackSpace BackSpace shift+25 32 shift+34 26 Return");
        await("name Zoë");
        run("xdotool" + point + 2 * slotX(1) + " " + 2 * SLOT_Y + " mousedown 1" + point + 2 * slotX(3) + " "
                + 2 * SLOT_Y + " mouseup 1");
        await("moved 1 to 3");
    }

    private Process start(String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(Map.of("DISPLAY", display, "LC_ALL", "C.UTF-8"));
        builder.environment().keySet().removeAll(List.of("XMODIFIERS", "WAYLAND_DISPLAY"));
        Process process = builder.start();
        processes.add(process);
        return process;
    }

    private String run(String line) throws IOException, InterruptedException {
        Process process = start(line.split(" "));
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(line).isZero();
        return output.strip();
    }

    private void await(String message) throws InterruptedException {
        String line;
        do {
            line = lines.poll(60, TimeUnit.SECONDS);
            assertThat(line).as("the message '%s'", message).isNotNull();
        } while (!line.startsWith("step got"));
        assertThat(line).isEqualTo("step got " + message + ".");
    }
}
