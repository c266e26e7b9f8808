package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class InputFrameTest {
    private final InputFrame frame = new InputFrame();
    private final Random random = new Random(1);

    private static String hex(InputFrame frame, InputFrame previous) {
        ByteBuffer bytes = ByteBuffer.allocate(InputFrame.MAX_BYTES);
        frame.write(bytes, previous);
        return HexFormat.of().formatHex(bytes.array(), 0, bytes.position());
    }

    private static ByteBuffer bytes(String hex) {
        return ByteBuffer.wrap(HexFormat.of().parseHex(hex));
    }

    private static InputFrame copyOf(InputFrame frame) {
        InputFrame copy = new InputFrame();
        copy.copyFrom(frame);
        return copy;
    }

    private void changeAtRandom() {
        switch (random.nextInt(8)) {
            case 0 -> frame.setTick(random.nextLong());
            case 1 -> frame.setTick(frame.tick() + 1);
            case 2 -> frame.setPresent(random.nextBoolean());
            case 3 -> frame.setPointer(random.nextFloat(-2e6f, 2e6f), random.nextFloat(-100, 100));
            case 4 -> frame.setCommand(random.nextInt());
            case 5 -> frame.set(random.nextInt(64), random.nextFloat());
            default -> frame.set(random.nextInt(64), random.nextBoolean() ? 1 : 0);
        }
    }

    @Test
    void strengthIsBoundedAndDownFromFourTenths() {
        frame.set(63, 0.4f);
        frame.set(0, 0.39f);
        frame.set(1, 7);
        frame.set(2, -1);
        frame.set(3, Float.NaN);
        assertThat(frame.actions()).isEqualTo(Long.MIN_VALUE | 2);
        assertThat(frame.strength(0)).isEqualTo(99 / 255f);
        assertThat(frame.strength(1)).isOne();
        assertThat(frame.strength(2) + frame.strength(3)).isZero();
    }

    @Test
    void pointerIsRoundedFiniteAndBounded() {
        frame.setPointer(10.26f, Float.NaN);
        assertThat(List.of(frame.pointerX(), frame.pointerY())).containsExactly(10.25f, 0f);
        frame.setPointer(Float.NEGATIVE_INFINITY, 1e30f);
        assertThat(List.of(frame.pointerX(), frame.pointerY())).containsExactly(-1_048_576f, 1_048_576f);
    }

    @Test
    void clearKeepsTickPresenceAndPointer() {
        frame.setTick(5);
        frame.setPresent(true);
        frame.setPointer(1, 2);
        frame.set(4, 1);
        frame.setCommand(3);
        frame.clear();
        assertThat(frame.actions()).isZero();
        assertThat(frame).hasToString("tick 5: pointer (1.0, 2.0), command 0");
    }

    @Test
    void framesHaveTheSameInputExactlyWhenOnlyTheirTicksDiffer() {
        for (int i = 0; i < 1000; i++) {
            InputFrame before = copyOf(frame);
            changeAtRandom();
            boolean same = frame.sameInput(before);
            before.setTick(frame.tick());
            assertThat(same).isEqualTo(before.toString().equals(frame.toString()));
        }
    }

    @Test
    void unchangedFrameIsOneByteAndAKeyPressIsTwo() {
        InputFrame previous = new InputFrame();
        assertThat(hex(frame, previous)).isEqualTo("02");
        frame.setTick(1);
        assertThat(hex(frame, previous)).isEqualTo("00");
        frame.set(2, 1);
        assertThat(hex(frame, previous)).isEqualTo("0804");
    }

    // Stored replays hold these bytes: a change here needs a new FORMAT_VERSION.
    @Test
    void byteFormIsAsDocumented() {
        frame.setTick(100);
        frame.setPresent(true);
        frame.set(0, 1);
        frame.set(7, 0.5f);
        frame.setPointer(1, -0.5f);
        frame.setCommand(-3);
        assertThat(hex(frame, new InputFrame())).isEqualTo("7d" + "c801" + "01" + "800180" + "200f" + "05");
    }

    @Test
    void anyRunOfFramesSurvivesTheByteFormEvenReadInPlace() {
        InputFrame reader = new InputFrame();
        for (int i = 0; i < 2000; i++) {
            InputFrame previous = copyOf(frame);
            for (int changes = random.nextInt(random.nextBoolean() ? 4 : 300); changes > 0; changes--) {
                changeAtRandom();
            }
            String hex = hex(frame, previous);
            ByteBuffer bytes = bytes(hex);
            reader.read(bytes, reader);
            InputFrame fresh = new InputFrame();
            fresh.read(bytes(hex), previous);
            assertThat(bytes.hasRemaining()).isFalse();
            assertThat(List.of(reader, fresh)).allMatch(read -> read.sameInput(frame) && read.tick() == frame.tick());
        }
    }

    @Test
    void largestChangeFitsInMaxBytes() {
        InputFrame previous = new InputFrame();
        previous.setPointer(-1e9f, -1e9f);
        frame.setPointer(1e9f, 1e9f);
        frame.setTick(Long.MIN_VALUE);
        frame.setCommand(Integer.MIN_VALUE);
        for (int action = 0; action < 64; action++) {
            frame.set(action, action == 62 ? 1 : 0.5f);
        }
        assertThat(hex(frame, previous).length() / 2).isBetween(InputFrame.MAX_BYTES - 2, InputFrame.MAX_BYTES);
    }

    @Test
    void damagedBytesAreRefusedWithTheirCause() {
        assertRefused("", "ends early");
        assertRefused("1003ff", "ends early");
        assertRefused("0700", "flags");
        assertRefused("18010180", "twice");
        assertRefused("08ffffffffffffffffff02", "too long");
        assertRefused("088100", "too long");
        assertRefused("2082808010" + "00", "pointer");
        assertRefused("408080808010", "command");
    }

    private void assertRefused(String hex, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> frame.read(bytes(hex), frame))
                .withMessageContaining(cause);
    }

    @Test
    void randomBytesGiveAValidFrameOrLeaveItAsItWas() {
        int refused = 0;
        for (int i = 0; i < 10_000; i++) {
            byte[] noise = new byte[random.nextInt(40)];
            random.nextBytes(noise);
            InputFrame before = copyOf(frame);
            try {
                frame.read(ByteBuffer.wrap(noise), frame);
            } catch (IllegalArgumentException expected) {
                refused++;
                assertThat(frame.sameInput(before) && frame.tick() == before.tick())
                        .isTrue();
            }
            InputFrame rebuilt = copyOf(frame);
            if (frame.isPointerCarried()) {
                rebuilt.setPointer(0, frame.pointerY() > 0 ? -1 : 1);
                rebuilt.carryPointer(frame.pointerX(), frame.pointerY());
            } else {
                rebuilt.setPointer(frame.pointerX(), frame.pointerY());
            }
            for (int action = 0; action < 64; action++) {
                rebuilt.set(action, frame.strength(action));
            }
            assertThat(rebuilt.sameInput(frame)).isTrue();
        }
        assertThat(refused).isBetween(5000, 9000);
    }

    @Test
    void aCarriedPointerHasNotMovedAndSaysSoAsBytes() {
        InputFrame before = new InputFrame();
        before.setPointer(-5, 7);
        InputFrame carried = new InputFrame();
        carried.carryPointer(-1_048_576, 9);
        InputFrame moved = new InputFrame();
        moved.setPointer(3, 9);

        ByteBuffer bytes = ByteBuffer.allocate(2 * InputFrame.MAX_BYTES);
        carried.write(bytes, before);
        moved.write(bytes, carried);
        InputFrame read = new InputFrame();
        read.read(bytes.flip(), before);
        assertThat(read.pointerX()).isEqualTo(-1_048_576);
        assertThat(read.pointerMovedSince(before)).isFalse();
        read.read(bytes, read);
        assertThat(read.pointerX()).isEqualTo(3);
        assertThat(read.pointerMovedSince(carried)).isTrue();
    }
}
