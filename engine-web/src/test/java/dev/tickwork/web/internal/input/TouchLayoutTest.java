package dev.tickwork.web.internal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.spi.Hotkey;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.web.internal.input.TouchLayout.Button;
import java.util.List;
import org.junit.jupiter.api.Test;

class TouchLayoutTest {
    private enum Action {
        LEFT,
        RIGHT,
        AIM_LEFT,
        AIM_RIGHT,
        JUMP,
        ACCEPT,
        HIGH_JUMP,
        FIRE
    }

    private final Bindings bindings = new Bindings();

    private TouchLayout layout() {
        return TouchLayout.of(bindings, List.of(new Hotkey("Menu", List.of(Key.ESCAPE, Pad.START))));
    }

    @Test
    void anActionIsOfferedOnceThroughThePadIfItCanBe() {
        bindings.bind(0, Action.LEFT, Key.LEFT, Key.A, Pad.LEFT, Pad.STICK_LEFT)
                .bind(0, Action.RIGHT, Key.RIGHT, Key.D, Pad.RIGHT, Pad.STICK_RIGHT)
                .bind(0, Action.JUMP, Key.Z, Pad.A)
                .bind(0, Action.ACCEPT, Key.ENTER, Pad.A)
                .chord(0, Action.HIGH_JUMP, Chord.of(Pad.STICK_UP, Pad.A))
                .bind(0, Action.FIRE, Mouse.LEFT);

        assertThat(layout().sticks()).containsExactly(TouchLayout.LEFT_STICK);
        assertThat(layout().buttons()).containsExactly(new Button("Jump", List.of(Pad.A)));
        assertThat(layout().hotkeys()).containsExactly(new Button("Menu", List.of(Pad.START)));
    }

    @Test
    void aGameWithOnlyKeysGetsSticksTooAndAButtonForAChord() {
        bindings.bind(0, Action.LEFT, Key.A)
                .bind(0, Action.RIGHT, Key.D)
                .bind(0, Action.AIM_LEFT, Key.LEFT)
                .bind(0, Action.AIM_RIGHT, Key.RIGHT)
                .chord(0, Action.HIGH_JUMP, Chord.of(Key.X, Key.Z))
                .bind(1, Action.FIRE, Key.I);

        assertThat(layout().sticks()).extracting(stick -> stick.get(0)).containsExactly(Key.A, Key.LEFT);
        assertThat(layout().buttons()).containsExactly(new Button("High jump", List.of(Key.X, Key.Z)));
    }

    @Test
    void aDirectionWithNoOppositeIsAButton() {
        bindings.bind(0, Action.JUMP, Key.UP).bind(0, Action.FIRE, Key.A);

        assertThat(layout().sticks()).isEmpty();
        assertThat(layout().buttons()).extracting(Button::label).containsExactly("Jump", "Fire");
    }
}
