package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class DevicesTest {
    private final Devices devices = new Devices();

    @Test
    void tapInsideAFrameIsSeenInThatFrameOnly() {
        devices.button(Key.ESCAPE, true, 0);
        devices.button(Key.ESCAPE, false, 0);
        assertThat(devices.isDown(Key.ESCAPE)).isFalse();
        assertThat(devices.wasPressed(Key.ESCAPE)).isTrue();
        assertThat(devices.wasReleased(Key.ESCAPE)).isTrue();
        assertThat(devices.lastPressed()).isEqualTo(Key.ESCAPE);
        devices.endFrame();
        assertThat(devices.wasPressed(Key.ESCAPE)).isFalse();
        assertThat(devices.wasReleased(Key.ESCAPE)).isFalse();
        assertThat(devices.lastPressed()).isNull();
    }

    @Test
    void menuHearsOnePadWhileAnotherHoldsTheSameControl() {
        devices.padSticks(0, 0, 1, 0, 0, 0);
        devices.endFrame();
        devices.padSticks(0, 0, 1, 0, 0, 0);
        assertThat(devices.wasPressed(Pad.STICK_DOWN)).isFalse();
        devices.padSticks(3, 0, 1, 0, 0, 0);
        assertThat(devices.wasPressed(Pad.STICK_DOWN)).isTrue();
    }

    @Test
    void losingFocusReleasesKeysAndMouseButNotPads() {
        devices.button(Key.LEFT, true, 0);
        devices.button(Mouse.LEFT, true, 0);
        devices.padButton(0, Pad.LEFT, true, 0);
        devices.focusLost(0);
        assertThat(Controls.ALL).filteredOn(devices::isDown).containsExactly(Pad.LEFT);
        assertThat(Controls.ALL).filteredOn(devices::wasReleased).containsExactly(Key.LEFT, Mouse.LEFT);
    }

    @Test
    void pointerMovesOnlyToANewFinitePlace() {
        devices.pointer(3, 4);
        assertThat(devices.pointerMoved()).isTrue();
        devices.endFrame();
        devices.pointer(3, 4);
        devices.pointer(Float.NaN, 9);
        devices.pointer(9, Float.POSITIVE_INFINITY);
        assertThat(devices.pointerMoved()).isFalse();
        assertThat(List.of(devices.pointerX(), devices.pointerY())).containsExactly(3f, 4f);
    }

    @Test
    void reportForTheWrongDeviceIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> devices.button(Pad.A, true, 0))
                .withMessageContaining("padButton");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> devices.padButton(16, Pad.A, true, 0))
                .withMessageContaining("0 to 15");
    }
}
