package dev.tickwork.audio.internal.openal;

import static dev.tickwork.audio.internal.Samples.LEFT;
import static dev.tickwork.audio.internal.Samples.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.audio.internal.Samples;
import dev.tickwork.audio.internal.ScriptedGame;
import dev.tickwork.audio.internal.Wavs;
import dev.tickwork.audio.internal.requests.AudioListener;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.openal.AL10;

class MixingTest {
    @TempDir
    Path folder;

    private Samples hear(int ticks, ObjIntConsumer<Tick> script) {
        try (Engine engine = ScriptedGame.recording(folder.resolve("out.wav"), script)) {
            ScriptedGame.run(engine, ticks);
            assertThat(AL10.alGetError()).isZero();
        }
        return ScriptedGame.read(folder.resolve("out.wav"));
    }

    private Samples hearOnce(Consumer<Tick> first) {
        return hear(12, (tick, n) -> {
                    if (n == 0) first.accept(tick);
                })
                .between(0.1, 0.2);
    }

    private Sound tone(int hertz, double seconds) {
        return Sound.of(Wavs.tone(folder, hertz, seconds));
    }

    @Test
    void strengthScalesVolumeAndPitchScalesFrequency() {
        Sound sound = tone(440, 1);
        assertThat(hearOnce(tick -> tick.play(sound)).level(440)).isCloseTo(0.5, within(0.01));
        assertThat(hearOnce(tick -> tick.play(sound).strength(1.5f)).level(440)).isCloseTo(0.75, within(0.01));
        Samples high = hearOnce(tick -> tick.play(sound).strength(0.5f).pitch(1.5f));
        assertThat(high.level(660)).isCloseTo(0.25, within(0.01));
        assertThat(high.level(440)).isLessThan(0.001);
    }

    @Test
    void aFileOfAnyRateKeepsItsPitch() {
        for (int rate : new int[] {8000, 11_025, 48_000, 192_000}) {
            Sound sound = Sound.of(Wavs.write(folder.resolve("at " + rate + ".wav"), Wavs.tone(rate, 440, 0.3)));
            assertThat(hearOnce(tick -> tick.play(sound)).level(440)).isCloseTo(0.5, within(0.02));
        }
    }

    @Test
    void panMovesSoundAcrossAtConstantLoudness() {
        Sound sound = tone(440, 1);
        double lastRight = -1;
        for (float pan : new float[] {-1, -0.5f, 0, 0.5f, 1}) {
            Samples heard = hearOnce(tick -> tick.play(sound).pan(pan));
            assertThat(heard.level(440)).isCloseTo(0.5, within(0.01));
            assertThat(heard.level(440, RIGHT)).isGreaterThan(lastRight);
            lastRight = heard.level(440, RIGHT);
            if (Math.abs(pan) == 1) {
                assertThat(heard.level(440, pan < 0 ? RIGHT : LEFT)).isLessThan(0.001);
            }
        }
    }

    @Test
    void stereoKeepsItsSidesUntilItIsPanned() {
        Samples centred = hearOnce(tick -> tick.play(Sound.of("tones.ogg")));
        assertThat(centred.level(440, LEFT)).isCloseTo(0.5, within(0.02));
        assertThat(centred.level(660, RIGHT)).isCloseTo(0.5, within(0.02));
        assertThat(centred.level(660, LEFT)).isLessThan(0.005);
        Samples right = hearOnce(tick -> tick.play(Sound.of("tones.ogg")).pan(1));
        assertThat(right.level(440, LEFT)).isLessThan(0.005);
        assertThat(right.level(440, RIGHT)).isGreaterThan(0.3);
    }

    @Test
    void aHeadlessRunHearsPlacesFromWhereDrawAimsTheCamera() {
        Samples left = hearFromAScrolledCamera(4850);
        assertThat(left.level(440, LEFT)).isGreaterThan(3 * left.level(440, RIGHT));
        Samples right = hearFromAScrolledCamera(5150);
        assertThat(right.level(440, RIGHT)).isGreaterThan(3 * right.level(440, LEFT));
        assertThat(hearFromAScrolledCamera(10).peak()).isLessThan(0.001);
    }

