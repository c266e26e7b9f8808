package dev.tickwork.replay.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.RequestListener;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Control;
import dev.tickwork.input.Mouse;
import dev.tickwork.replay.internal.game.Hopper;
import dev.tickwork.time.ManualClock;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A run that a test drives a frame at a time, with a window that draws nothing unless the run is headless. */
public final class Rig implements AutoCloseable {
    private static final long TICK_NANOS = 1_000_000_000 / 60 + 1;

    final ManualClock clock = new ManualClock();
    final Engine engine;
    final Wiring wiring;
    final Screen screen;

    /** Stands in for the renderer, and notes what reaches the view. */
    public static final class Screen implements Extension, TickListener, EffectReceiver, RequestListener, Display {
        final List<Long> hashes = new ArrayList<>();
        final List<Long> soundedAt = new ArrayList<>();
        final List<ReplayEvent.Kind> events = new ArrayList<>();
        private Wiring wiring;

        @Override
        public int order() {
            return -10;
        }

        @Override
        public void open(Wiring opened) {
            wiring = opened;
            wiring.add(this);
        }

        @Override
        public void settled(Simulation confirmed) {
            hashes.add(confirmed.hash());
        }

        @Override
        public void receive(PlayedEffect cue) {
            if (cue.effect() instanceof Sound)
                soundedAt.add(wiring.get(Run.class).simulation().tick());
        }

        @Override
        public void request(ReplayEvent event) {
            events.add(event.kind());
        }

        @Override
        public boolean poll() {
            return true;
        }

        @Override
        public Canvas begin() {
            return blank(Canvas.class);
        }

        private <T> T blank(Class<T> type) {
            return type.cast(
                    Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
                        Class<?> result = method.getReturnType();
                        if (result == int.class) return 100;
                        if (result == float.class) return 1f;
                        if (result == View.class) return wiring.get(View.class);
                        return result == void.class ? null : result.isInstance(self) ? self : blank(result);
                    }));
        }

        @Override
        public int end() {
            return 0;
        }

        @Override
        public void present() {}

        @Override
        public int refreshRate() {
            return 60;
        }
    }

    Rig(Tickwork game, Object... args) {
        engine = game.start(clock, Stream.of(args).map(String::valueOf).toArray(String[]::new));
        wiring = engine.view().find(Wiring.class);
        screen = wiring.get(Screen.class);
    }

    /** Runs Hopper headless to its end and returns the last line. */
    static String run(Object... args) {
        try (Rig rig = new Rig(
                Hopper.game(),
                Stream.concat(Stream.of("--headless"), Stream.of(args)).toArray())) {
            return rig.toEnd();
        }
    }

    String toEnd() {
        while (frame()) {}
        return engine.finish();
    }

    boolean frame() {
        clock.advance(TICK_NANOS);
        return engine.frame();
    }

    Rig frames(int count) {
        for (int i = 0; i < count; i++) frame();
        return this;
    }

    /** Runs frames until the window has gone on to its next run, and returns why the one before ended. */
    Ending toNextRun() {
        Simulation shown = engine.simulation();
        long deadline = System.nanoTime() + 60_000_000_000L;
        while (engine.simulation() == shown) {
            if (!frame() || System.nanoTime() > deadline) throw new AssertionError("No further run began");
        }
        return engine.view().lastEnding();
    }

    Rig start(Options options) {
        engine.view().startRun(options);
        toNextRun();
        return this;
    }

    Rig key(Control control, boolean down) {
        engine.devices().button(control, down, clock.nanos());
        return this;
    }

    Rig tap(Control control) {
        return key(control, true).key(control, false).frames(1);
    }

    Rig click(float x, float y) {
        engine.devices().pointer(x, y);
        return tap(Mouse.LEFT);
    }

    long tick() {
        return engine.simulation().tick();
    }

    long hash() {
        return engine.simulation().hash();
    }

    Hopper hopper() {
        return engine.simulation().scene(Hopper.class);
    }

    @Override
    public void close() {
        engine.close();
    }
}
