package dev.tickwork.samples.web.files;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.Saves;
import java.util.stream.Collectors;
import org.teavm.jso.JSBody;

/** A game that counts presses of Space and crashes on X. In a browser, {@code probe} tells what each frame found. */
public final class KeeperProbe implements Game {
    enum Action {
        COUNT,
        CRASH
    }

    private final String autosave;
    int presses;
    private int luck;

    private KeeperProbe(String autosave, int presses) {
        this.presses = presses;
        this.autosave = autosave;
    }

    public static void main(String[] args) {
        game().with(new Watcher()).run(args);
    }

    static Tickwork game() {
        return variant("Keeper", 0);
    }

    static Tickwork variant(String name, int pressesAtFirst) {
        return Tickwork.game(
                        name,
                        config -> new KeeperProbe(config.options().getOrDefault("--autosave", ""), pressesAtFirst))
                .size(320, 180)
                .option("--autosave", "A slot to save to and then delete, every ten ticks.")
                .bind(Action.COUNT, Key.SPACE)
                .bind(Action.CRASH, Key.X)
                .with(Rewind.whileHeld(Key.R));
    }

    @Override
    public void step(Tick tick) {
        luck ^= tick.random().nextInt(1000);
        if (tick.seat(0).pressed(Action.COUNT)) presses++;
        if (tick.seat(0).pressed(Action.CRASH)) throw new IllegalStateException("X after " + presses);
        if (!autosave.isEmpty() && tick.number() % 5 == 0) {
            tick.play(tick.number() % 10 == 0 ? Saves.delete(autosave) : Saves.save(autosave));
        }
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.rect(luck % 300, 20, 20, 20);
    }

    private static final class Watcher implements Extension {
        @Override
        public void open(Wiring wiring) {
            Run run = wiring.get(Run.class);
            View view = wiring.get(View.class);
            wiring.add((FrameListener) seconds -> publish(
                    (int) run.simulation().tick(),
                    run.simulation().scene(KeeperProbe.class).presses,
                    run.driver().isPlayback(),
                    Saves.of(view).slots().stream()
                            .map(Saves.Slot::name)
                            .sorted()
                            .collect(Collectors.joining(","))));
        }

        @JSBody(
                params = {"tick", "presses", "playback", "slots"},
                script = "globalThis.probe = { tick: tick, presses: presses, playback: !!playback, slots: slots };")
        private static native void publish(int tick, int presses, boolean playback, String slots);
    }
}
