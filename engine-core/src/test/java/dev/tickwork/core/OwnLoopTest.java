package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.ReplayEvent.Kind;
import dev.tickwork.input.Key;
import dev.tickwork.time.ManualClock;
import dev.tickwork.time.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a program that owns the loop can see and send between frames. */
class OwnLoopTest {
    private final ManualClock clock = new ManualClock();

    static final class Inbox implements Game {
        final List<Integer> commands = new ArrayList<>();

        @Override
        public void step(Tick tick) {
            if (tick.seat(0).command() != 0) commands.add(tick.seat(0).command());
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private Engine start(boolean headless) {
        return Tickwork.game("Inbox", Inbox::new).start(clock, headless ? "--headless" : "--seed=1");
    }

    private void frames(Engine engine, int count) {
        for (int i = 0; i < count; i++) {
            clock.advance(1_000_000_000 / 60 + 1);
            engine.frame();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void viewShowsTheTickThatRan(boolean headless) {
        try (Engine engine = start(headless)) {
            frames(engine, 100);
            assertThat(engine.view().tick()).isEqualTo(100);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void devicesTellAfterAFrameWhatThatFrameSaw(boolean headless) {
        try (Engine engine = start(headless)) {
            for (int frame = 0; frame < 6; frame++) {
                // Two taps in a row, then none.
                boolean taps = frame % 3 < 2;
                engine.devices().button(Key.ENTER, taps, clock.nanos());
                engine.devices().button(Key.ENTER, false, clock.nanos());
                if (taps) engine.devices().pointer(frame + 1, 0);
                frames(engine, 1);
                assertThat(engine.devices().wasPressed(Key.ENTER)).isEqualTo(taps);
                assertThat(engine.devices().wasReleased(Key.ENTER)).isEqualTo(taps);
                assertThat(engine.devices().pointerMoved()).isEqualTo(taps);
                assertThat(engine.devices().lastPressed()).isEqualTo(taps ? Key.ENTER : null);
            }
        }
    }

    @Test
    void burstOfCommandsArrivesInOrderUpToTheLimitAndTheRestAreRefused() {
        try (Engine engine = start(true)) {
            for (int command = 1; command <= 1024; command++) engine.view().command(command);
            assertThat(engine.view().offerCommand(-1)).isFalse();
            frames(engine, 1);
            assertThat(engine.view().offerCommand(1025)).isTrue();
            frames(engine, 1100);
            assertThat(engine.simulation().scene(Inbox.class).commands)
                    .isEqualTo(IntStream.rangeClosed(1, 1025).boxed().toList());
        }
    }

    @Test
    void burstOfRequestsArrivesWhole() {
        try (Engine engine = start(false)) {
            for (int i = 0; i < 200; i++) engine.view().send(new ReplayEvent(Kind.STEP_FORWARD));
            engine.frame();
            assertThat(engine.simulation().tick()).isEqualTo(200);
            assertThat(engine.view().find(Timeline.class).isPaused()).isTrue();
        }
    }
}
