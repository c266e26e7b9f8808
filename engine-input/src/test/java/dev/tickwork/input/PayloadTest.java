package dev.tickwork.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PayloadTest {
    private static final Payload HI = Payload.of("hi".getBytes(StandardCharsets.UTF_8));

    @Test
    void theFrozenFramesOfFormatTwoAreReadAndWrittenAsTheyWere() throws IOException {
        byte[] frozen = Files.readAllBytes(Path.of("src/test/frozen/frames-v2.bin"));
        ByteBuffer in = ByteBuffer.wrap(frozen);
        ByteBuffer out = ByteBuffer.allocate(frozen.length);
        InputFrame previous = new InputFrame();
        for (Payload expected : new Payload[] {HI, null, Payload.of(new byte[200])}) {
            InputFrame frame = new InputFrame();
            frame.read(in, previous, 2);
            assertThat(frame.payload()).isEqualTo(expected);
            assertThat(frame.isPresent()).isTrue();
            frame.write(out, previous);
            previous = frame;
        }
        assertThat(previous.tick()).isEqualTo(3);
        assertThat(previous.isDown(0)).isTrue();
        assertThat(out.array()).isEqualTo(frozen);
    }

    @Test
    void randomPayloadsSurviveWithinTheStatedSize() {
        Random random = new Random(1);
        InputFrame previous = new InputFrame();
        InputFrame read = new InputFrame();
        for (int tick = 1; tick < 500; tick++) {
            InputFrame frame = new InputFrame();
            frame.setTick(tick);
            frame.set(random.nextInt(64), random.nextFloat());
            byte[] bytes = new byte[tick % 50 == 0 ? Payload.MAX_BYTES : 1 + random.nextInt(300)];
            random.nextBytes(bytes);
            frame.setPayload(random.nextInt(3) == 0 ? null : Payload.of(bytes));
            ByteBuffer buffer = ByteBuffer.allocate(frame.maxBytes());
            frame.write(buffer, previous);
            read.read(buffer.flip(), read);
            assertThat(read.sameInput(frame)).isTrue();
            assertThat(buffer.hasRemaining()).isFalse();
            previous = frame;
        }
    }

    @Test
    void formatOneRefusesAPayload() {
        ByteBuffer bytes = ByteBuffer.wrap(HexFormat.of().parseHex("0602686901"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new InputFrame().read(bytes, new InputFrame(), 1))
                .withMessageContaining("not those of format 1");
    }

    @Test
    void aDamagedPayloadLeavesTheFrameAsItWas() {
        for (String hex : new String[] {"06", "060001", "06036869", "06026869", "068120", "06016806016801", "0701"}) {
            InputFrame frame = new InputFrame();
            ByteBuffer bytes = ByteBuffer.wrap(HexFormat.of().parseHex(hex));
            assertThatIllegalArgumentException().as(hex).isThrownBy(() -> frame.read(bytes, frame));
            assertThat(frame.sameInput(new InputFrame())).isTrue();
        }
    }

    @Test
    void aPayloadCountsAsInputAndIsClearedWithIt() {
        InputFrame frame = new InputFrame();
        frame.setPayload(HI);
        assertThat(frame.sameInput(new InputFrame())).isFalse();
        frame.clear();
        assertThat(frame.payload()).isNull();
    }
}
