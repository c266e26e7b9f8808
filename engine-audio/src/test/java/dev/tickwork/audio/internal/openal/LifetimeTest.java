package dev.tickwork.audio.internal.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.tickwork.audio.internal.ScriptedGame;
import dev.tickwork.audio.internal.Wavs;
import dev.tickwork.audio.internal.requests.SoundPlayer;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.openal.AL10;
import org.lwjgl.system.MemoryUtil;

class LifetimeTest {
    @TempDir
    Path folder;

    private record Live(long sources, long buffers, long nativeBytes) {
        /** OpenAL Soft hands out the lowest free names, so a leak shows among the first few thousand. */
        static Live now() {
            assertThat(AL10.alGetError()).isZero();
            return new Live(
                    IntStream.range(1, 4096).filter(AL10::alIsSource).count(),
                    IntStream.range(1, 4096).filter(AL10::alIsBuffer).count(),
                    allocated());
        }
    }

    private static long allocated() {
        assumeTrue(Boolean.getBoolean("org.lwjgl.util.DebugAllocator"), "needs -Dorg.lwjgl.util.DebugAllocator=true");
        long[] bytes = {0};
        MemoryUtil.memReport((address, size, threadId, threadName, trace) -> bytes[0] += size);
        return bytes[0];
    }

    @Test
    void tracksThatSwapFiveHundredTimesLeakNothing() {
        Music[] tracks = {Music.of("tones.ogg"), Music.of("mono.ogg")};
        try (Engine engine = ScriptedGame.recording(folder.resolve("out.wav"), (tick, n) -> {
            tick.music(n % 12 == 11 ? null : tracks[n / 12 % 2]);
        })) {
            ScriptedGame.run(engine, 2 * 12 + 3);
            Live afterTwo = Live.now();
            ScriptedGame.run(engine, 498 * 12);
            assertThat(Live.now()).isEqualTo(afterTwo);
        }
    }

    @Test
    void aThousandScopeChangesLeaveBuffersAndNativeMemoryFlat() {
        List<Sound> sounds = IntStream.range(0, 50)
                .mapToObj(i -> Sound.of(Wavs.tone(folder, 200 + i, 0.02)))
                .toList();
        List<Music> tracks = List.of(
                Music.of("tones.ogg"),
                Music.of("mono.ogg"),
                Music.of("./tones.ogg"),
                Music.of("./mono.ogg"),
                Music.of(sounds.get(0).name()));
        long before = allocated();
        try (Engine engine = ScriptedGame.recording(folder.resolve("out.wav"), (tick, n) -> {
            tick.play(sounds.get(n % 50));
            tick.music(tracks.get(n % 5));
        })) {
            Live early = null;
            for (int i = 0; i < 1000; i++) {
                engine.simulation().scene(ScriptedGame.class).needs = List.of(sounds.get((i + 1) % 50));
                engine.frame();
                early = i == 19 ? Live.now() : early;
            }
            Live late = Live.now();
            assertThat(late.buffers).isEqualTo(Objects.requireNonNull(early).buffers);
            assertThat(late.sources).isEqualTo(early.sources);
            // Which three of the five tracks are open varies, and a decoder takes about 200 kB.
            assertThat(late.nativeBytes).isCloseTo(early.nativeBytes, within(400_000L));
            assertThat(ScriptedGame.role(engine, SoundPlayer.class).filesHeld()).isEqualTo(2);
        }
        assertThat(allocated()).isEqualTo(before);
    }

    @Test
    void aSoundThatLosesItsScopeFinishesAndIsThenFreed() {
        Sound sound = Sound.of(Wavs.tone(folder, 440, 0.5));
        try (Engine engine = ScriptedGame.recording(folder.resolve("out.wav"), (tick, n) -> {
            if (n == 1) tick.play(sound);
        })) {
            long idle = Live.now().buffers;
            engine.simulation().scene(ScriptedGame.class).needs = List.of(sound);
            ScriptedGame.run(engine, 3);
            engine.simulation().scene(ScriptedGame.class).needs = List.of();
            ScriptedGame.run(engine, 20);
            assertThat(Live.now().buffers).isEqualTo(idle + 1);
            ScriptedGame.run(engine, 20);
            assertThat(Live.now().buffers).isEqualTo(idle);
        }
        assertThat(ScriptedGame.read(folder.resolve("out.wav"))
                        .between(0.4, 0.5)
                        .level(440))
                .isCloseTo(0.5, within(0.01));
    }

    @Test
    void namedAssetsAreCheckedBeforeTheyPlay() {
        Music broken = Music.of(Wavs.write(folder.resolve("broken.ogg"), new byte[50]));
        assertThatThrownBy(() -> ScriptedGame.game((tick, n) -> {})
                        .uses(broken)
                        .start(
                                "--headless",
                                "--audio-out",
                                folder.resolve("out.wav").toString()))
                .hasMessageContaining("broken.ogg: is not a sound file");
        assertThat(folder.toFile().list()).containsExactly("broken.ogg");
    }

    @Test
    void framesFullOfSoundMakeNoGarbage() {
        assumeTrue(
                Integer.getInteger("jdk.util.jar.version", Runtime.version().feature()) < 25,
                "from Java 25 LWJGL's own calls allocate, unless -Djdk.util.jar.version=17");
        Sound mono = Sound.of(Wavs.tone(folder, 440, 0.5));
        Sound stereo = Sound.of("tones.ogg");
        Music music = Music.of("tones.ogg");
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Engine engine = ScriptedGame.recording(folder.resolve("out.wav"), (tick, n) -> {
            tick.music(music);
            tick.play(mono).at(n % 320, 50);
            tick.play(stereo).pan(0.5f);
            if (n % 9 == 0) tick.stop(mono);
        })) {
            engine.simulation().scene(ScriptedGame.class).sounds = (sounds, n) -> {
                for (int id = 0; id < 9; id++)
                    sounds.loop(mono, n / 20 + id).at(n % 320, id).pitch(1 + n % 3);
                sounds.once(stereo, n - n % 10);
            };
            // The JVM makes a few objects as it loads and compiles code, so this looks for five clean seconds.
            long bytes = -1;
            for (int round = 0; round < 20 && bytes != 0; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                ScriptedGame.run(engine, 300);
                bytes = threads.getCurrentThreadAllocatedBytes() - before;
            }
            assertThat(bytes).isZero();
        }
    }
}
