package dev.tickwork.codecs;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Soundscape;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mixes the files that {@code make.sh} wrote, and a WAV of the same sound, and compares them sample by sample. */
class CodecsTest {
    private static final int TICKS = 105;
    private static final int WAV_HEADER_BYTES = 44;

    @TempDir
    Path folder;

    private enum As {
        MUSIC,
        EFFECT,
        LOOP
    }

    private record Player(String file, As as) implements Game {
        @Override
        public void step(Tick tick) {
            if (as == As.MUSIC) tick.music(Music.of(file));
            if (as == As.EFFECT && tick.number() == 1) tick.play(Sound.of(file));
        }

        @Override
        public void sounds(Soundscape sounds) {
            if (as == As.LOOP) sounds.loop(Sound.of(file));
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private ShortBuffer hear(byte[] content, As as, int ticks) throws IOException {
        String file = Files.write(folder.resolve("tune"), content).toString();
        Path out = folder.resolve("out.wav");
        try (Engine engine = Tickwork.game("Player", () -> new Player(file, as))
                .start("--headless", "--audio-out", out.toString())) {
            for (int i = 0; i < ticks; i++) engine.frame();
        }
        return ByteBuffer.wrap(Files.readAllBytes(out))
                .position(WAV_HEADER_BYTES)
                .slice()
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();
    }

    /** Returns the sound as it should be heard, with any loop written out. */
    private static byte[] expected(int rate, boolean looping) {
        int frames = looping ? 2 * rate : (int) Math.ceil(1.25 * rate);
        ByteBuffer wav = ByteBuffer.allocate(WAV_HEADER_BYTES + 4 * frames).order(ByteOrder.LITTLE_ENDIAN);
        wav.put(ascii("RIFF")).putInt(wav.limit() - 8).put(ascii("WAVEfmt ")).putInt(16);
        wav.putShort((short) 1).putShort((short) 2).putInt(rate).putInt(4 * rate);
        wav.putShort((short) 4).putShort((short) 16).put(ascii("data")).putInt(4 * frames);
        for (int frame = 0; frame < frames; frame++) {
            double t = (double) (looping && frame >= rate ? rate + frame % (rate / 5) : frame) / rate;
            wav.putShort((short) Math.round(0.4 * 32_768 * Math.sin(2 * Math.PI * (300 * t + 200 * t * t))));
            wav.putShort((short) Math.round(0.4 * 32_768 * Math.sin(2 * Math.PI * 700 * t)));
        }
        return wav.array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(ISO_8859_1);
    }

    private static byte[] read(String name) {
        return Assets.current().read(name);
    }

    private static byte[] join(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    /** Returns the size of the difference, as a share of the sound's. Being one sample out makes it a tenth. */
    private static double error(ShortBuffer heard, ShortBuffer expected) {
        double wrong = 0;
        double all = 0;
        for (int i = 0; i < expected.limit(); i++) {
            wrong += Math.pow(heard.get(i) - expected.get(i), 2);
            all += Math.pow(expected.get(i), 2);
        }
        return Math.sqrt(wrong / all);
    }

    @ParameterizedTest
    @CsvSource({
        "sweep.mp3, 44100, 0.07",
        "sweep-22k-vbr.mp3, 22050, 0.03",
        "sweep-22k.flac, 22050, 0.001",
        "sweep-8k-24bit.flac, 8000, 0.001",
        "sweep.ogg, 44100, 0.03"
    })
    void fileSoundsLikeItsWavAndLoopsAtItsExactPoints(String name, int rate, double mostError) throws IOException {
        for (As as : As.values()) {
            assertThat(error(hear(read(name), as, TICKS), hear(expected(rate, as != As.EFFECT), as, TICKS)))
                    .as("%s as %s", name, as)
                    .isLessThan(mostError);
        }
    }

    @Test
    void mp3WithNoLoopPointsLoopsAtTheLengthThatWasEncoded() throws IOException {
        byte[] untagged = ascii(new String(read("sweep.mp3"), ISO_8859_1).replace("LOOP", "POOL"));
        assertThat(error(hear(untagged, As.MUSIC, 160), hear(expected(44_100, false), As.MUSIC, 160)))
                .isLessThan(0.07);
    }

    @Test
    void tagsAroundAFileChangeNothing() throws IOException {
        byte[] id3 = Arrays.copyOf(ascii("ID3\3\0\0\0\0\0\12"), 20);
        for (String name : new String[] {"sweep.mp3", "sweep-22k.flac"}) {
            ShortBuffer clean = hear(read(name), As.EFFECT, 80);
            for (String trailer : new String[] {"TAG", "APETAGEX", ""}) {
                byte[] tagged = join(join(id3, read(name)), Arrays.copyOf(ascii(trailer), 128));
                assertThat(hear(tagged, As.EFFECT, 80)).as(name + trailer).isEqualTo(clean);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"sweep.mp3", "sweep-22k.flac"})
    void fileThatIsCutShortIsRefused(String name) {
        byte[] file = read(name);
        for (int length : new int[] {30, 400, file.length / 2, file.length - 1}) {
            assertThatThrownBy(() -> hear(Arrays.copyOf(file, length), As.MUSIC, 1))
                    .as("%d bytes", length)
                    .isInstanceOf(TickworkException.class)
                    .hasMessageMatching(".*tune: is .*(cut short|damaged).*");
        }
    }

    @Test
    void damagedFlacIsRefusedWithItsPlace() {
        byte[] file = read("sweep-22k.flac");
        file[file.length / 2] ^= 1;
        assertThatThrownBy(() -> hear(file, As.MUSIC, 1))
                .hasMessageMatching(".*the FLAC frame at byte \\d+ fails its checksum");
    }

    @Test
    void anyDamageEitherPlaysOrIsRefusedByName() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 40; round++) {
            byte[] file = read(round % 2 == 0 ? "sweep.mp3" : "sweep-8k-24bit.flac");
            for (int i = 0; i < 3; i++)
                file[random.nextInt(round % 4 < 2 ? 400 : file.length)] = (byte) random.nextInt();
            try {
                hear(file, As.EFFECT, 1);
            } catch (TickworkException e) {
                assertThat(e).hasMessageContaining("tune: ");
                refused++;
            }
        }
        assertThat(refused).isBetween(5, 35);
    }
}
