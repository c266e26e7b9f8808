package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickwork.core.Ending.Reason;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.Saves;
import dev.tickwork.replay.internal.game.Hopper;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A back end without a disk supplies its own storage. */
class StorageTest extends WithFiles {
    private final Memory memory = new Memory();
    private final Tickwork game = Hopper.game().with(memory);

    private static final class Memory implements Extension, Storage {
        final Map<String, byte[]> files = new LinkedHashMap<>();
        boolean full;

        @Override
        public void open(Wiring wiring) {
            wiring.add(this);
        }

        @Override
        public byte[] read(String name, int maxBytes) {
            return files.get(name);
        }

        @Override
        public void write(String name, byte[] bytes) {
            if (full) throw new TickworkException(name + ": cannot be written (no room)");
            files.put(name, bytes);
        }

        @Override
        public void delete(String name) {
            files.remove(name);
        }

        @Override
        public SortedMap<String, Instant> list(String folder) {
            SortedMap<String, Instant> found = new TreeMap<>();
            for (String name : files.keySet()) {
                if (name.startsWith(folder + "/")) {
                    found.put(name.substring(folder.length() + 1), Instant.ofEpochSecond(found.size()));
                }
            }
            return found;
        }
    }

    @AfterEach
    void nothingReachedTheDisk() {
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void slotsAreSavedListedLoadedAndDeleted() {
        long saved;
        try (Rig rig = new Rig(game)) {
            saved = rig.frames(19).tap(Key.S).hash();
            assertThat(rig.frames(50).tap(Key.F5).tap(Key.L).frames(1).tick()).isEqualTo(21);
            Saves saves = Saves.of(rig.engine.view());
            assertThat(saves.slots()).extracting(Saves.Slot::name).containsExactly("quick", "castle");
            assertThatThrownBy(() -> saves.file("castle")).hasMessageContaining("not a folder");
            saves.remove("quick");
        }
        assertThat(memory.files).containsOnlyKeys("saves/slot-castle.save");
        try (Engine engine = game.start(Saves.loading("castle").with(Options.HEADLESS))) {
            assertThat(engine.simulation().hash()).isEqualTo(saved);
        }
    }

    @Test
    void clipsGetNamesOfTheirOwnAndPlay() {
        try (Rig rig = new Rig(game, "--autopilot")) {
            rig.frames(10).tap(Key.F8).frames(200).tap(Key.F8);
            Simulation recorded = rig.tap(Key.F8).frames(30).engine.simulation();
            rig.start(Options.NONE);
            assertThat(memory.files.keySet()).hasSize(2).allMatch(name -> name.matches("replays/clip-.*\\.replay"));
            Simulation played = recorded;
            for (byte[] clip : List.copyOf(memory.files.values())) {
                played = rig.start(Replay.playing(clip)).engine.simulation();
                assertThat(rig.toNextRun().reason()).isEqualTo(Reason.FINISHED);
            }
            assertThat(played).isNotSameAs(recorded);
            assertThat(played.hash()).isEqualTo(recorded.hash());
        }
    }

    @Test
    void aCrashLeavesAReplayThatEndsInTheSameException() {
        Hopper.Rules.crashAt = 300;
        Throwable crash = catchThrowable(() -> toEnd(Options.NONE.with(Options.AUTOPILOT)));
        String name = memory.files.keySet().iterator().next();
        assertThat(crash.getSuppressed()[0]).hasMessageEndingWith("at tick 300 is in " + name);
        assertThatThrownBy(() -> toEnd(Replay.playing(memory.files.get(name)))).hasMessage(crash.getMessage());
    }

    private void toEnd(Options options) {
        try (Engine engine = game.start(options.with(Options.HEADLESS))) {
            while (engine.frame()) {}
        }
    }

    @Test
    void aFullStorageCostsTheClipAndTheSaveButNotTheGame() {
        memory.full = true;
        try (Rig rig = new Rig(game)) {
            rig.tap(Key.F8).frames(20).tap(Key.F8).tap(Key.F5).frames(7);
            assertThat(rig.engine.finish()).startsWith("ticks=30 ").endsWith("recording=incomplete");
        }
    }
}
