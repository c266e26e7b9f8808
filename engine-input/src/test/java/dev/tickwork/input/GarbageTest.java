package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tickwork.input.Rig.Move;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

class GarbageTest {
    private final Rig rig = new Rig(2);
    private final InputFrame previous = new InputFrame();
    private final ByteBuffer bytes = ByteBuffer.allocate(InputFrame.MAX_BYTES);

    @Test
    void pathFromDeviceToBytesAllocatesNothing() {
        rig.bindings
                .bind(0, Move.JUMP, Key.Z, Pad.STICK_UP)
                .chord(0, Move.SPECIAL, Chord.of(Key.Z, Key.X).withinMillis(40).exclusive());
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The first rounds load classes. They are all too short for the JIT to optimise real garbage away.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                play(frame);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private void play(int frame) {
        rig.waitMillis(16);
        rig.devices.button(Key.Z, frame % 7 < 4, rig.nanos);
        rig.devices.button(Key.X, frame % 5 < 2 || rig.bindings.isBound(Key.F3), rig.nanos);
        rig.devices.padSticks(0, 0, frame % 11 / -10f, 0, 0, rig.nanos);
        rig.devices.padConnected(1, frame % 20 < 10, rig.nanos);
        rig.mapper.sample(0, rig.nanos, rig.frame);
        rig.frame.write(bytes.clear(), previous);
        previous.read(bytes.flip(), previous);
        rig.devices.typing().focus(0, 0, 9, 9, "selected");
        rig.devices.typing().type(0xe9);
        rig.devices.typing().key(Key.LEFT, Typing.CONTROL);
        rig.devices.wheel(0, 0.4f, rig.nanos);
        rig.devices.endFrame();
    }
}
