package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tickwork.input.Rig.Move;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChordTest {
    private static final Key[] PARTS = {Key.LEFT_CONTROL, Key.LEFT_SHIFT, Key.K};
    private static final int[][] ORDERS = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    private static final Chord BOTH = Chord.of(Key.Z, Key.X);

    private final Rig rig = new Rig(1);

    private void bindSpecial(Chord chord) {
        rig.bindings.bind(0, Move.JUMP, Key.Z).bind(0, Move.FIRE, Key.X).chord(0, Move.SPECIAL, chord);
    }

    @Test
    void onePartAloneRaisesNothing() {
        bindSpecial(Chord.of(PARTS));
        rig.tap(Key.K);
        assertThat(rig.ticks(3)).isEqualTo(". . .");
    }

    @Test
    void everyOrderOfPressesAndReleasesGivesOnePressAndOneRelease() {
        for (Chord chord :
                List.of(Chord.of(PARTS), Chord.of(PARTS).withinMillis(50).exclusive())) {
            rig.bindings.copyFrom(new Bindings().chord(0, Move.SPECIAL, chord));
            for (int[] presses : ORDERS) {
                for (int[] releases : ORDERS) {
                    StringBuilder seen = new StringBuilder();
                    for (int part : presses) {
                        rig.press(PARTS[part]);
                        seen.append(rig.ticks(1));
                    }
                    for (int part : releases) {
                        rig.release(PARTS[part]);
                        seen.append(rig.ticks(1));
                    }
                    assertThat(seen).hasToString("..S...");
                }
            }
        }
    }

    @Test
    void partsFireTooUnlessToldNotTo() {
        bindSpecial(BOTH);
        rig.press(Key.Z);
        assertThat(rig.ticks(1)).isEqualTo("J");
        rig.press(Key.X);
        assertThat(rig.ticks(1)).isEqualTo("JFS");
    }

    @Test
    void exclusiveChordSilencesItsPartsEvenWithTicksBetweenThem() {
        bindSpecial(BOTH.withinMillis(50).exclusive());
        rig.press(Key.Z);
        assertThat(rig.ticks(2)).isEqualTo(". .");
        rig.press(Key.X);
        assertThat(rig.ticks(5)).isEqualTo("S S S S S");
        rig.release(Key.X);
        assertThat(rig.ticks(5)).isEqualTo(". . . . .");
    }

    @Test
    void partAloneFiresWhenTheWindowClosesAndALateSecondPartAtOnce() {
        bindSpecial(BOTH.withinMillis(50).exclusive());
        rig.press(Key.Z);
        assertThat(rig.ticks(5)).isEqualTo(". . . J J");
        rig.press(Key.X);
        assertThat(rig.ticks(1)).isEqualTo("JF");
    }

    @Test
    void tapOfAPartInsideTheWindowIsNotLost() {
        bindSpecial(BOTH.withinMillis(50).exclusive());
        rig.tap(Key.Z);
        assertThat(rig.ticks(2)).isEqualTo("J .");
    }

    @Test
    void windowIsMeasuredByTimestampsAndIncludesItsEnd() {
        bindSpecial(BOTH.withinMillis(50).exclusive());
        for (int gap : new int[] {50, 51}) {
            rig.press(Key.Z);
            rig.waitMillis(gap);
            rig.press(Key.X);
            rig.release(Key.Z, Key.X);
            assertThat(rig.ticks(2)).isEqualTo(gap == 50 ? "S ." : "JF .");
        }
    }

    @Test
    void exclusiveChordWithNoWindowTakesOverFromAHeldPartAndCanBeRepeated() {
        bindSpecial(BOTH.exclusive());
        rig.press(Key.Z);
        assertThat(rig.ticks(5)).isEqualTo(". . . J J");
        rig.tap(Key.X);
        rig.tap(Key.X);
        assertThat(rig.ticks(5)).isEqualTo("S . S . .");
    }

    @Test
    void longerExclusiveChordBeatsAShorterOneInsideIt() {
        rig.bindings.chord(0, Move.FIRE, Chord.of(Key.LEFT_CONTROL, Key.K));
        rig.bindings.chord(0, Move.SPECIAL, Chord.of(PARTS).exclusive());
        for (int[] order : ORDERS) {
            rig.press(PARTS[order[0]], PARTS[order[1]], PARTS[order[2]]);
            assertThat(rig.ticks(5)).isEqualTo("S S S S S");
            rig.release(PARTS);
            rig.ticks(1);
        }
        rig.press(Key.LEFT_CONTROL, Key.K);
        assertThat(rig.ticks(5)).isEqualTo(". . . F F");
    }

    @Test
    void chordsOfTheSameControlsAreEqualInAnyOrder() {
        assertThat(Chord.of(Key.X, Key.Z)).isEqualTo(BOTH).hasSameHashCodeAs(BOTH);
        assertThat(BOTH).isNotIn(BOTH.exclusive(), BOTH.withinMillis(50)).hasToString("Z + X");
    }

    @Test
    void chordThatCannotBePlayedIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Chord.of(Key.Z));
        assertThatIllegalArgumentException().isThrownBy(() -> Chord.of(Key.Z, Key.Z));
        assertThatIllegalArgumentException().isThrownBy(() -> BOTH.withinMillis(0));
    }
}
