package dev.tickwork.audio.internal.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_CAPTURE_DEVICE_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_EVENT_TYPE_DEVICE_ADDED_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.tickwork.audio.internal.Samples;
import dev.tickwork.audio.internal.ScriptedGame;
import dev.tickwork.audio.internal.decoding.DecodingLoader;
import dev.tickwork.audio.internal.requests.AudioListener;
import dev.tickwork.audio.internal.requests.SoundPlayer;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.time.Timeline;
import java.io.File;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL10;
import org.lwjgl.system.JNI;
import org.slf4j.LoggerFactory;

/** The sound card is a loopback device that can be unplugged, and that mixes 50 ms each time the thread looks at it. */
@Timeout(60)
class SpeakersTest {
    private static final Tickwork GAME = ScriptedGame.game((tick, n) -> tick.music(Music.of("tones.ogg")));

    private final ListAppender<ILoggingEvent> log = new ListAppender<>();
    private final Logger logger = (Logger) LoggerFactory.getLogger("dev.tickwork");
    private final AtomicInteger attempts = new AtomicInteger();
    private final AtomicInteger mixes = new AtomicInteger();
    private final AtomicInteger moves = new AtomicInteger();
    private final AtomicInteger movesToRefuse = new AtomicInteger();
    private final Engine engine = GAME.start("--headless", "--seed", "1");
    private volatile boolean pluggedIn = true;
    private volatile Samples latest = new Samples(new float[2]);

    @BeforeEach
    void listen() {
        log.start();
        logger.addAppender(log);
    }

