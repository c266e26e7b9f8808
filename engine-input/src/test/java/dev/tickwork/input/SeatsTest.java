package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.Rig.Move;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SeatsTest {
    private final Rig rig = new Rig(2);

    @BeforeEach
    void bind() {
        rig.bindings.bind(0, Move.JUMP, Key.W, Pad.A).bind(1, Move.JUMP, Key.UP);
    }

    private void plug(boolean connected, int... pads) {
        for (int pad : pads) {
            rig.devices.padConnected(pad, connected, rig.nanos);
        }
    }

    private List<Integer> seatsDrivenBy(int pad) {
        rig.tap(pad, Pad.A);
        return List.of(0, 1).stream()
                .filter(seat -> rig.ticks(seat, 2).equals("J ."))
                .toList();
    }

    @Test
    void keysBelongToTheirOwnSeat() {
        rig.press(Key.UP);
        assertThat(rig.ticks(0, 1)).isEqualTo(".");
        assertThat(rig.ticks(1, 1)).isEqualTo("J");
    }

    @Test
    void secondSeatDropsInWithItsFirstPressWhichAlsoCounts() {
        plug(true, 0, 1);
        rig.tap(Key.W);
        rig.tap(1, Pad.B);
        assertThat(rig.mapper.isActive(0)).isTrue();
        assertThat(rig.mapper.isActive(1)).isFalse();
        rig.tap(1, Pad.A);
        assertThat(rig.mapper.isActive(1)).isTrue();
        assertThat(rig.ticks(1, 2)).isEqualTo("J .");
        rig.mapper.discard();
        assertThat(rig.mapper.isActive(1)).isTrue();
    }

    @Test
    void keyThatAMenuUsedDoesNotBringInAPlayer() {
        rig.tap(Key.UP);
        rig.mapper.discard();
        assertThat(rig.mapper.isActive(1)).isFalse();
    }

    @Test
    void padsTakeSeatsInTheOrderPluggedIn() {
        plug(true, 5, 2, 9);
        assertThat(seatsDrivenBy(2)).containsExactly(1);
        assertThat(seatsDrivenBy(5)).containsExactly(0);
        assertThat(seatsDrivenBy(9)).isEmpty();
    }

    @Test
    void repluggedPadsGetTheirOwnSeatsBackInAnyOrder() {
        plug(true, 0, 1);
        plug(false, 0, 1);
        plug(true, 1, 0);
        assertThat(seatsDrivenBy(0)).containsExactly(0);
        assertThat(seatsDrivenBy(1)).containsExactly(1);
    }

    @Test
    void spareOrRenumberedPadTakesTheSeatThatCameFree() {
        plug(true, 0, 1, 2);
        plug(false, 0);
        assertThat(seatsDrivenBy(1)).containsExactly(1);
        assertThat(seatsDrivenBy(2)).containsExactly(0);
        plug(false, 1);
        plug(true, 7);
        assertThat(seatsDrivenBy(7)).containsExactly(1);
    }

    @Test
    void padsPluggedInBeforeTheGameStartsAreSeatedByNumber() {
        plug(true, 4, 3);
        InputMapper later = new InputMapper(rig.bindings, rig.devices, 2);
        rig.tap(4, Pad.A);
        assertThat(later.isActive(1)).isTrue();
    }

    @Test
    void padChordServesEverySeatButNotAcrossTwoPads() {
        rig.bindings.chord(0, Move.SPECIAL, Chord.of(Pad.X, Pad.Y));
        rig.devices.padButton(0, Pad.X, true, rig.nanos);
        rig.devices.padButton(1, Pad.Y, true, rig.nanos);
        assertThat(rig.ticks(0, 1) + rig.ticks(1, 1)).isEqualTo("..");
        rig.devices.padButton(1, Pad.X, true, rig.nanos);
        assertThat(rig.ticks(0, 1) + rig.ticks(1, 1)).isEqualTo(".S");
    }

    @Test
    void everyPadDrivesALoneSeat() {
        Rig alone = new Rig(1);
        alone.bindings.bind(0, Move.JUMP, Pad.A);
        alone.devices.padButton(0, Pad.A, true, 0);
        alone.devices.padButton(15, Pad.A, true, 0);
        alone.devices.padConnected(0, false, 0);
        assertThat(alone.ticks(2)).isEqualTo("J J");
        alone.devices.padButton(15, Pad.A, false, 0);
        assertThat(alone.ticks(1)).isEqualTo(".");
    }
}
