package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Saves;
import dev.tickwork.replay.internal.disk.DiskLocation;
import dev.tickwork.replay.internal.game.Hopper;
import dev.tickwork.replay.internal.storage.SaveFile;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

class SavesTest extends WithFiles {
    @Test
    void savingAndLoadingGivesTheHashOfAnUnbrokenRun() {
        Rig.run("--autopilot", "--seed", 9, "--ticks", 1000, "--save", save);
        assertThat(Rig.run("--autopilot", "--ticks", 3000, "--load", save, "--record", replay))
                .isEqualTo(Rig.run("--autopilot", "--seed", 9, "--ticks", 3000));
        assertThat(Rig.run("--replay", replay)).startsWith("ticks=3000 ").endsWith("played=2000");
    }

    @Test
    void quickLoadGoesBackToTheQuickSaveAndIsRecordedAsAJump() {
        String line;
        try (Rig rig = new Rig(Hopper.game(), "--autopilot", "--record", replay)) {
            assertThat(rig.frames(9).tap(Key.F9).tick()).as("nothing to load").isEqualTo(10);
            long hash = rig.tap(Key.F5).hash();
            assertThat(rig.frames(80).tap(Key.F9).hash()).isEqualTo(hash);
            line = rig.frames(5).engine.finish();
        }
        assertThat(Rig.run("--replay", replay)).startsWith(line);
    }

    @Test
    void aStepSavesAndLoadsSlotsThatTheViewListsAndAReplayLeavesAlone() {
        Saves slots;
        try (Rig rig = new Rig(Hopper.game(), "--record", replay)) {
            slots = Saves.of(rig.engine.view());
            assertThat(slots.slots()).isEmpty();
            rig.frames(19).tap(Key.S).frames(50).tap(Key.L).frames(1);
            assertThat(rig.tick()).isEqualTo(21);
            assertThat(slots.slots())
                    .singleElement()
                    .matches(slot -> slot.name().equals("castle") && slot.tick() == 20);
        }
        slots.remove("castle");
        assertThat(Rig.run("--replay", replay)).startsWith("ticks=21 ");
        assertThat(slots.file("castle")).doesNotExist();
    }

    @Test
    void aDamagedSlotIsNotListedAndLoadingItChangesNothing() throws IOException {
        try (Rig rig = new Rig(Hopper.game())) {
            Saves slots = Saves.of(rig.tap(Key.F5).engine.view());
            Files.writeString(slots.file(Saves.QUICK), "junk");
            assertThat(slots.slots()).isEmpty();
            assertThat(rig.frames(8).tap(Key.F9).tick()).isEqualTo(10);
        }
    }

    @Test
    void slotNamesCannotLeaveTheFolder() {
        for (String name : List.of("../x", "a/b", "a\\b", "", "..", "C:x", "a\0", "A", "x".repeat(65))) {
            assertThatThrownBy(() -> Saves.save(name)).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void aSaveOpensInALaterVersionUnlessATypeChanged() throws Exception {
        withVersion("enum K {A, B} K kind = K.B; int gold = 7; int gone = 1; float hp = 2.5f;", game -> {
            SaveFile.write(new DiskLocation(save), game);
        });
        withVersion(
                "enum K {NEW, A, B} float hp; int added = 4; K kind;"
                        + " @dev.tickwork.memory.RenamedFrom(\"gold\") int coins;"
                        + " public String toString() { return kind + \" \" + coins + \" \" + hp + \" \" + added; }",
                game -> {
                    SaveFile.load(new DiskLocation(save).read(), game);
                    assertThat(game.scene(Object.class)).hasToString("B 7 2.5 4");
                });
        withVersion("enum K {A, B} K kind; String gold;", game -> {
            assertThatThrownBy(() -> SaveFile.load(new DiskLocation(save).read(), game))
                    .isInstanceOf(TickworkException.class)
                    .hasMessageContainingAll("run.save", "gold");
        });
    }

    private void withVersion(String members, Consumer<Simulation> test) throws Exception {
        Path classes = Files.createTempDirectory(folder, "version");
        Path source = Files.writeString(
                classes.resolve("Quest.java"),
                "package quest; import dev.tickwork.core.*; public class Quest implements Game { " + members
                        + " public void step(Tick t) {} public void draw(Canvas c) {} }");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString()))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            Game game = (Game) loader.loadClass("quest.Quest").getConstructor().newInstance();
            test.accept(Tickwork.game("Quest", () -> game).simulate(1));
        }
    }
}
