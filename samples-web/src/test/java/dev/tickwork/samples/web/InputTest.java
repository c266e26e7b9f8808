package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.web.build.internal.browser.Tab;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class InputTest {
    private static final int ALT = 1;
    private static final int CONTROL = 2;
    /** How far down the picture the pause menu's Quit is. Stepping there would depend on time, since a held key repeats. */
    private static final double QUIT_ROW = 0.736;

    /** The picture is 640x360, with a bar of 20 above it and another below. */
    private static Tab openProbe(Tab tab) {
        return tab.resize(640, 400, 1)
                .go(TestSite.page("inputprobe", "scale=letterbox"))
                .awaitFirstFrame();
    }

    private static Tab started(Tab tab) {
        return openProbe(tab).click(320, 200).await("window.seen");
    }

    private static Tab awaitHeld(Tab tab, String actions) {
        return tab.await("seen.held === '" + actions + "'");
    }

    /** Presses a key that a layout labels {@code letter}, and returns whether the page kept it from the browser. */
    private static boolean isTaken(Tab tab, String code, String letter, int modifiers) {
        tab.evaluate("addEventListener('keydown', event => window.taken = event.defaultPrevented, {once: true})");
        for (String type : List.of("rawKeyDown", "keyUp")) {
            tab.send(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "code", code, "key", letter, "modifiers", modifiers));
        }
        return (Boolean) tab.evaluate("taken");
    }

    private static Object pressesSoFar(Tab tab) {
        return tab.await("seen.tick > " + tab.evaluate("seen.tick + 3")).evaluate("seen.presses.trim()");
    }

    /** Returns the middle of an on-screen control, moved by shares of its size. */
    private static double[] place(Tab tab, String label, double right, double down) {
        List<?> box = (List<?>) tab.evaluate("""
                (box => [box.x, box.y, box.width, box.height])(
                  Array.from(document.querySelectorAll("#touch .button, #touch .stick"))
                    .find(control => control.textContent === "%s").getBoundingClientRect())""".formatted(label));
        double[] sides =
                box.stream().mapToDouble(side -> ((Number) side).doubleValue()).toArray();
        return new double[] {sides[0] + sides[2] * (0.5 + right), sides[1] + sides[3] * (0.5 + down)};
    }

    private static Object touchLabels(Tab tab) {
        return tab.evaluate("Array.from(document.querySelectorAll('#touch .button'), button => button.textContent)");
    }

    @Test
    void theGameWaitsForAClickWhichItDoesNotSee() {
        try (Tab tab = openProbe(TestSite.newTab())) {
            assertThat(Frames.pass(tab, 10).evaluate("window.seen")).isNull();
            assertThat(tab.evaluate("document.body.innerText")).asString().contains("Click to play");

            tab.click(320, 200).await("window.seen");
            assertThat(pressesSoFar(tab)).isEqualTo("");
            assertThat(tab.evaluate("document.body.innerText")).asString().doesNotContain("Click to play");
            assertThat(touchLabels(tab)).isEqualTo(List.of());
        }
    }

    @Test
    void keysGoByTheirPlaceAndTheBrowserKeepsItsShortcuts() {
        try (Tab tab = started(TestSite.newTab())) {
            assertThat(isTaken(tab, "KeyD", "d", CONTROL)).isFalse();
            assertThat(isTaken(tab, "KeyD", "d", ALT)).isFalse();
            assertThat(isTaken(tab, "F5", "F5", CONTROL)).isFalse();
            assertThat(isTaken(tab, "F12", "F12", 0)).isFalse();
            assertThat(isTaken(tab, "KeyQ", "a", 0)).isFalse();
            assertThat(isTaken(tab, "ArrowDown", "ArrowDown", 0)).isTrue();
            assertThat(pressesSoFar(tab)).isEqualTo("");

            assertThat(isTaken(tab, "KeyA", "q", 0)).isTrue();
            assertThat(isTaken(tab, "Space", " ", 0)).isTrue();
            assertThat(isTaken(tab, "Tab", "Tab", 0)).isTrue();
            assertThat(pressesSoFar(tab)).isEqualTo("LEFT JUMP OPEN_MAP");

            awaitHeld(tab.key("KeyD", true).key("Space", true), "RIGHT JUMP");
            tab.evaluate("dispatchEvent(new Event('blur'))");
            awaitHeld(tab, "");
        }
    }

    @Test
    @Tag("slow")
    void theMouseIsInGamePixelsAndItsReleaseIsSeenOutsideThePage() {
        try (Tab tab = started(TestSite.newTab())) {
            tab.resize(640, 400, 2);
            Frames.pass(tab).click(100, 120).await("seen.x === 50 && seen.y === 50 && seen.presses === ' CLICK'");

            Map<String, Object> right = Map.of("button", "right", "clickCount", 1, "y", 120);
            tab.send("Input.dispatchMouseEvent", with(right, Map.of("type", "mousePressed", "x", 100, "buttons", 2)));
            awaitHeld(tab, "ZOOM");
            tab.send("Input.dispatchMouseEvent", with(right, Map.of("type", "mouseReleased", "x", 900)));
            awaitHeld(tab, "");

            tab.send(
                    "Input.dispatchMouseEvent",
                    Map.of("type", "mouseWheel", "x", 9, "y", 99, "deltaX", 0, "deltaY", -240));
            tab.await("seen.presses.startsWith(' CLICK ZOOM ZOOM')");
        }
    }

    private static Map<String, Object> with(Map<String, Object> first, Map<String, Object> second) {
        Map<String, Object> both = new HashMap<>(first);
        both.putAll(second);
        return both;
    }

    /** Chromium cannot be given a pad, so this stands in for its list of them. */
    @Test
    @Tag("slow")
    void aGamepadStartsAndPlaysTheGameUntilItIsUnplugged() {
        Tab blank = TestSite.newTab().beforeEachPage("""
                window.pad = {connected: true, mapping: "standard", axes: [0, 0, 0, 0],
                  buttons: Array.from({length: 17}, () => ({value: 0}))};
                navigator.getGamepads = () => [null, pad];""");
        try (Tab tab = openProbe(blank)) {
            tab.evaluate("pad.buttons[0].value = 1");
            tab.await("window.seen").evaluate("pad.buttons[0].value = 0; pad.buttons[7].value = 1; pad.axes[0] = -0.8");
            awaitHeld(tab, "LEFT ZOOM").await("Math.abs(seen.axis + 0.75) < 0.02");
            tab.evaluate("pad = null");
            awaitHeld(tab, "");
        }
    }

    @Test
    void aPhoneGetsAStickAndButtonsFromTheBindings() {
        try (Tab tab = openProbe(TestSite.newTab().enableTouch())) {
            tab.touch(320, 200).touch().await("window.seen");
            assertThat(touchLabels(tab)).isEqualTo(List.of("Jump", "Open map", "Zoom", "Menu"));

            double[] stick = place(tab, "", 0.45, 0);
            double[] jump = place(tab, "Jump", 0, 0);
            awaitHeld(tab.touch(stick).touch(stick[0], stick[1], jump[0], jump[1]), "RIGHT JUMP");
            awaitHeld(tab.touch(1, stick[1], jump[0], jump[1]), "LEFT JUMP");
            awaitHeld(tab.touch(), "");

            awaitHeld(tab.touch(300, 120), "CLICK").await("seen.x === 150 && seen.y === 50");
            awaitHeld(tab.touch(), "");

            awaitHeld(tab.key("KeyA", true), "LEFT");
            assertThat(touchLabels(tab)).isEqualTo(List.of());
        }
    }

    @Test
    @Tag("slow")
    void aHiddenTabStopsPlayAndLetsGoOfTheKeys() {
        try (Tab tab = started(TestSite.newTab())) {
            awaitHeld(tab.key("KeyA", true), "LEFT");
            tab.send("Emulation.setFocusEmulationEnabled", Map.of("enabled", false));
            Object window = tab.send("Browser.getWindowForTarget", Map.of()).get("windowId");
            tab.send(
                    "Browser.setWindowBounds",
                    Map.of("windowId", window, "bounds", Map.of("windowState", "minimized")));
            Object tick = tab.await("document.hidden").evaluate("seen.tick");
            tab.evaluate("new Promise(done => setTimeout(done, 200))");
            assertThat(tab.evaluate("seen.tick")).isEqualTo(tick);

            tab.send("Browser.setWindowBounds", Map.of("windowId", window, "bounds", Map.of("windowState", "normal")));
            assertThat(tab.await("seen.tick > " + tick).evaluate("seen.held")).isEqualTo("");
        }
    }

    @Test
    @Tag("slow")
    void altEnterTogglesFullscreenEvenAfterThePlayerHasLeftIt() {
        try (Tab tab = started(TestSite.newTab())) {
            isTaken(tab, "Enter", "Enter", ALT);
            tab.await("document.fullscreenElement").evaluate("document.exitFullscreen()");
            assertThat(Frames.pass(tab).evaluate("document.fullscreenElement === null"))
                    .isEqualTo(true);

            isTaken(tab, "Enter", "Enter", ALT);
            Frames.pass(tab.await("document.fullscreenElement"));
            isTaken(tab, "Enter", "Enter", ALT);
            tab.await("!document.fullscreenElement");
        }
    }

    @Test
    void keysStartBreakoutAndQuitItFromThePauseMenu() {
        try (Tab tab = TestSite.newTab().resize(960, 540, 1).go(TestSite.page("breakout", "seed=1"))) {
            Screenshots.of(tab.awaitFirstFrame(), "desktop-cover");
            Frames.pass(tab.press("Enter"), 6);
            Frames.pass(tab.press("Escape")).click(960 / 2.0, 540 * QUIT_ROW);

            assertThat(tab.awaitLastLine()).contains("scene=Level1");
            tab.await("document.body.innerText.includes('Play again')");
        }
    }

    @Test
    @Tag("slow")
    void touchesStartBreakoutAndQuitItFromThePauseMenu() {
        try (Tab tab = TestSite.newTab().enableTouch().resize(390, 750, 2).go(TestSite.page("breakout", "seed=1"))) {
            Screenshots.of(tab.awaitFirstFrame(), "phone-cover");
            tab.touch(200, 200).touch().await("!tickwork.awaitsPlayer");
            Frames.pass(Frames.pass(tab).touch(place(tab, "Fire", 0, 0)).touch(), 6);
            Screenshots.of(tab, "phone-upright");

            Frames.pass(tab.resize(750, 390, 2));
            Screenshots.of(tab, "phone-sideways");
            Frames.pass(tab.touch(place(tab, "Menu", 0, 0)).touch());
            Screenshots.of(tab, "phone-menu");
            tab.touch(750 / 2.0, 390 * QUIT_ROW).touch();

            assertThat(tab.awaitLastLine()).contains("scene=Level1");
        }
    }
}
