package dev.tickwork.audio.internal.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.audio.internal.ScriptedGame;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    @TempDir
    Path folder;

    private static void busy(Tick tick, int n) {
        tick.music(Music.of("tones.ogg"));
        tick.play(Sound.of("mono.ogg")).pitch(1 + n % 7 / 10f).pan(n % 3 - 1);
    }

    @Test
    void interruptedThreadStillWritesItsRecording(@TempDir Path own) {
        Path file = own.resolve("cut-short.wav");
        Thread.currentThread().interrupt();
        try (WavWriter writer = new WavWriter(file, 44_100, 100)) {
            writer.write(FloatBuffer.allocate(20), 10);
            writer.commit();
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(file).hasSize(44 + 10 * 4);
    }

    @Test
    void everyTickRateGivesAnExactLength() {
        Path file = folder.resolve("out.wav");
        for (int rate : new int[] {1, 60, 144, 1000}) {
            ScriptedGame.game((tick, n) -> {})
                    .ticksPerSecond(rate)
                    .execute("--headless", "--ticks", "" + rate, "--audio-out", file.toString());
            assertThat(ScriptedGame.read(file).frames()).isEqualTo(44_100);
        }
    }

    @Test
    void twoRunsSideBySideWriteTheSameBytesAsOneAlone() throws IOException {
        try (Engine alone = ScriptedGame.recording(folder.resolve("alone.wav"), RecordingTest::busy)) {
            ScriptedGame.run(alone, 60);
        }
        try (Engine a = ScriptedGame.recording(folder.resolve("a.wav"), RecordingTest::busy);
                Engine b = ScriptedGame.recording(folder.resolve("b.wav"), RecordingTest::busy)) {
            for (int i = 0; i < 60; i++) {
                a.frame();
                b.frame();
            }
        }
        assertThat(ScriptedGame.read(folder.resolve("alone.wav")).peak()).isGreaterThan(0.5);
        assertThat(Files.mismatch(folder.resolve("a.wav"), folder.resolve("alone.wav")))
                .isEqualTo(-1);
        assertThat(Files.mismatch(folder.resolve("b.wav"), folder.resolve("alone.wav")))
                .isEqualTo(-1);
    }

    @Test
    void aMissingSoundEndsTheRunAndLeavesTheOldFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("out.wav"), "old");
        try (Engine engine =
                ScriptedGame.recording(file, (tick, n) -> tick.play(Sound.of(n < 50 ? "mono.ogg" : "gone.wav")))) {
            assertThatThrownBy(() -> ScriptedGame.run(engine, 60))
                    .isInstanceOf(TickworkException.class)
                    .hasMessageStartingWith("gone.wav: not found");
        }
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("out.wav");
    }

    @Test
    void anUnwritableFileIsRefusedBeforeTheFirstTick() {
        assertThatThrownBy(() -> ScriptedGame.recording(folder.resolve("absent/out.wav"), RecordingTest::busy))
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining("out.wav: cannot be written");
    }

    @Test
    void aFullFileStaysValid() {
        Path file = folder.resolve("out.wav");
        try (WavWriter writer = new WavWriter(file, 44_100, 250)) {
            for (int i = 0; i < 5; i++) {
                writer.write(FloatBuffer.allocate(200), 100);
            }
            writer.commit();
        }
        assertThat(ScriptedGame.read(file).frames()).isEqualTo(250);
    }
}
