package dev.tickwork.replay.internal.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Run;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Replay;
import dev.tickwork.time.Clock;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveCodingTest {
    private static final String SOURCE = """
            package counting;
            import dev.tickwork.core.*;
            public final class Counter implements Game {
                enum Act { ADD }
                public static Engine engine;
                long total;
                /*field*/
                public static void main(String[] args) {
                    engine = Tickwork.game("Counter", Counter::new).bind(Act.ADD, dev.tickwork.input.Key.A).start(args);
                }
                public void step(Tick tick) { if (tick.seat(0).isDown(Act.ADD)) total += 1; }
                public void draw(Canvas canvas) {}
            }
            """;

    @TempDir
    Path folder;

    private URLClassLoader loader;
    private Engine engine;

    private void compile(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("Counter.java"), source);
        String[] arguments = {
            "-proc:none",
            "-cp",
            System.getProperty("java.class.path"),
            "-d",
            folder.resolve("classes").toString(),
            file.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
    }

    private void launch(String... args) throws Exception {
        launchSource(SOURCE, args);
    }

    private void launchSource(String source, String... args) throws Exception {
        compile(source);
        loader = new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()});
        Class<?> main = loader.loadClass("counting.Counter");
        main.getMethod("main", String[].class).invoke(null, (Object) args);
        engine = (Engine) main.getField("engine").get(null);
    }

    @AfterEach
    void close() throws IOException {
        if (engine != null) engine.close();
        if (loader != null) loader.close();
    }

    private long total() throws ReflectiveOperationException {
        Object game = engine.simulation().scene(Object.class);
        Field total = game.getClass().getDeclaredField("total");
        total.setAccessible(true);
        return total.getLong(game);
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) engine.frame();
    }

    private void key(Key key, boolean down) {
        engine.devices().button(key, down, Clock.system().nanos());
    }

    private void add(int ticks) {
        key(Key.A, true);
        frames(ticks);
        key(Key.A, false);
        frames(1);
    }

    private boolean framesUntil(int attempts, BooleanSupplier done) throws InterruptedException {
        for (int i = 0; i < attempts && !done.getAsBoolean(); i++) {
            Thread.sleep(50);
            frames(1);
        }
        return done.getAsBoolean();
    }

    private boolean reloads(String source, int attempts) throws Exception {
        Object before = engine.simulation();
        compile(source);
        return framesUntil(attempts, () -> engine.simulation() != before);
    }

    @Test
    void savingADataFileReloadsTheGameWithItsNewValues() throws Exception {
        Path data = Files.writeString(folder.resolve("worth.txt"), "1");
        String field = "static final int WORTH = Integer.parseInt(Asset.readText(\""
                + data.toString().replace('\\', '/') + "\"));";
        launchSource(SOURCE.replace("+= 1", "+= WORTH").replace("/*field*/", field), "--watch", "--headless");
        add(5);
        Object before = engine.simulation();
        Files.writeString(data, "100");
        assertThat(framesUntil(400, () -> engine.simulation() != before)).isTrue();
        add(2);
        assertThat(total()).isEqualTo(205);
    }

    @Test
    void recompiledGameCarriesOnFromItsStateInANewRecordingAndCanRerunItsInputs() throws Exception {
        Path recording = folder.resolve("run.replay");
        launch("--watch", "--headless", "--record", recording.toString());
        add(5);
        assertThat(reloads(SOURCE.replace("+= 1", "+= worth").replace("/*field*/", "int worth = 100;"), 400))
                .isTrue();
        assertThat(total()).isEqualTo(5);
        add(2);
        assertThat(total()).isEqualTo(205);

        long reached = engine.simulation().tick();
        key(Key.F6, true);
        frames((int) reached);
        assertThat(engine.simulation().tick()).isEqualTo(reached);
        assertThat(total()).isEqualTo(700);
        add(1);
        assertThat(total()).isEqualTo(800);

        engine.close();
        assertThat(Replay.read(folder.resolve("run-2.replay")).firstTick())
                .isEqualTo(Replay.read(recording).lastTick())
                .isPositive();
    }

    @Test
    void failedReloadsLeaveTheOldCodeRunningUntilOneWorks() throws Exception {
        launch("--watch", "--headless");
        add(5);
        assertThat(reloads(SOURCE.replace("long total", "String total"), 12)).isFalse();
        assertThat(reloads(SOURCE.replace("if (tick", "total /= total - total; if (tick"), 12))
                .isFalse();
        assertThat(reloads(SOURCE.replace("{ ADD }", "{ TAKE, ADD }"), 12)).isFalse();
        add(1);
        assertThat(total()).isEqualTo(6);
        assertThat(reloads(SOURCE.replace("+= 1", "+= 10"), 400)).isTrue();
        add(1);
        assertThat(total()).isEqualTo(16);
    }

    @Test
    void reloadedCodeLastsIntoLaterRunsAndAPlaybackLeavesAChangeWaiting() throws Exception {
        Path recording = folder.resolve("run.replay");
        launch("--watch", "--headless");
        assertThat(reloads(SOURCE.replace("+= 1", "+= 10"), 400)).isTrue();
        engine.view().startRun(Replay.recordingTo(recording));
        frames(1);
        add(3);
        assertThat(total()).isEqualTo(30);
        frames(500);

        engine.view().startRun(Replay.playing(recording));
        Run run = engine.view().find(Run.class);
        assertThat(framesUntil(400, () -> run.driver().isPlayback())).isTrue();
        assertThat(reloads(SOURCE.replace("+= 1", "+= 100"), 12)).isFalse();
        frames(600);
        assertThat(engine.view().lastEnding().reason()).isEqualTo(Ending.Reason.FINISHED);
        for (int tries = 0; tries < 400 && total() < 100; tries++) {
            engine.view().startRun(Options.NONE);
            Thread.sleep(50);
            frames(2);
            add(1);
        }
        assertThat(total()).isEqualTo(100);
    }

    @Test
    void gameInAJarIsToldWhatWatchingNeeds() {
        // The innermost main method here is the test runner's, which is in a jar.
        assertThatThrownBy(ClassFolder::ofCaller)
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining("not a jar");
    }
}
