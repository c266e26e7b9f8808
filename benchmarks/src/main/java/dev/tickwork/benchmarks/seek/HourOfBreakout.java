package dev.tickwork.benchmarks.seek;

import dev.tickwork.core.Engine;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Devices;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Mouse;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Rng;
import dev.tickwork.samples.breakout.Breakout;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Records an hour of Breakout, played through the devices with a mouse that never rests, which is the input that packs
 * worst. It follows the autopilot with an unsteady hand, and starts again whenever the game ends.
 */
public final class HourOfBreakout {
    static final int TICKS = 60 * 60 * 60;

    /** Window pixels to a game pixel, as in a window of 1440 by 810. */
    private static final float SCALE = 3;

    private static final float TOP_SPEED = 5.5f; // px a tick
    private static final int CLICK_EVERY = 40;

    // The ordinals of Breakout's actions.
    private static final int LEFT = 0;
    private static final int RIGHT = 1;

    private HourOfBreakout() {}

    /** Writes the replay to the file named, and prints the run's last line. */
    public static void main(String[] args) {
        System.out.println(record(Path.of(args[0])));
    }

    static String record(Path file) {
        Rng hand = new Rng(1);
        InputFrame advice = new InputFrame();
        float x = 240;
        float y = 200;
        try (Engine engine = Breakout.game().start("--headless", "--ticks", "" + TICKS, "--record", file.toString())) {
            Devices devices = engine.devices();
            do {
                engine.simulation().autopilot(0, advice);
                float pull = TOP_SPEED * (advice.strength(RIGHT) - advice.strength(LEFT));
                x = Maths.clamp(x + pull + hand.nextFloat(-1, 1), 0, 480);
                y = Maths.clamp(y + hand.nextFloat(-1, 1), 150, 260);
                devices.pointer(Math.round(x * SCALE) / SCALE, Math.round(y * SCALE) / SCALE);
                boolean clicking = engine.simulation().tick() % CLICK_EVERY < 5;
                devices.button(
                        Mouse.LEFT,
                        clicking,
                        Objects.requireNonNull(engine.view().find(Wiring.class))
                                .clock()
                                .nanos());
            } while (engine.frame());
            return engine.finish();
        }
    }
}
