package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class ControlTest {
    @Test
    void everyControlComesBackFromItsId() {
        assertThat(Controls.ALL).allMatch(control -> Control.parse(control.id()) == control);
        assertThat(Control.parse(" Key.Left_Shift\r")).isEqualTo(Key.LEFT_SHIFT);
    }

    // Players' settings files hold these ids: a control may be added, but none renamed.
    @Test
    void idsStayTheSame() {
        assertThat(List.of(Key.DIGIT_1.id(), Mouse.WHEEL_UP.id(), Pad.LEFT.id()))
                .containsExactly("key.digit_1", "mouse.wheel_up", "pad.left");
        List<String> added =
                List.of("mouse.back", "mouse.forward", "mouse.button_6", "mouse.button_7", "mouse.button_8");
        List<String> ids = Controls.ALL.stream().map(Control::id).sorted().toList();
        assertThat(ids).containsAll(added);
        assertThat(ids.stream().filter(id -> !added.contains(id)).toList().hashCode())
                .isEqualTo(-1297743812);
    }

    @Test
    void displayNamesAreReadableAndDistinct() {
        assertThat(Controls.ALL.stream().map(Control::displayName))
                .doesNotHaveDuplicates()
                .contains("Left Shift", "7", "Keypad 7", "F12", "Mouse Left", "Pad Stick Up");
    }

    @Test
    void unknownIdIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Control.parse("key.any"))
                .withMessageContaining("\"key.any\"");
    }
}