    private Samples hearFromAScrolledCamera(float x) {
        Sound sound = tone(440, 1);
        Path file = folder.resolve("scrolled.wav");
        try (Engine engine = ScriptedGame.recording(file, (tick, n) -> {
            if (n == 0) tick.play(sound).at(x, 90);
        })) {
            engine.simulation().scene(ScriptedGame.class).painter = canvas -> {
                canvas.camera().follow(5000, 90, 0.2f);
                canvas.screen()
                        .text("Score ", canvas.width(), 0)
                        .centered()
                        .append(1)
                        .size(16);
            };
            ScriptedGame.run(engine, 30);
        }
        return ScriptedGame.read(file);
    }

    @Test
    void placesAreHeardFromTheCamera() {
        try (Engine engine = ScriptedGame.game((tick, n) -> {}).start("--headless")) {
            engine.view().camera().centerOn(1000, 500).zoom(2);
            AudioListener listener = new AudioListener(engine.view().camera(), ScriptedGame.role(engine, Screen.class));
            assertThat(listener.pan(1000)).isZero();
            assertThat(listener.pan(920)).isEqualTo(-0.5f);
            assertThat(listener.gain(1080, 545)).isEqualTo(1);
            assertThat(listener.gain(1160, 500)).isEqualTo(0.25f);
            assertThat(listener.gain(1000, 365)).isZero();
        }
    }

