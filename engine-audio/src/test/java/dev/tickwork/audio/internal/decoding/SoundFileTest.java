package dev.tickwork.audio.internal.decoding;

import static dev.tickwork.audio.internal.Wavs.chunk;
import static dev.tickwork.audio.internal.Wavs.extensible;
import static dev.tickwork.audio.internal.Wavs.format;
import static dev.tickwork.audio.internal.Wavs.header;
import static dev.tickwork.audio.internal.Wavs.join;
import static dev.tickwork.audio.internal.Wavs.riff;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.audio.internal.Wavs;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SoundFileTest {
    private static final short[] SAMPLES = {0, 16_384, -32_768, -256};
    private static final byte[] FORMAT = format(1, 2, 22_050, 16);
    private static final byte[] DATA = chunk("data", pcm(2));
    private static final byte[] OGG = Assets.current().read("tones.ogg");

    private static byte[] pcm(int bytes) {
        ByteBuffer data = Wavs.buffer(SAMPLES.length * bytes);
        for (int i = 0; i < SAMPLES.length; i++) {
            data.putShort((i + 1) * bytes - 2, SAMPLES[i]);
        }
        return data.array();
    }

    private static short[] decode(byte[] file) {
        return Clip.decode(SoundFile.parse("a.wav", file)).samples;
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> decode(file))
                .isInstanceOf(TickworkException.class)
                .hasMessageStartingWith("a.wav: ")
                .hasMessageContaining(cause);
    }

    @Test
    void everySampleFormatReadsAlike() {
        byte[] floats = Wavs.buffer(16)
                .putFloat(0)
                .putFloat(0.5f)
                .putFloat(-7)
                .putFloat(-1 / 128f)
                .array();
        byte[] doubles = Wavs.buffer(32)
                .putDouble(Double.NaN)
                .putDouble(0.5)
                .putDouble(-1)
                .putDouble(-1 / 128.0)
                .array();
        for (int channels = 1; channels <= 2; channels++) {
            for (int bytes = 2; bytes <= 4; bytes++) {
                byte[] data = chunk("data", pcm(bytes));
                assertThat(decode(riff(format(1, channels, 8000, 8 * bytes), data)))
                        .isEqualTo(SAMPLES);
                assertThat(decode(riff(extensible(1, channels, 96_000, 8 * bytes), data)))
                        .isEqualTo(SAMPLES);
            }
            assertThat(decode(riff(format(1, channels, 8000, 8), chunk("data", new byte[] {-128, -64, 0, 127}))))
                    .isEqualTo(SAMPLES);
            assertThat(decode(riff(extensible(3, channels, 48_000, 32), chunk("data", floats))))
                    .isEqualTo(SAMPLES);
            assertThat(decode(riff(format(3, channels, 48_000, 64), chunk("data", doubles))))
                    .isEqualTo(SAMPLES);
        }
    }

    @Test
    void wavsAsProgramsSaveThemReadLikeCleanOnes() {
        byte[] odd = {1, 2, 3};
        byte[] id3 = {'I', 'D', '3', 3, 0, 0, 0, 0, 0, 2, 9, 9};
        byte[] ds64 = chunk("ds64", Wavs.buffer(28).putLong(8, 8).array());
        byte[][] files = {
            riff(chunk("JUNK", new byte[28]), FORMAT, chunk("bext", odd), DATA, chunk("LIST", odd)),
            riff(FORMAT, header("LIST", 3), odd, DATA),
            riff(DATA, FORMAT),
            riff(FORMAT, header("data", -1), pcm(2)),
            riff(FORMAT, header("data", 0x7FFF_F000), pcm(2)),
            riff(FORMAT, header("data", 0), pcm(2)),
            riff(FORMAT, chunk("data", join(pcm(2), odd))),
            join(id3, riff(FORMAT, DATA), "TAG and more".getBytes(US_ASCII)),
            join(
                    header("RF64", -1),
                    "WAVE".getBytes(US_ASCII),
                    ds64,
                    FORMAT,
                    header("data", -1),
                    pcm(2),
                    chunk("LIST", odd))
        };
        for (int i = 0; i < files.length; i++) {
            assertThat(decode(files[i])).as("file %d", i).isEqualTo(SAMPLES);
        }
    }

    @Test
    void aWavWithAWrongLengthPlaysItsSamplesAndNotItsTags() {
        byte[] samples = new byte[8000];
        new Random(3).nextBytes(samples);
        short[] expected = decode(riff(FORMAT, chunk("data", samples)));
        byte[] list = chunk("LIST", "INFOINAM and so on.".getBytes(US_ASCII));
        byte[] id3v1 = Arrays.copyOf("TAGA title".getBytes(US_ASCII), 128);
        byte[][] endings = {{}, list, id3v1, join(list, chunk("id3 ", new byte[301]), id3v1)};
        for (int length : new int[] {0, -1, 0x7FFF_FFFF, 0x7FFF_F000, 8001, 8004, 8008, 8036, 8044, 9000}) {
            for (byte[] ending : endings) {
                byte[] file = riff(FORMAT, header("data", length), samples, ending);
                assertThat(decode(file)).as("length %d", length).isEqualTo(expected);
                System.arraycopy(header("RIFF", length == 0 ? 0 : length + 36), 0, file, 0, 8);
                assertThat(decode(file)).as("both lengths %d", length).isEqualTo(expected);
            }
        }
        assertThat(decode(riff(FORMAT, header("data", 800_000), samples))).isEqualTo(expected);
    }

    @Test
    void oggDecodesToItsExactLengthWhateverItsNameOrTags() {
        assertThat(decode(join(OGG, "TAG and more".getBytes(US_ASCII)))).hasSize(2 * 8820);
        Clip mono = Clip.decode(SoundFile.read("mono.ogg"));
        assertThat(mono.samples).hasSize(4410);
        assertThat(mono.rate).isEqualTo(22_050);
    }

    @Test
    void badFilesAreRefusedByNameAndCause() {
        assertRefused(new byte[0], "is empty");
        assertRefused(new byte[100], "not a sound file");
        assertRefused("fLaC....".getBytes(US_ASCII), "is cut short, in the FLAC header");
        assertRefused(new byte[] {-1, -5, 0, 0}, "is an MP3 that is damaged");
        assertRefused(Arrays.copyOf(new byte[] {-1, -5, -112, 0}, 417), "is MP3; add dev.tickwork:engine-audio-codecs");
        assertRefused(new byte[] {-1, -15, 80, 0}, "is AAC");
        assertRefused(riff(FORMAT), "no data chunk");
        assertRefused(riff(DATA), "no format chunk");
        assertRefused(riff(FORMAT, chunk("data", new byte[0]), chunk("LIST", new byte[8])), "holds no sound");
        assertRefused(Arrays.copyOf(riff(FORMAT, chunk("data", new byte[800])), 500), "is cut short");
        assertRefused(riff(format(0x11, 1, 8000, 4), DATA), "ADPCM");
        assertRefused(riff(format(1, 6, 8000, 16), DATA), "6 channels");
        assertRefused(riff(format(1, 1, 0, 16), DATA), "0 Hz");
        assertRefused(riff(format(1, 1, 8000, 0), DATA), "0-bit");
        assertRefused(Arrays.copyOf(OGG, OGG.length - 20), "is cut short");
    }

    @Test
    void anEndlessSoundIsRefusedAtTheLimit() {
        SoundFile endless = new SoundFile("long.ogg", 2, 44_100) {
            @Override
            public Decoder open() {
                return new Decoder() {
                    @Override
                    public int read(short[] out) {
                        return out.length;
                    }

                    @Override
                    public void rewind() {}

                    @Override
                    public void close() {}
                };
            }
        };
        assertThatThrownBy(() -> Clip.decode(endless)).hasMessageContainingAll("long.ogg", "64 MB", "Music");
    }

    @Test
    void anyDamageToAnOggIsNoticed() {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            byte[] damaged = OGG.clone();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
            assertRefused(damaged, "");
            assertRefused(Arrays.copyOf(OGG, random.nextInt(OGG.length)), "");
        }
    }

    @Test
    void aDamagedWavPlaysOrIsRefusedButNeverCrashes() {
        Random random = new Random(2);
        byte[] clean = riff(extensible(1, 2, 44_100, 24), chunk("LIST", new byte[3]), chunk("data", pcm(3)));
        for (int i = 0; i < 5000; i++) {
            byte[] damaged = Arrays.copyOf(clean, clean.length - (i % 4 == 0 ? random.nextInt(clean.length) : 0));
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertThat(decode(damaged)).isNotEmpty();
            } catch (TickworkException e) {
                assertThat(e).hasMessageStartingWith("a.wav: ");
            }
        }
    }
}
