package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickwork.input.Rig.Move;
import org.junit.jupiter.api.Test;

class BindingsTest {
    private final Bindings bindings =
            new Bindings().bind(0, Move.JUMP, Key.W, Pad.A).bind(1, Move.JUMP, Key.UP, Pad.A);

    @Test
    void listsEveryActionOnceOneIsBound() {
        assertThat(new Bindings().actions()).isEmpty();
        assertThat(bindings.actions()).containsExactly(Move.values());
    }

    @Test
    void seatHasItsOwnKeysAndTheSharedPadControls() {
        assertThat(bindings.controls(0, Move.JUMP)).containsExactly(Key.W, Pad.A);
        assertThat(bindings.controls(1, Move.JUMP)).containsExactly(Pad.A, Key.UP);
        assertThat(bindings.controls(0, Move.FIRE)).isEmpty();
    }

    @Test
    void partsOfAChordCountAsBound() {
        Chord chord = Chord.of(Key.Q, Key.E);
        bindings.chord(1, Move.FIRE, chord);
        assertThat(Controls.ALL).filteredOn(bindings::isBound).containsOnly(Key.W, Key.UP, Pad.A, Key.Q, Key.E);
        assertThat(bindings.chords(1, Move.FIRE)).containsExactly(chord);
        assertThat(bindings.chords(0, Move.FIRE)).isEmpty();
    }

    @Test
    void rebindingLeavesChordsOtherSeatsKeysAndCopiesAlone() {
        Bindings defaults = bindings.chord(0, Move.JUMP, Chord.of(Key.Q, Key.E)).copy();
        bindings.rebind(0, Move.JUMP, Mouse.LEFT, Pad.B);
        assertThat(bindings.controls(0, Move.JUMP)).containsExactly(Mouse.LEFT, Pad.B);
        assertThat(bindings.controls(1, Move.JUMP)).containsExactly(Key.UP, Pad.B);
        assertThat(bindings.chords(0, Move.JUMP)).hasSize(1);
        bindings.copyFrom(defaults);
        assertThat(bindings.controls(0, Move.JUMP)).containsExactly(Key.W, Pad.A);
    }

    @Test
    void badActionOrSeatIsRefusedAndChangesNothing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bindings.bind(0, Thread.State.NEW, Key.N))
                .withMessageContainingAll("one enum", "Thread$State", "Move");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Bindings().bind(0, Key.A, Key.A))
                .withMessageContaining("at most 64");
        assertThatIllegalArgumentException().isThrownBy(() -> bindings.rebind(-1, Move.JUMP, Key.N));
        assertThat(bindings.controls(0, Move.JUMP)).containsExactly(Key.W, Pad.A);
    }
}