    @Test
    void absurdCuesRaiseNoErrorAndStayInRange() {
        Sound sound = tone(440, 0.2);
        float[] odd = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, 0, -1, 1e30f, 1};
        Samples heard = hear(49, (tick, n) -> {
            tick.play(sound).strength(odd[n % 7]).pitch(odd[n / 7]).pan(odd[(n + n / 7) % 7]);
            tick.play(sound).at(odd[n % 7], odd[n / 7]);
        });
        assertThat(heard.peak()).isBetween(0.3, 1.0);
    }

    @Test
    void volumesMultiplyAndApplyToWhatIsPlaying() {
        Sound sound = tone(440, 1);
        Music music = Music.of(Wavs.tone(folder, 1000, 0.2));
        try (Engine engine = ScriptedGame.recording(folder.resolve("out.wav"), (tick, n) -> {
            tick.music(music);
            if (n == 0) tick.play(sound);
        })) {
            ScriptedGame.run(engine, 6);
            ScriptedGame.role(engine, Settings.class).masterVolume = 0.5f;
            ScriptedGame.role(engine, Settings.class).musicVolume = 0.2f;
            ScriptedGame.role(engine, Settings.class).effectsVolume = 0.8f;
            ScriptedGame.run(engine, 12);
        }
        Samples heard = ScriptedGame.read(folder.resolve("out.wav")).between(0.2, 0.3);
        assertThat(heard.level(440)).isCloseTo(0.2, within(0.005));
        assertThat(heard.level(1000)).isCloseTo(0.05, within(0.005));
    }

    @Test
    void aThousandPlaysInOneTickAreOnlyALittleLouder() {
        Sound sound = tone(440, 1);
        Samples heard = hearOnce(tick -> IntStream.range(0, 1000).forEach(i -> tick.play(sound)));
        assertThat(heard.level(440)).isCloseTo(0.75, within(0.01));
    }

    @Test
    void aChordOfOneSoundKeepsItsNotes() {
        Sound sound = tone(400, 1);
        Samples heard = hearOnce(tick -> List.of(1f, 1.25f, 1.5f)
                .forEach(pitch -> tick.play(sound).pitch(pitch).strength(0.4f)));
        assertThat(List.of(400, 500, 600)).allMatch(hertz -> Math.abs(heard.level(hertz) - 0.2) < 0.01);
    }

    @Test
    void pastTheVoiceLimitTheSoundsNearestTheirEndGiveWay() {
        List<Sound> sounds = IntStream.range(0, 40)
                .mapToObj(i -> tone(200 + 50 * i, i == 0 ? 3 : 1))
                .toList();
        Samples heard = hear(54, (tick, n) -> {
                    if (n < 40) tick.play(sounds.get(n)).strength(0.05f);
                })
                .between(0.8, 0.9);
        assertThat(IntStream.range(0, 40).filter(i -> heard.level(200 + 50 * i) < 0.02))
                .containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void aStolenVoiceFadesOut() {
        Sound sound = tone(400, 2);
        Samples heard = hear(30, (tick, n) -> {
            if (n == 0) tick.play(sound).pan(-1).strength(0.5f);
            // Pitched down, these have longer to run, so the first is the one to go.
            if (n >= 6 && n < 12)
                tick.play(sound).pan(1).pitch(0.5f + 0.01f * n).strength(0.35f);
        });
        assertThat(heard.between(0.13, 0.18).level(400, LEFT)).isCloseTo(0.25, within(0.02));
        assertThat(heard.between(0.19, 0.21).level(400, LEFT)).isBetween(0.04, 0.2);
        assertThat(heard.between(0.3, 0.4).level(400, LEFT)).isLessThan(0.001);
        assertThat(heard.between(0.1, 0.4).sharpest(LEFT)).isLessThan(0.003);
    }

    @Test
    void aLoudMixIsLimitedRatherThanClipped() {
        List<Sound> sounds =
                IntStream.range(1, 9).mapToObj(i -> tone(100 * i, 1)).toList();
        Samples heard = hear(30, (tick, n) -> {
            if (n == 3) sounds.forEach(sound -> tick.play(sound).strength(2));
        });
        assertThat(heard.peak()).isGreaterThan(0.7);
        assertThat(IntStream.range(2, heard.frames()))
                .noneMatch(i -> heard.at(i, LEFT) > 0.997 && heard.at(i - 2, LEFT) > 0.997);
        // Distortion would make overtones that no sound has.
        assertThat(heard.between(0.3, 0.4).level(900)).isLessThan(0.02);
    }

    @Test
    void wavMusicLoopsWithoutASeam() {
        Music music = Music.of(Wavs.write(folder.resolve("loop.wav"), Wavs.tone(48_000, 440, 0.05)));
        Samples heard = hear(240, (tick, n) -> tick.music(music)).between(0.1, 4);
        assertThat(heard.level(440)).isCloseTo(0.5, within(0.01));
        assertThat(heard.sharpest(LEFT)).isLessThan(0.002);
    }

    @Test
    void oggMusicRepeatsToTheSample() {
        Samples heard = hear(240, (tick, n) -> tick.music(Music.of("tones.ogg")));
        assertThat(heard.between(0.2, 4).level(660, RIGHT)).isCloseTo(0.5, within(0.02));
        assertThat(IntStream.range(8820, heard.frames() - 8820))
                .allMatch(i -> Math.abs(heard.at(i, LEFT) - heard.at(i + 8820, LEFT)) < 1e-4);
    }

    @Test
    void musicCrossFadesAndStops() {
        Music first = Music.of(Wavs.tone(folder, 400, 0.2));
        Music second = Music.of(Wavs.tone(folder, 1000, 0.2));
        Samples heard = hear(120, (tick, n) -> tick.music(n < 30 ? first : n < 75 ? second : null));
        assertThat(heard.between(0.65, 0.75).level(400)).isCloseTo(0.35, within(0.03));
        assertThat(heard.between(0.65, 0.75).level(1000)).isCloseTo(0.35, within(0.03));
        assertThat(heard.between(1, 1.2).level(400)).isLessThan(0.001);
        assertThat(heard.between(1, 1.2).level(1000)).isCloseTo(0.5, within(0.01));
        assertThat(heard.between(1.8, 2).peak()).isZero();
    }
}
