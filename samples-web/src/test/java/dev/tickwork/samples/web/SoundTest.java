package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.web.build.internal.browser.Tab;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the same cues into Chromium's offline context and through the desktop's {@code --audio-out}. */
class SoundTest {
    private static final int RATE = 44_100;
    private static final int FRAMES_A_TICK = RATE / 60;
    private static final String TWO_FRAMES =
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(1))))";
    private static final int LEFT = 0;
    private static final int RIGHT = 1;

    @TempDir
    Path folder;

    private final ProbeFiles files = new ProbeFiles("soundprobe", "sounds");
    private final List<String> script = new ArrayList<>();

    private record Heard(ShortBuffer samples) {
        static Heard of(byte[] bytes, int start) {
            return new Heard(ByteBuffer.wrap(bytes)
                    .position(start)
                    .slice()
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer());
        }

        double at(int frame, int channel) {
            return samples.get(2 * frame + channel) / 32768.0;
        }

        double loudness(int fromTick, int toTick, int channel) {
            double sum = 0;
            for (int frame = fromTick * FRAMES_A_TICK; frame < toTick * FRAMES_A_TICK; frame++) {
                sum += at(frame, channel) * at(frame, channel);
            }
            return Math.sqrt(sum / ((toTick - fromTick) * FRAMES_A_TICK));
        }

        int crossings(int fromTick, int toTick, int channel) {
            int count = 0;
            for (int frame = fromTick * FRAMES_A_TICK; frame < toTick * FRAMES_A_TICK; frame++) {
                if (at(frame, channel) < 0 && at(frame + 1, channel) >= 0) count++;
            }
            return count;
        }
    }

    /** Returns a WAV file with a tone for each channel. */
    private static byte[] tones(int rate, double seconds, int... hertz) {
        int frames = (int) Math.round(rate * seconds);
        int frameBytes = 2 * hertz.length;
        ByteBuffer wav = ByteBuffer.allocate(44 + frames * frameBytes).order(ByteOrder.LITTLE_ENDIAN);
        wav.put(ascii("RIFF")).putInt(wav.limit() - 8).put(ascii("WAVEfmt ")).putInt(16);
        wav.putShort((short) 1).putShort((short) hertz.length).putInt(rate).putInt(rate * frameBytes);
        wav.putShort((short) frameBytes).putShort((short) 16).put(ascii("data")).putInt(frames * frameBytes);
        for (int frame = 0; frame < frames; frame++) {
            for (int tone : hertz) wav.putShort((short) (6000 * Math.sin(2 * Math.PI * tone * frame / rate)));
        }
        return wav.array();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private static byte[] ogg(String name) {
        return ProbeFiles.read(Path.of("../engine-audio/src/test/resources", name));
    }

    private Tab open(int ticks, String setUp) {
        URI page = files.page(String.join("\n", script), "autopilot&seed=1&ticks=" + ticks);
        String offline =
                new String(ProbeFiles.read(Path.of("src/test/resources/offline-audio.js")), StandardCharsets.UTF_8);
        return TestSite.newTab()
                .resize(64, 36, 1)
                .beforeEachPage(offline + setUp)
                .go(page);
    }

    private Heard inBrowser(int ticks, String setUp) {
        try (Tab tab = open(ticks, setUp)) {
            tab.awaitLastLine();
            return rendered(tab);
        }
    }

    private static Heard rendered(Tab tab) {
        tab.await("globalThis.ticked && tickwork.sound.decoding === 0").evaluate(TWO_FRAMES);
        return Heard.of(Base64.getDecoder().decode((String) tab.evaluate("rendered()")), 0);
    }

    /** The sound starts at 0 however long the browser takes to decode it, and plays on after the game has ended. */
    private Heard inBrowserFromTheFirstTick() {
        return inBrowser(2, "globalThis.clockStands = true;");
    }

    private Heard onDesktop(int ticks) {
        Path file = folder.resolve("out.wav");
        files.onDesktop(() -> TestSite.onDesktop(
                SoundProbe.game(false), "--headless", "--seed=1", "--ticks=" + ticks, "--audio-out=" + file));
        byte[] wav = ProbeFiles.read(file);
        return Heard.of(wav, wav.length - 4 * ticks * FRAMES_A_TICK);
    }

    @Test
    void cuesAreAsLoudInEachSpeakerAndAsHighAsOnTheDesktop() {
        String mono = files.add("mono.wav", tones(22_050, 0.04, 600));
        String stereo = files.add("stereo.wav", tones(48_000, 0.04, 600, 900));
        String slow = files.add("slow.wav", tones(6000, 0.04, 150));
        String held = files.add("held.wav", tones(RATE, 0.6, 600));
        List<String> cues = new ArrayList<>();
        for (String pan : List.of("-1", "-0.5", "0", "0.3", "1")) {
            cues.add("pan " + mono + " 1 1 " + pan);
            cues.add("pan " + stereo + " 1 1 " + pan);
        }
        cues.addAll(List.of(
                "pan " + mono + " 0.25 2 0",
                "pan " + slow + " 2 1 0",
                "at " + mono + " 1 1 8",
                "at " + mono + " 1 1 96"));
        for (int i = 0; i < cues.size(); i++) script.add(4 * i + " " + cues.get(i));
        // These are in step, so ten would be ten times as loud as one, but for the limit of six voices of one sound.
        int crowd = 4 * cues.size();
        for (int i = 0; i < 10; i++) script.add(crowd + i + " pan " + held + " 0.4 1 0");

        Heard browser = inBrowser(crowd + 20, "");
        Heard desktop = onDesktop(crowd + 20);

        for (int i = 0; i < cues.size(); i++) {
            for (int channel = LEFT; channel <= RIGHT; channel++) {
                assertThat(browser.loudness(4 * i, 4 * i + 4, channel))
                        .as(cues.get(i) + " in channel " + channel)
                        .isCloseTo(desktop.loudness(4 * i, 4 * i + 4, channel), within(0.004));
            }
        }
        assertThat(browser.loudness(0, 4, LEFT)).isGreaterThan(0.09);
        assertThat(browser.loudness(0, 4, RIGHT)).isLessThan(0.001);
        assertThat(browser.crossings(40, 41, LEFT))
                .as("600 Hz at twice the pitch")
                .isCloseTo(20, within(1));
        assertThat(browser.crossings(44, 46, LEFT)).as("150 Hz at a low rate").isCloseTo(5, within(1));
        assertThat(browser.loudness(crowd + 15, crowd + 19, LEFT))
                .isCloseTo(desktop.loudness(crowd + 15, crowd + 19, LEFT), within(0.01))
                .isCloseTo(6 * browser.loudness(crowd, crowd + 1, LEFT), within(0.01));
    }

    @Test
    @Tag("slow")
    void musicFadesFromTrackToTrackAsOnTheDesktop() {
        script.add("0 music " + files.add("left.wav", tones(RATE, 0.1, 600, 0)));
        script.add("6 music " + files.add("right.wav", tones(RATE, 0.1, 0, 900)));

        Heard browser = inBrowser(42, "");
        Heard desktop = onDesktop(42);

        for (int tick = 0; tick < 42; tick += 6) {
            for (int channel = LEFT; channel <= RIGHT; channel++) {
                assertThat(browser.loudness(tick, tick + 6, channel))
                        .as("tick " + tick + " in channel " + channel)
                        .isCloseTo(desktop.loudness(tick, tick + 6, channel), within(0.012));
            }
        }
        assertThat(browser.loudness(36, 42, LEFT)).isZero();
        assertThat(browser.loudness(36, 42, RIGHT)).isGreaterThan(0.05);
    }

    @Test
    void wavMusicLoopsWithNoGap() {
        script.add("0 music " + files.add("loop.wav", tones(RATE, 0.1, 440, 660)));

        Heard heard = inBrowserFromTheFirstTick();

        double height = heard.loudness(0, 6, LEFT) * Math.sqrt(2);
        assertThat(height).isGreaterThan(0.05);
        assertThat(worstOf(
                        2 * RATE, frame -> heard.at(frame, LEFT) - height * Math.sin(2 * Math.PI * 440 * frame / RATE)))
                .isLessThan(0.001);
    }

    @Test
    void oggMusicLoopsAtItsExactLengthThroughAllItsStreams() {
        byte[] first = ogg("tones.ogg");
        byte[] second = ogg("mono.ogg");
        byte[] chain = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, chain, first.length, second.length);
        // tones.ogg has 8,820 frames, and mono.ogg lasts as long.
        for (byte[] file : List.of(first, chain)) {
            int length = file == first ? 8820 : 2 * 8820;
            script.clear();
            script.add("0 music " + files.add(length + ".ogg", file));

            Heard browser = inBrowserFromTheFirstTick();
            Heard desktop = onDesktop(30);

            assertThat(browser.loudness(0, 30, LEFT)).isGreaterThan(0.02);
            assertThat(worstOf(2 * RATE, frame -> browser.at(frame + length, LEFT) - browser.at(frame, LEFT)))
                    .isLessThan(0.0001);
            // OpenAL fades its first few samples in.
            for (int tick = 1; tick < 30; tick++) {
                assertThat(browser.loudness(tick, tick + 1, RIGHT))
                        .as("tick " + tick)
                        .isCloseTo(desktop.loudness(tick, tick + 1, RIGHT), within(0.01));
            }
        }
    }

    @Test
    @Tag("slow")
    void lastingSoundsStopsAndChosenFadesAreAsOnTheDesktop() {
        String hum = files.add("hum.wav", tones(RATE, 0.1, 600));
        String held = files.add("held.wav", tones(RATE, 1, 600));
        script.add("loop " + hum + " 0 18 1 -1");
        script.add("loop " + hum + " 18 36 1.5 1");
        script.add("once " + held + " 48 72 0");
        script.add("72 pan " + held + " 1 1 0");
        script.add("78 stop " + held);
        script.add("84 music " + hum + " 0.5");
        Heard browser = inBrowser(120, "");
        Heard desktop = onDesktop(120);
        for (int tick = 0; tick < 120; tick += 6) {
            for (int channel = LEFT; channel <= RIGHT; channel++) {
                assertThat(browser.loudness(tick, tick + 6, channel))
                        .as("tick " + tick + " in channel " + channel)
                        .isCloseTo(
                                desktop.loudness(tick, tick + 6, channel),
                                within(tick % 12 == 0 || tick == 18 ? 0.025 : 0.015));
            }
        }
        assertThat(browser.loudness(6, 18, LEFT)).isGreaterThan(0.1);
        assertThat(browser.crossings(30, 36, RIGHT)).isCloseTo(90, within(1));
        assertThat(browser.loudness(54, 58, LEFT)).isGreaterThan(0.05);
        assertThat(browser.loudness(62, 72, LEFT) + browser.loudness(82, 84, LEFT))
                .isZero();
        assertThat(worstOf(
                        2 * RATE - 1000,
                        i -> browser.at(i, RIGHT) - 2 * browser.at(i + 1, RIGHT) + browser.at(i + 2, RIGHT)))
                .as("the sharpest bend")
                .isLessThan(0.012);
    }

    /** The files hold a sweep on the left for 1.25 s, and their tags loop it from 1 s to 1.2 s. */
    @Test
    @Tag("slow")
    void mp3FlacAndOggStartAndLoopAtTheirExactSamples() {
        for (String name : List.of("sweep.mp3", "sweep-22k-vbr.mp3", "sweep-22k.flac", "sweep.ogg")) {
            script.clear();
            byte[] file = ProbeFiles.read(Path.of("../engine-audio-codecs/src/test/resources", name));
            script.add("0 music " + files.add(name, file));
            Heard heard = inBrowserFromTheFirstTick();
            double height = heard.loudness(0, 60, LEFT) * Math.sqrt(2);
            double wrong = 0;
            for (int frame = 0; frame < 3 * RATE; frame++) {
                double t = (double) (frame < RATE ? frame : RATE + frame % (RATE / 5)) / RATE;
                wrong += Math.pow(heard.at(frame, LEFT) - height * Math.sin(2 * Math.PI * (300 * t + 200 * t * t)), 2);
            }
            assertThat(height).as(name).isGreaterThan(0.1);
            // Being one sample out makes it 0.09.
            assertThat(Math.sqrt(2 * wrong / (3 * RATE)) / height).as(name).isLessThan(0.03);
        }
    }

    private static double worstOf(int frames, IntToDoubleFunction error) {
        return IntStream.range(0, frames)
                .mapToDouble(error)
                .map(Math::abs)
                .max()
                .orElseThrow();
    }

    @Test
    @Tag("slow")
    void badFilesAreNamedOnThePage() {
        assertThat(failureOf("opus.ogg", ogg("opus.ogg")))
                .contains("sounds/opus.ogg: is Ogg Opus; use PCM or float WAV, or Ogg Vorbis");
        // A second header that is not Vorbis's, behind a good checksum, gets as far as the browser's decoder.
        assertThat(failureOf("headers.ogg", withBrokenSetup(ogg("tones.ogg"))))
                .contains("sounds/headers.ogg: this browser cannot decode its Vorbis sound");
    }

    private String failureOf(String name, byte[] content) {
        script.clear();
        script.add("0 pan " + files.add(name, content) + " 1 1 0");
        try (Tab tab = open(100_000, "")) {
            return tab.awaitFailure();
        }
    }

    private static byte[] withBrokenSetup(byte[] ogg) {
        String text = new String(ogg, StandardCharsets.ISO_8859_1);
        int setup = text.indexOf("\5vorbis");
        int page = text.lastIndexOf("OggS", setup);
        int end = text.indexOf("OggS", setup);
        Arrays.fill(ogg, setup + 7, setup + 200, (byte) -1);
        ByteBuffer bytes = ByteBuffer.wrap(ogg).order(ByteOrder.LITTLE_ENDIAN).putInt(page + 22, 0);
        int crc = 0;
        for (int at = page; at < end; at++) {
            crc ^= ogg[at] << 24;
            for (int bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04C11DB7 : 0);
        }
        return bytes.putInt(page + 22, crc).array();
    }

    @Test
    @Tag("slow")
    void volumeSetInThePauseMenuSurvivesAReload() {
        script.add("0 music " + files.add("loop.wav", tones(RATE, 0.1, 440, 660)));
        try (Tab tab = open(100_000, "globalThis.clockStands = true;").awaitFirstFrame()) {
            double before = rendered(tab).loudness(60, 66, LEFT);
            for (String key : List.of("F3", "Escape", "ArrowDown", "ArrowLeft", "Escape")) {
                tab.key(key, true).evaluate(TWO_FRAMES);
                tab.key(key, false).evaluate(TWO_FRAMES);
            }
            tab.evaluate("tickwork.storage.settled()");
            tab.reload().awaitFirstFrame();

            assertThat(before).isGreaterThan(0.05);
            assertThat(rendered(tab).loudness(60, 66, LEFT) / before).isCloseTo(0.95, within(0.005));
        }
    }

    @Test
    void soundStartsAtTheFirstKeyWithTheMusicButNoEarlierEffect() {
        script.add("0 music " + files.add("loop.wav", tones(RATE, 0.1, 440, 660)));
        script.add("0 pan " + files.add("early.wav", tones(RATE, 0.1, 600)) + " 1 1 0");
        URI page = files.page(String.join("\n", script), "autopilot&seed=1");
        String counting = """
                globalThis.started = [];
                const start = AudioBufferSourceNode.prototype.start;
                AudioBufferSourceNode.prototype.start = function (...times) {
                  started.push(this.loop ? "music" : "effect");
                  start.apply(this, times);
                };""";
        try (Tab tab = TestSite.newTab()
                .resize(64, 36, 1)
                .beforeEachPage(counting)
                .go(page)
                .awaitConsole("tick 3")) {
            assertThat(tab.evaluate("tickwork.sound.context.state + started")).isEqualTo("suspended");

            tab.press("KeyA").await("started.length > 0");

            assertThat(tab.evaluate("tickwork.sound.context.state + ' ' + started"))
                    .isEqualTo("running music");
        }
    }
}
