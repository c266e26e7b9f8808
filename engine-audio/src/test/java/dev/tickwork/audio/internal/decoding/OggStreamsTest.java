package dev.tickwork.audio.internal.decoding;

import static dev.tickwork.audio.internal.Samples.LEFT;
import static dev.tickwork.audio.internal.Samples.RIGHT;
import static dev.tickwork.audio.internal.Wavs.join;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.audio.internal.Samples;
import dev.tickwork.audio.internal.ScriptedGame;
import dev.tickwork.audio.internal.Wavs;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Music;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each file holds 0.2 s of sines of height 0.5. */
class OggStreamsTest {
    /** From ffmpeg: Theora, Opus, Vorbis in stereo at 44.1 kHz, and Vorbis in mono, with their pages interleaved. */
    private static final byte[] VIDEO = Assets.current().read("video-opus-440-660.ogg");

    /** From {@code oggenc --skeleton}: mono at 22.05 kHz. */
    private static final byte[] SKELETON = Assets.current().read("skeleton-660.ogg");

    private static final byte[] OPUS = Assets.current().read("opus.ogg");
    private static final byte[] PLAIN = Assets.current().read("tones.ogg");

    private static Clip decode(byte[]... files) {
        return Clip.decode(SoundFile.parse("a.ogg", join(files)));
    }

    @Test
    void theFirstVorbisStreamPlaysOutOfThoseThatAreInterleaved() {
        Samples heard = Samples.of(decode(VIDEO));
        assertThat(heard.frames()).isEqualTo(8820);
        assertThat(heard.level(440, LEFT)).isCloseTo(0.5, within(0.03));
        assertThat(heard.level(660)).isLessThan(0.01);
        assertThat(decode(SKELETON).samples).hasSize(4410);
    }

    @Test
    void joinedFilesPlayInTurnWhateverTagsLieBetween() {
        short[] once = decode(PLAIN).samples;
        byte[] tag = Arrays.copyOf("TAGA title".getBytes(US_ASCII), 128);
        short[] thrice = decode(PLAIN, PLAIN, tag, PLAIN, tag).samples;
        assertThat(thrice).hasSize(3 * once.length);
        for (int at = 0; at < thrice.length; at += once.length) {
            assertThat(Arrays.copyOfRange(thrice, at, at + once.length)).isEqualTo(once);
        }
    }

    @Test
    void linksOfOtherRatesAndChannelsKeepTheirPitchAndLength() {
        Samples heard = Samples.of(decode(SKELETON, VIDEO, SKELETON));
        assertThat(heard.frames()).isEqualTo(3 * 8820);
        for (int channel : new int[] {LEFT, RIGHT}) {
            assertThat(heard.between(0, 0.2).level(660, channel)).isCloseTo(0.5, within(0.03));
            assertThat(heard.between(0.2, 0.4).level(440, channel)).isCloseTo(0.5, within(0.03));
            assertThat(heard.between(0.4, 0.6).level(660, channel)).isCloseTo(0.5, within(0.03));
        }
    }

    @Test
    void aRaisedRateFollowsTheWave() {
        SoundFile last = SoundFile.parse("b.wav", Wavs.tone(48_000, 440, 0.001));
        for (int rate : new int[] {8000, 11_025, 44_100}) {
            SoundFile first = SoundFile.parse("a.wav", Wavs.tone(rate, 440, 0.2));
            short[] samples = Clip.decode(new ChainedFile("a", List.of(first, last))).samples;
            assertThat(samples).hasSize(9600 + 48);
            for (int i = 12; i < 9600 - 12; i++) {
                assertThat((double) samples[i])
                        .isCloseTo(16_384 * Math.cos(2 * Math.PI * 440 * i / 48_000), within(30.0));
            }
        }
    }

    @Test
    void musicLoopsThroughTheWholeChain(@TempDir Path folder) {
        Music music = Music.of(Wavs.write(folder.resolve("chain.ogg"), join(SKELETON, VIDEO)));
        try (Engine engine = ScriptedGame.recording(folder.resolve("out.wav"), (tick, n) -> tick.music(music))) {
            ScriptedGame.run(engine, 75);
        }
        Samples heard = ScriptedGame.read(folder.resolve("out.wav"));
        for (int link = 0; link < 6; link++) {
            Samples middle = heard.between(0.2 * link + 0.05, 0.2 * link + 0.15);
            assertThat(middle.level(link % 2 == 0 ? 660 : 440))
                    .as("link %d", link)
                    .isGreaterThan(0.45);
            assertThat(middle.level(link % 2 == 0 ? 440 : 660))
                    .as("link %d", link)
                    .isLessThan(0.02);
        }
    }

    @Test
    void refusalsGiveTheTrueReason() {
        assertThatThrownBy(() -> decode(OPUS)).hasMessageStartingWith("a.ogg: is Ogg Opus; use");
        assertThatThrownBy(() -> decode(PLAIN, OPUS))
                .hasMessageStartingWith("a.ogg: is Ogg Opus from byte " + PLAIN.length + " on");
        assertThatThrownBy(() -> decode(Arrays.copyOfRange(PLAIN, 58, PLAIN.length)))
                .hasMessageContaining("lacks its first page");
        assertThatThrownBy(() -> decode(PLAIN, Arrays.copyOf(PLAIN, 1000))).hasMessageContaining("is cut short");
        assertThatThrownBy(() -> decode(Collections.nCopies(257, PLAIN).toArray(byte[][]::new)))
                .hasMessageContaining("limit of 256");
    }

    @Test
    void damageToAnyLinkIsNoticed() {
        byte[] chain = join(PLAIN, PLAIN);
        Random random = new Random(4);
        for (int i = 0; i < 300; i++) {
            byte[] damaged = chain.clone();
            damaged[PLAIN.length + (i < 60 ? i : random.nextInt(PLAIN.length))] ^= (byte) (1 + random.nextInt(255));
            assertThatThrownBy(() -> decode(damaged)).isInstanceOf(TickworkException.class);
        }
    }
}
