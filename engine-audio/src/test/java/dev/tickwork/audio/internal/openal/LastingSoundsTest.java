package dev.tickwork.audio.internal.openal;

import static dev.tickwork.audio.internal.Samples.LEFT;
import static dev.tickwork.audio.internal.Samples.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.audio.internal.Samples;
import dev.tickwork.audio.internal.ScriptedGame;
import dev.tickwork.audio.internal.Wavs;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Music;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Soundscape;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.memory.Snapshot;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.openal.AL10;

/** Loops, moving sounds, stopping and chosen fades, as they are mixed. */
class LastingSoundsTest {
    /** A steady tone of 440 Hz bends by 0.002, and a cut in it by up to 0.35. */
    private static final double CLICK = 0.012;

    @TempDir
    Path folder;

    private record Above(boolean isOverlay) implements Scene {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    private record Alarm(Sound bell, boolean ringing) implements Scene {
        @Override
        public void step(Tick tick) {}

        @Override
        public void sounds(Soundscape sounds) {
            if (ringing) sounds.loop(bell);
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private Samples hear(ObjIntConsumer<Tick> step, ObjIntConsumer<Soundscape> sounds, Consumer<Engine> driver) {
        try (Engine engine = ScriptedGame.recording(folder.resolve("out.wav"), step)) {
            engine.simulation().scene(ScriptedGame.class).sounds = sounds;
            driver.accept(engine);
            assertThat(AL10.alGetError()).isZero();
        }
        return ScriptedGame.read(folder.resolve("out.wav"));
    }

    private Samples hear(int ticks, ObjIntConsumer<Soundscape> sounds) {
        return hear((tick, n) -> {}, sounds, engine -> ScriptedGame.run(engine, ticks));
    }

    private Samples hearSteps(int ticks, ObjIntConsumer<Tick> step) {
        return hear(step, (sounds, n) -> {}, engine -> ScriptedGame.run(engine, ticks));
    }

    private Sound tone(int hertz, double seconds) {
        return Sound.of(Wavs.tone(folder, hertz, seconds));
    }

    /** Returns a file with a tone for each half second, and any further chunk. */
    private String scale(byte[] chunk, int... hertz) {
        ByteBuffer data = Wavs.buffer(44_100 * hertz.length);
        for (int i = 0; data.hasRemaining(); i++) {
            data.putShort((short) Math.round(16_384 * Math.sin(2 * Math.PI * hertz[i / 22_050] * i / 44_100)));
        }
        return Wavs.write(
                folder.resolve("scale.wav"),
                Wavs.riff(Wavs.format(1, 1, 44_100, 16), Wavs.chunk("data", data.array()), chunk));
    }

    @Test
    void loopSoundsWhileItIsNamedWithNoClickAtEitherEnd() {
        Sound hum = tone(440, 0.1);
        Samples heard = hear(60, (sounds, n) -> {
            if (n > 6 && n <= 42) sounds.loop(hum);
        });
        assertThat(heard.between(0, 0.1).peak()).isLessThan(0.001);
        assertThat(heard.between(0.2, 0.7).level(440)).isCloseTo(0.5, within(0.005));
        assertThat(heard.between(0.8, 1).peak()).isLessThan(0.001);
        assertThat(heard.sharpest(LEFT)).isLessThan(CLICK);
    }

    @Test
    void soundMovesAndChangesPitchWithNoClick() {
        Sound hum = tone(440, 0.1);
        Samples heard = hear(
                60, (sounds, n) -> sounds.loop(hum).at(n < 30 ? 0 : 320, 90).pitch(n < 30 ? 1 : 1.5f));
        Samples before = heard.between(0.1, 0.4);
        Samples after = heard.between(0.7, 1);
        assertThat(before.level(440, LEFT)).isGreaterThan(2 * before.level(440, RIGHT));
        assertThat(after.level(660, RIGHT)).isGreaterThan(2 * after.level(660, LEFT));
        assertThat(after.level(660)).isCloseTo(0.5, within(0.01));
        assertThat(heard.sharpest(RIGHT)).isLessThan(CLICK);
    }

    @Test
    void loopFollowsARollbackWithoutStartingAgain() {
        Sound tune = Sound.of(scale(new byte[0], 400, 600));
        Samples heard = hear(
                (tick, n) -> {},
                (sounds, n) -> {
                    if (n < 32) sounds.loop(tune);
                },
                engine -> {
                    Snapshot early = new Snapshot();
                    ScriptedGame.run(engine, 10);
                    engine.simulation().save(early);
                    ScriptedGame.run(engine, 23);
                    engine.simulation().restore(early);
                    ScriptedGame.run(engine, 39);
                });
        assertThat(heard.between(0.6, 0.9).level(600)).isCloseTo(0.5, within(0.01));
        assertThat(heard.between(1, 1.2).peak()).isLessThan(0.001);
        assertThat(heard.sharpest(LEFT)).isLessThan(CLICK);
    }

    @Test
    void longSoundIsAtItsMomentAfterASeekEitherWay() {
        Sound speech = Sound.of(scale(new byte[0], 400, 500, 600));
        Samples heard = hear((tick, n) -> {}, (sounds, n) -> sounds.once(speech, 1), engine -> {
            Simulation simulation = engine.simulation();
            ScriptedGame.run(engine, 12);
            simulation.step(21);
            Snapshot middle = new Snapshot();
            simulation.save(middle);
            simulation.step(33);
            ScriptedGame.role(engine, Steering.class).jumped();
            ScriptedGame.run(engine, 36);
            simulation.restore(middle);
            ScriptedGame.role(engine, Steering.class).jumped();
            ScriptedGame.run(engine, 18);
        });
        assertThat(heard.between(0.02, 0.12).level(400)).isCloseTo(0.5, within(0.01));
        assertThat(heard.between(0.3, 0.5).level(600)).isCloseTo(0.5, within(0.01));
        assertThat(heard.between(0.65, 0.8).peak()).isLessThan(0.001);
        assertThat(heard.between(0.9, 1.1).level(500)).isCloseTo(0.5, within(0.01));
        assertThat(heard.between(0.02, 0.5).sharpest(LEFT)).isLessThan(CLICK);
    }

    @Test
    void loadingAStateBringsItsLoopsWithIt() {
        Sound hum = tone(440, 0.1);
        byte[] alarmed =
                Tickwork.game("Alarm", () -> new Alarm(hum, true)).simulate(1).toBytes();
        Path out = folder.resolve("out.wav");
        try (Engine engine = Tickwork.game("Alarm", () -> new Alarm(hum, false))
                .start("--headless", "--audio-out", out.toString())) {
            ScriptedGame.run(engine, 6);
            engine.simulation().load(alarmed);
            ScriptedGame.run(engine, 12);
        }
        assertThat(ScriptedGame.read(out).between(0, 0.1).peak()).isLessThan(0.001);
        assertThat(ScriptedGame.read(out).between(0.2, 0.3).level(440)).isCloseTo(0.5, within(0.01));
    }

    @Test
    void eachThingKeepsItsOwnVoiceAndTheLoudestAreHeard() {
        Sound hum = tone(400, 0.1);
        Samples heard = hear(36, (sounds, n) -> {
            for (int far = 0; far < 500; far++) sounds.loop(hum, 10 + far).strength(0.002f);
            if (n < 18) sounds.loop(hum, 1).pan(-1).pitch(2);
            sounds.loop(hum, 2).pan(1);
            sounds.loop(hum, 3).pitch(3).onlyFor(1);
        });
        assertThat(heard.between(0.1, 0.25).level(800, LEFT)).isCloseTo(0.5, within(0.01));
        assertThat(heard.between(0.1, 0.6).level(400, RIGHT)).isCloseTo(0.5, within(0.01));
        assertThat(heard.between(0.4, 0.6).level(800)).isLessThan(0.001);
        assertThat(heard.level(1200)).isLessThan(0.005);
    }

    @Test
    void sceneIsHeardForAsLongAsItShows() {
        Sound hum = tone(440, 0.1);
        for (boolean overlay : new boolean[] {true, false}) {
            Samples heard = hear(
                    (tick, n) -> {
                        if (n == 6) tick.push(new Above(overlay));
                    },
                    (sounds, n) -> sounds.loop(hum),
                    engine -> ScriptedGame.run(engine, 18));
            assertThat(heard.between(0.2, 0.3).level(440)).isCloseTo(overlay ? 0.5 : 0, within(0.01));
        }
    }

    @Test
    void stopEndsOneSoundAndLeavesItsLaterPlayings() {
        Sound siren = tone(440, 2);
        Sound other = tone(300, 2);
        Samples heard = hearSteps(36, (tick, n) -> {
            if (n == 0) tick.play(other).strength(0.5f);
            if (n == 0 || n == 12) tick.play(siren);
            if (n == 12 || n == 24) tick.stop(siren);
            if (n == 24) tick.play(siren);
        });
        assertThat(heard.between(0.3, 0.4).level(440)).isLessThan(0.001);
        assertThat(heard.between(0.3, 0.4).level(300)).isCloseTo(0.25, within(0.01));
        assertThat(heard.between(0.5, 0.6).level(440)).isCloseTo(0.5, within(0.01));
        assertThat(heard.between(0.1, 0.39).sharpest(LEFT)).isLessThan(CLICK);
    }

    @Test
    void musicTakesTheFadeThatWasChosen() {
        Music low = Music.of(Wavs.tone(folder, 400, 0.1));
        Music high = Music.of(Wavs.tone(folder, 600, 0.1));
        Samples heard = hearSteps(150, (tick, n) -> {
            if (n < 30) tick.music(low, 0.5f);
            else if (n < 90) tick.music(high, 1);
            else tick.music(n < 120 ? low : high, 0);
        });
        double full = heard.between(1.6, 1.9).level(400);
        assertThat(full).isGreaterThan(0.1);
        assertThat(heard.between(0.1, 0.15).level(400)).isCloseTo(full / 2, within(0.02));
        assertThat(heard.between(0.95, 1.05).level(400)).isCloseTo(full * Math.sqrt(0.5), within(0.02));
        assertThat(heard.between(1.2, 1.3).level(600)).isCloseTo(full * Math.sqrt(0.75), within(0.02));
        assertThat(heard.between(2.03, 2.08).level(600)).isCloseTo(full, within(0.01));
        assertThat(heard.between(2.03, 2.08).level(400)).isLessThan(0.001);
    }

    @Test
    void fadesAndStopsLeaveTheHashAlone() {
        Music music = Music.of("tones.ogg");
        Simulation plain = ScriptedGame.game((tick, n) -> tick.music(music)).simulate(1);
        Simulation fading = ScriptedGame.game((tick, n) -> {
                    tick.music(music, 3);
                    tick.stop(Sound.of("mono.ogg"));
                })
                .simulate(1);
        plain.step(2);
        fading.step(2);
        assertThat(fading.hash()).isEqualTo(plain.hash());
    }

    private static byte[] sampler(int start, int last) {
        return Wavs.chunk(
                "smpl",
                Wavs.buffer(60).putInt(28, 1).putInt(44, start).putInt(48, last).array());
    }

    @Test
    void wavLoopsBetweenItsMarkersAsMusicAndAsASound() {
        String file = scale(sampler(22_050, 44_099), 400, 500, 600);
        Samples asMusic = hearSteps(150, (tick, n) -> tick.music(Music.of(file)));
        for (Samples heard : new Samples[] {asMusic, hear(150, (sounds, n) -> sounds.loop(Sound.of(file)))}) {
            assertThat(heard.between(0.1, 0.4).level(400)).isGreaterThan(0.1);
            Samples rest = heard.between(0.6, 2.5);
            assertThat(rest.level(500)).isCloseTo(heard.between(0.1, 0.4).level(400), within(0.002));
            assertThat(rest.sharpest(LEFT)).isLessThan(0.004);
        }
    }

    @Test
    void markersOutsideTheSoundAreIgnored() {
        for (byte[] markers : new byte[][] {sampler(99_000, 99_999), sampler(500, 400), sampler(0, -1)}) {
            Music music = Music.of(scale(markers, 400, 500));
            Samples heard = hearSteps(84, (tick, n) -> tick.music(music));
            assertThat(heard.between(1.1, 1.4).level(400)).isGreaterThan(0.1);
        }
    }

    @Test
    void introOfATaggedOggPlaysOnce() {
        Path file = Path.of("../../shared/faults/intro-loop.ogg").toAbsolutePath();
        assumeTrue(Files.exists(file), "needs ../shared/faults, which is not distributed with Tickwork");
        Samples heard = hearSteps(240, (tick, n) -> tick.music(Music.of(file.toString())));
        double unlikeIntro = 0;
        for (int frame = 44_100 + 1000; frame < 3 * 44_100; frame++) {
            assertThat(heard.at(frame + 44_100, LEFT)).isCloseTo(heard.at(frame, LEFT), within(0.001));
            unlikeIntro = Math.max(unlikeIntro, Math.abs(heard.at(frame, LEFT) - heard.at(frame % 44_100, LEFT)));
        }
        assertThat(unlikeIntro).isGreaterThan(0.05);
    }
}
