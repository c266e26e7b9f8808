package dev.tickwork.audio.internal.openal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.audio.internal.Samples;
import dev.tickwork.audio.internal.ScriptedGame;
import dev.tickwork.audio.internal.Wavs;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Music;
import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Wiring;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyRunsTest {
    private static final Option<Boolean> WAIT = Option.flag("--wait", "Prepares for ten frames.");

    @TempDir
    Path folder;

    private static final class Waiting implements Extension, Preparation {
        private int frames;

        @Override
        public void openRun(Wiring wiring) {
            if (wiring.options().has(WAIT)) wiring.add(this);
        }

        @Override
        public boolean prepare() {
            return ++frames > 10;
        }

        @Override
        public String status() {
            return "Waiting";
        }
    }

    private Engine start(String file, Tickwork game) {
        return game.with(new Waiting())
                .start("--headless", "--audio-out", folder.resolve(file).toString());
    }

    private static void runTo(Engine engine, int tick) {
        do {
            engine.frame();
        } while (engine.simulation().tick() != tick);
    }

    @Test
    void musicThatTwoRunsShareSoundsAsIfThereWereOne() throws IOException {
        Tickwork game = ScriptedGame.game((tick, n) -> tick.music(Music.of("tones.ogg")));
        try (Engine one = start("one.wav", game)) {
            runTo(one, 47);
        }
        try (Engine two = start("two.wav", game)) {
            runTo(two, 17);
            two.view().startRun(Options.NONE.with(WAIT));
            runTo(two, 30);
            assertThat(two.view().lastEnding()).isNotNull();
        }
        assertThat(ScriptedGame.read(folder.resolve("one.wav")).peak()).isGreaterThan(0.4);
        assertThat(Files.mismatch(folder.resolve("one.wav"), folder.resolve("two.wav")))
                .isEqualTo(-1);
    }

    @Test
    void aRunsMissingMusicDoesNotFailTheRunAfterIt() {
        ArrayDeque<Runnable> leave = new ArrayDeque<>();
        Tickwork game = ScriptedGame.game((tick, n) -> {
            if (!leave.isEmpty()) {
                tick.music(Music.of("gone.ogg"));
                leave.remove().run();
            }
        });
        try (Engine engine = start("out.wav", game)) {
            leave.add(() -> engine.view().startRun(Options.NONE.with(WAIT)));
            ScriptedGame.run(engine, 20);
            assertThat(Objects.requireNonNull(engine.view().lastEnding()).reason())
                    .isEqualTo(Ending.Reason.FAILED);
        }
    }

    @Test
    void aNameThatReadsAnotherFileInTheNextRunPlaysThatFile() {
        String low = Wavs.tone(folder, 300, 0.2);
        String high = Wavs.tone(folder, 900, 0.2);
        Extension substituting = new Extension() {
            @Override
            public void openRun(Wiring wiring) {
                if (wiring.options().has(WAIT)) wiring.get(Run.class).assets().substitute(low, high);
            }
        };
        Tickwork game = ScriptedGame.game((tick, n) -> {
            tick.music(Music.of(low));
            if (n % 20 == 0) tick.play(Sound.of(low));
        });
        try (Engine engine = start("out.wav", game.with(substituting))) {
            runTo(engine, 30);
            engine.view().startRun(Options.NONE.with(WAIT));
            runTo(engine, 60);
        }
        Samples end = ScriptedGame.read(folder.resolve("out.wav")).between(1.1, 1.5);
        assertThat(end.level(300)).isLessThan(0.02);
        assertThat(end.level(900)).isGreaterThan(0.3);
    }
}
