package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InterceptorTest implements Interceptor {
    private enum Move {
        JUMP,
        RIGHT
    }

    private final Devices devices = new Devices();
    private final InputMapper mapper = new InputMapper(
            new Bindings().bind(0, Move.JUMP, Key.SPACE).bind(0, Move.RIGHT, Pad.STICK_RIGHT), devices, 1);
    private final List<String> heard = new ArrayList<>();
    private boolean wanting = true;

    InterceptorTest() {
        devices.intercept(this);
    }

    @Override
    public boolean wants(int pad, Control control) {
        return wanting;
    }

    @Override
    public void take(int pad, Control control, boolean down) {
        heard.add(pad + " " + control + " " + down);
    }

    private int level(int action) {
        InputFrame frame = new InputFrame();
        mapper.sample(0, 0, frame);
        return frame.level(action);
    }

    @Test
    void aTakenPressStaysHiddenUntilItsReleaseEvenThroughRepeats() {
        devices.button(Key.SPACE, true, 0);
        wanting = false;
        devices.button(Key.SPACE, true, 0);
        assertThat(level(0)).isZero();
        assertThat(devices.wasPressed(Key.SPACE)).isFalse();
        devices.focusLost(0);
        assertThat(heard).containsExactly("-1 SPACE true", "-1 SPACE false");
        devices.button(Key.SPACE, true, 0);
        assertThat(level(0)).isPositive();
    }

    @Test
    void whatTheGameAlreadyHoldsIsStillReleasedToIt() {
        wanting = false;
        devices.button(Key.SPACE, true, 0);
        assertThat(level(0)).isPositive();
        wanting = true;
        devices.button(Key.SPACE, true, 0);
        devices.button(Key.SPACE, false, 0);
        assertThat(level(0)).isZero();
        assertThat(heard).isEmpty();
    }

    @Test
    void aSlightTiltOfAWantedStickDoesNotReachTheGame() {
        devices.padSticks(0, 0.35f, 0, 0, 0, 0);
        assertThat(level(1)).isZero();
        wanting = false;
        devices.padSticks(0, 0.35f, 0, 0, 0, 0);
        assertThat(level(1)).isPositive();
    }
}
