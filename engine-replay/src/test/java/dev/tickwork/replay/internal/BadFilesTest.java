package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.internal.disk.DiskLocation;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.RecordingParser;
import dev.tickwork.replay.internal.game.Hopper;
import dev.tickwork.replay.internal.storage.SaveFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BadFilesTest extends WithFiles {
    private static Recording parse(byte[] bytes) {
        return RecordingParser.parse("bug.replay", bytes);
    }

    private static byte[] sound(FileKind kind) throws IOException {
        return Fuzz.wrap(kind, Fuzz.seed(kind));
    }

    @Test
    void everyAlteredByteIsRefused() throws IOException {
        for (FileKind kind : FileKind.values()) {
            byte[] good = sound(kind);
            for (int i = 0; i < good.length; i++) {
                byte[] bad = good.clone();
                bad[i] ^= (byte) (1 << i % 8);
                assertThatThrownBy(() -> parse(bad))
                        .isInstanceOf(TickworkException.class)
                        .hasMessageStartingWith("bug.replay: ");
            }
        }
    }

    @Test
    void everyPrefixEndsEarlyAndNoSaveDoes() throws IOException {
        byte[] good = sound(FileKind.REPLAY);
        int usable = 0;
        for (int length = 4; length < good.length; length++) {
            try {
                assertThat(parse(Arrays.copyOf(good, length)).endsEarly()).isTrue();
                usable++;
            } catch (TickworkException e) {
                assertThat(e).hasMessageContaining("ends early");
                assertThat(usable).isZero();
            }
        }
        assertThat(usable).isPositive();
        byte[] saved = sound(FileKind.SAVE);
        assertThatThrownBy(() -> parse(Arrays.copyOf(saved, saved.length - 1))).hasMessageContaining("no usable save");
    }

    @Test
    void foreignNewerAndOversizedFilesAreNamedAsSuch() throws IOException {
        assertThatThrownBy(() -> parse(new byte[0])).hasMessage("bug.replay: is empty");
        assertThatThrownBy(() -> parse(new byte[] {(byte) 0x89, 'P', 'N', 'G'})).hasMessageContaining("not a Tickwork");
        byte[] newer = sound(FileKind.REPLAY);
        newer[9]++;
        assertThatThrownBy(() -> parse(newer)).hasMessageContaining("format " + newer[9] + ", newer than");
        assertThatThrownBy(() -> Replay.read(folder)).hasMessageContaining("not a plain file");
        try (RandomAccessFile huge = new RandomAccessFile(replay.toFile(), "rw")) {
            huge.setLength(Format.MAX_FILE_BYTES + 1);
        }
        assertThatThrownBy(() -> Replay.read(replay)).hasMessageContaining("limit of 1024 MB");
    }

    @Test
    void aCompressionBombIsRefusedUnopened() {
        Chunk header = Chunk.header(Header.of(Hopper.game().simulate(1), Map.of()));
        Map<Integer, String> refusals =
                Map.of(Format.MAX_STATE_BYTES + 1, "unpacks to 134217729 bytes", 1 << 20, "not of the stated length");
        refusals.forEach((claimed, refusal) -> {
            Chunk bomb = new Chunk(
                    Format.JUMP, ByteBuffer.allocate(100).putInt(16, claimed).array(), null);
            new DiskLocation(save).write(FileKind.SAVE, List.of(header, bomb));
            assertThatThrownBy(() -> Replay.read(save)).hasMessageContaining(refusal);
        });
    }

    @Test
    void aStateCannotCreateAClassFromOutsideTheGame() {
        Simulation foreign = Tickwork.game("Hopper", Intruder::new).seats(2).simulate(1);
        SaveFile.write(new DiskLocation(save), foreign);
        int before = Intruder.made;
        assertThatThrownBy(() -> Rig.run("--load", save))
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining("Intruder");
        assertThat(Intruder.made).isEqualTo(before);
    }

    static final class Intruder implements Game {
        static int made;

        Intruder() {
            made++;
        }

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void mutationsBehindSoundChecksumsAreReadOrRefused() throws IOException {
        Random random = new Random(5);
        for (FileKind kind : FileKind.values()) {
            byte[] seed = Fuzz.seed(kind);
            int accepted = 0;
            for (int i = 0; i < 1500; i++) {
                byte[] input = seed.clone();
                for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                    input[random.nextInt(input.length)] =
                            (byte) (random.nextBoolean() ? random.nextInt(4) : random.nextInt());
                }
                accepted += Fuzz.tryBothWays(kind, input);
            }
            assertThat(accepted).isBetween(50, 1400);
        }
    }
}
