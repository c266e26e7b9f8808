package dev.tickwork.samples.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwork.core.Engine;
import dev.tickwork.input.Pad;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** Shows {@link ScreensProbe} in a window. An X server cannot be given a pad, so its buttons are read from the input. */
final class ScreensWindow {
    private static final int FRAMES_PER_PRESS = 3;

    private ScreensWindow() {}

    public static void main(String[] args) throws IOException {
        BufferedReader buttons = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (Engine engine = ScreensProbe.game().start(args)) {
            for (int frame = 0; engine.frame(); frame++) {
                if (frame % FRAMES_PER_PRESS == 0 && buttons.ready()) {
                    Pad button = Pad.valueOf(buttons.readLine());
                    engine.devices().padButton(0, button, true, 0);
                    engine.devices().padButton(0, button, false, 0);
                }
                engine.awaitNextFrame();
            }
        }
    }
}