    @AfterEach
    void stop() {
        logger.detachAppender(log);
        engine.close();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().equals("tickwork-audio"));
    }

    private @Nullable Device openCard() {
        attempts.incrementAndGet();
        if (!pluggedIn) {
            return null;
        }
        return new Device(Device.openLoopback()) {
            @Override
            boolean moveToDefault() {
                return moves.incrementAndGet() > movesToRefuse.get();
            }

            @Override
            boolean isConnected() {
                float[] mixed = new float[2 * 2205];
                FloatBuffer out = BufferUtils.createFloatBuffer(mixed.length);
                render(out, 2205);
                out.get(mixed);
                latest = new Samples(mixed);
                mixes.incrementAndGet();
                return pluggedIn;
            }
        };
    }

    private <R> R role(Class<R> role) {
        return ScriptedGame.role(engine, role);
    }

    private void plugIn() {
        plugIn(Speakers.start(this::openCard, 1_000_000, role(Notices.class)));
    }

    private void plugIn(Speakers speakers) {
        AudioListener listener = new AudioListener(engine.view().camera(), role(Screen.class));
        SoundPlayer player = new SoundPlayer(
                role(Run.class),
                role(Settings.class),
                role(Timeline.class),
                role(InputFocus.class),
                engine.view(),
                listener,
                new DecodingLoader());
        player.addOutput(speakers);
        player.start(engine.simulation());
        role(Wiring.class).add(player);
        role(Wiring.class).add(speakers);
    }

    private void playUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
            engine.frame();
            LockSupport.parkNanos(1_000_000);
        }
    }

    private boolean musicSounds() {
        return latest.level(440) > 0.45;
    }

    private long logged(String text) {
        return log.list.stream()
                .filter(event -> event.getFormattedMessage().contains(text))
                .count();
    }

    @Test
    void aLostDeviceIsReportedOnceAndSoundReturns() {
        plugIn();
        playUntil(this::musicSounds);
        pluggedIn = false;
        playUntil(() -> attempts.get() > 10);
        latest = new Samples(new float[2]);
        pluggedIn = true;
        playUntil(this::musicSounds);
        role(Speakers.class).close();
        assertThat(logged("sound device")).isEqualTo(1);
        try (Engine silent = GAME.start("--headless", "--seed", "1")) {
            ScriptedGame.run(silent, (int) engine.simulation().tick());
            assertThat(silent.simulation().hash()).isEqualTo(engine.simulation().hash());
        }
    }

    /** Calls the native function that OpenAL holds, as its thread for system events does. */
    private static void announce(int event, int kind) {
        JNI.invokePPPV(event, kind, NULL, 0, NULL, NULL, DefaultOutput.callbackAddress());
    }

    private void playAWhile() {
        int end = mixes.get() + 3;
        playUntil(() -> mixes.get() >= end);
    }

    @Test
    void soundMovesToANewDefaultOutputWithoutStartingOver() {
        plugIn();
        playUntil(this::musicSounds);
        announce(ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT, ALC_CAPTURE_DEVICE_SOFT);
        announce(ALC_EVENT_TYPE_DEVICE_ADDED_SOFT, ALC_PLAYBACK_DEVICE_SOFT);
        playAWhile();
        assertThat(moves).hasValue(0);

        movesToRefuse.set(2);
        announce(ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT, ALC_PLAYBACK_DEVICE_SOFT);
        playUntil(() -> moves.get() >= 3);
        playAWhile();
        assertThat(musicSounds()).isTrue();
        role(Speakers.class).close();
        assertThat(moves).hasValue(3);
        assertThat(attempts).hasValue(1);
        assertThat(logged("sound device")).isZero();
        assertThat(DefaultOutput.callbackAddress()).isEqualTo(NULL);
    }

    @Test
    void aSourcePlaysOnWhileOpenAlReopensItsDevice() throws IOException {
        assertThat(launch("move", "", Map.of("ALSOFT_DRIVERS", "null"))).contains("moved=true playing=true");
    }

    @Test
    void withNoDeviceItSaysSoOnceStillChecksFilesAndKeepsLooking() {
        pluggedIn = false;
        plugIn();
        playUntil(() -> attempts.get() > 10);
        assertThatThrownBy(() -> role(SoundPlayer.class).load(Sound.of("gone.wav")))
                .hasMessageStartingWith("gone.wav: not found");
        pluggedIn = true;
        playUntil(this::musicSounds);
        role(Speakers.class).close();
        assertThat(logged("sound device")).isEqualTo(1);
    }

    @Test
    void framesRunWhileTheDeviceIsStillOpening() {
        Semaphore slowDriver = new Semaphore(0);
        Speakers speakers = Speakers.start(
                () -> {
                    slowDriver.acquireUninterruptibly();
                    return openCard();
                },
                Speakers.RETRY_NANOS,
                role(Notices.class));
        plugIn(speakers);
        playUntil(() -> engine.simulation().tick() > 10);
        assertThat(attempts).hasValue(0);
        slowDriver.release();
        playUntil(this::musicSounds);
        role(Speakers.class).close();
    }

    @Test
    void musicOutlastsAStalledFrame() {
        plugIn();
        playUntil(this::musicSounds);
        // Three seconds of sound, twice what is queued ahead.
        for (int end = mixes.get() + 60; mixes.get() < end; LockSupport.parkNanos(2_000_000)) {
            assertThat(musicSounds()).isTrue();
        }
        role(Speakers.class).close();
    }

    @Test
    void musicPausesWithTheTimelineUnlessAMenuIsOpen() {
        plugIn();
        playUntil(this::musicSounds);
        role(Timeline.class).pause();
        playUntil(() -> latest.peak() < 1e-4);
        role(InputFocus.class).setCaptured(true);
        playUntil(this::musicSounds);
        role(Speakers.class).close();
        assertThat(role(Timeline.class).isPaused()).isTrue();
    }

    @Test
    void loopsAreSilentWhileTheGameIsPaused() {
        role(Settings.class).musicVolume = 0;
        engine.simulation().scene(ScriptedGame.class).sounds = (sounds, n) -> sounds.loop(Sound.of("tones.ogg"));
        plugIn();
        playUntil(() -> latest.peak() > 0.1);
        role(Timeline.class).pause();
        playUntil(() -> latest.peak() < 1e-4);
        role(Timeline.class).resume();
        playUntil(() -> latest.peak() > 0.1);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aMachineWithNoSoundCardGetsOneLine() throws IOException {
        String output = launch("speakers", "", Map.of("ALSOFT_DRIVERS", "alsa", "ALSA_CONFIG_PATH", "/dev/null"));
        assertThat(output)
                .containsOnlyOnce("No sound device")
                .doesNotContain("ALSA")
                .contains("ticks=5");
    }

    @Test
    void aHeadlessRunNeedsNoLwjgl() throws IOException {
        assertThat(launch("headless", "lwjgl", Map.of())).contains("ticks=5");
    }

    private static String launch(String mode, String jarsLeftOut, Map<String, String> environment) throws IOException {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> jarsLeftOut.isEmpty() || !entry.contains(jarsLeftOut))
                .collect(Collectors.joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder =
                new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, Child.class.getName(), mode);
        builder.environment().putAll(environment);
        return new String(
                builder.redirectErrorStream(true).start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    static final class Child {
        private Child() {}

        public static void main(String[] args) {
            if (args[0].equals("move")) {
                try (Device device = Objects.requireNonNull(Device.openDefault())) {
                    int buffer = AL10.alGenBuffers();
                    AL10.alBufferData(buffer, AL10.AL_FORMAT_MONO16, new short[1 << 20], 1000);
                    int source = AL10.alGenSources();
                    AL10.alSourcei(source, AL10.AL_BUFFER, buffer);
                    AL10.alSourcePlay(source);
                    System.out.println("moved=" + device.moveToDefault() + " playing="
                            + (AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE) == AL10.AL_PLAYING));
                }
                return;
            }
            if (args[0].equals("speakers")) {
                Semaphore tried = new Semaphore(0);
                Speakers speakers = Speakers.start(
                        () -> {
                            tried.release();
                            return Device.openDefault();
                        },
                        1_000_000,
                        message -> {});
                tried.acquireUninterruptibly(4);
                speakers.close();
            }
            ScriptedGame.game((tick, n) -> {
                        tick.music(Music.of("tones.ogg"));
                        tick.play(Sound.of("mono.ogg"));
                    })
                    .run("--headless", "--ticks", "5");
        }
    }
}
