package dev.tickwork.tools.internal.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.input.Key;
import dev.tickwork.input.Typing;
import dev.tickwork.replay.Replay;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowTest {
    @TempDir
    Path folder;

    @Test
    void searchesJumpAlongACrashReplayAndStopShortOfTheCrash() throws InterruptedException {
        Path replay = folder.resolve("crash.replay");
        Recordings.record(replay, 900, Map.of(), "--crash", "420");
        try (Desk desk = new Desk(Replay.playing(replay))) {
            desk.press(Key.F4)
                    .type("hero.health < 0")
                    .press(Key.ENTER)
                    .await("hero.health < 0 first holds at tick 200.");
            assertThat(desk.tick()).isEqualTo(200);
            assertThat(desk.type("hero")
                            .click("Change →")
                            .await("hero changed at tick 250")
                            .tick())
                    .isEqualTo(250);
            assertThat(desk.type("ghosts")
                            .click("← Change")
                            .await("ghosts changed at tick 80")
                            .tick())
                    .isEqualTo(80);
            assertThat(desk.click("← Change").await("ghosts changed at tick 30").tick())
                    .isEqualTo(30);
            assertThat(desk.click("Pin")
                            .click("← Change")
                            .await("ghosts did not change")
                            .tick())
                    .isEqualTo(30);
            assertThat(desk.type("ground")
                            .click("Change →")
                            .await("ground changed")
                            .tick())
                    .isEqualTo(95);
            desk.click("|<").type("boss.x").click("← Change").await("boss.x did not change");
            desk.type("hero.helth").click("Change →").await("hero has no field helth. Did you mean health?");
            assertThat(desk.click(">|").click(">").tick()).isEqualTo(419);
            assertThat(desk.click("Play").tick()).isLessThan(10);
        }
    }

    @Test
    void lookingBackInLivePlayLeavesTheRunAndItsRecordingAsTheyWere() throws InterruptedException {
        Path replay = folder.resolve("live.replay");
        String last;
        try (Desk desk = new Desk(Replay.recordingTo(replay).with(Options.TICKS, 300L))) {
            desk.frames(120).press(Key.F4).click("Pause");
            long present = desk.tick();
            desk.clickAt(25, 25);
            assertThat(desk.texts()).containsSubsequence("hero", "health", "1", "mood", "HURT");

            desk.type("hero.health").click("← Change").await("hero.health changed at tick 100");
            desk.click("<").await("Tick 99 ");
            assertThat(desk.texts()).containsSubsequence("health", "2");
            assertThat(desk.click(">|").await("Tick " + present).tick()).isEqualTo(present);

            desk.click("|<").await("Tick 0 ").press(Key.F4).frames(3);
            assertThat(desk.tick()).isGreaterThan(present);
            last = desk.frames(300).engine.finish();
        }
        Simulation played = Replay.assertPlays(Arena.game(), replay);
        assertThat(played.scene(Arena.class).shots)
                .as("clicks that reached the game")
                .isZero();
        assertThat(last).contains(String.format("%016x", played.hash()));
        List<String> lines = new ArrayList<>();
        Replay.read(replay).listInputs(lines::add);
        assertThat(lines).noneMatch(line -> line.contains("jump"));
    }

    @Test
    void keysAloneBrowseSearchAndPinInAPlayback() throws InterruptedException {
        Path replay = folder.resolve("a.replay");
        Recordings.record(replay, 300, Map.of());
        try (Desk desk = new Desk(Replay.playing(replay))) {
            desk.press(Key.F4).press(Key.P);
            for (int row = 0; row < 30 && !desk.typed().equals("hero"); row++) desk.press(Key.DOWN);
            assertThat(desk.texts()).doesNotContain("health");
            desk.press(Key.RIGHT).press(Key.DOWN).press(Key.DOWN);
            desk.press(Key.ENTER).await("hero.health changed at tick 50");
            desk.press(Key.ENTER).await("hero.health changed at tick 100");
            desk.press(Key.BACKSPACE).await("hero.health changed at tick 50");
            assertThat(desk.press(Key.SPACE).texts()).contains("Unpin");
            assertThat(desk.press(Key.LEFT).press(Key.LEFT).texts()).doesNotContain("health");
            desk.press(Key.TAB).engine.devices().typing().key(Key.A, Typing.CONTROL);
            desk.engine.devices().typing().type("tick == 7");
            desk.frames(2).press(Key.ENTER).await("tick == 7 first holds at tick 7");
        }
    }

    @Test
    void keysStayAPausedGamesUntilARowIsSelected() {
        try (Desk desk = new Desk(Options.NONE)) {
            desk.press(Key.F4).click("Pause").engine.devices().button(Key.RIGHT, true, 0);
            desk.frames(1).click(">").engine.devices().button(Key.RIGHT, false, 0);
            assertThat(desk.engine.simulation().scene(Arena.class).hero.body.x())
                    .isEqualTo(21);
            desk.clickAt(25, 25).press(Key.DOWN);
            assertThat(desk.typed()).isEqualTo("hero.body");
            desk.clickAt(5, 130).press(Key.DOWN);
            assertThat(desk.typed()).isEqualTo("hero.body");
        }
    }

    @Test
    void aPinGraphsThePastAndWhatFollows() throws InterruptedException {
        try (Desk desk = new Desk(Options.NONE)) {
            desk.frames(110)
                    .press(Key.F4)
                    .type("hero.health")
                    .click("Pin")
                    .frames(100)
                    .click("Pause");
            desk.engine.devices().pointer(200, 163);
            desk.await("-1.0 to 3.0");
            desk.type("hero.mod").click("Pin").await("hero has no field mod. Did you mean mood");
        }
    }

    @Test
    void clicksBesideThePanelsStayTheGamesWhileItRuns() {
        try (Desk desk = new Desk(Options.NONE)) {
            desk.press(Key.F4).clickAt(25, 25).click("Pick").clickAt(25, 25).clickAt(25, 25);
            assertThat(desk.engine.simulation().scene(Arena.class).shots).isEqualTo(2);
            assertThat(desk.texts()).contains("Selected hero.");
        }
    }

    @Test
    void aHugeArrayOrGridOpensAHundredRowsAtATime() {
        try (Desk desk = new Desk(Options.NONE.with("--many", "1000000"))) {
            desk.press(Key.F4).click("scores").click("[10000] to [19999]").click("[10100] to [10199]");
            assertThat(desk.texts()).contains("1000000 items", "[10101]").hasSizeLessThan(100);
            desk.click("ground").click("[0] to [9999]").click("[0] to [99]");
            assertThat(desk.texts()).contains("Grid 100000 x 100000", "100000 items");
        }
    }

    @Test
    void aSearchCanBeCancelledWhileFramesGoOn() throws InterruptedException {
        try (Desk desk = new Desk(Options.NONE)) {
            desk.frames(20).press(Key.F4).type("tick == 5");
            Arena.GATE.lock();
            try {
                desk.click("First true").await("Playing a copy").click("Cancel");
            } finally {
                Arena.GATE.unlock();
            }
            assertThat(desk.frames(5).texts()).contains("Cancelled.");
            assertThat(desk.tick()).isGreaterThan(20);
            assertThat(desk.click("First true").await("tick == 5 first").tick()).isEqualTo(5);
        }
    }

    @Test
    void inAMatchASearchOnlyNamesTheTick() throws InterruptedException {
        try (Desk desk = new Desk(Options.NONE)) {
            Driver local = desk.engine.view().find(Run.class).driver();
            desk.engine.view().find(Steering.class).setDriver(new Driver() {
                @Override
                public void advance(int ticksDue) {
                    local.advance(ticksDue);
                }

                @Override
                public boolean isNetworked() {
                    return true;
                }
            });
            desk.frames(60)
                    .press(Key.F4)
                    .type("hero.health < 3")
                    .press(Key.ENTER)
                    .await("hero.health < 3 first holds at tick 50");
            long tick = desk.tick();
            assertThat(desk.frames(5).tick()).isGreaterThan(tick).isGreaterThan(60);
            assertThat(desk.texts()).doesNotContain("Pause", "|<");
        }
    }

    @Test
    void aTickWhoseDrawThrowsCanBeInspectedButStillEndsAGameWithTheInspectorClosed() {
        Path replay = folder.resolve("smudge.replay");
        Recordings.record(replay, 60, Map.of(), "--smudge", "60");
        try (Desk desk = new Desk(Replay.playing(replay))) {
            desk.press(Key.F4).click(">|");
            assertThat(desk.texts())
                    .contains("At tick 60, draw throws java.lang.IllegalStateException: Smudge", "hero");
            assertThatThrownBy(() -> desk.press(Key.F4)).hasMessage("Smudge");
        }
    }

    @Test
    void aReplayThatIsTakenOverIsSearchedFromThere() throws InterruptedException {
        Path replay = folder.resolve("a.replay");
        Recordings.record(replay, 400, Map.of());
        try (Desk desk = new Desk(Replay.playing(replay))) {
            desk.frames(120)
                    .press(Key.F4)
                    .type("hero.health")
                    .click("Pin")
                    .press(Key.T)
                    .frames(60);
            desk.type("hero.health < 3").click("First true").await("hero.health < 3 first holds at tick 13");
            assertThat(desk.type("hero.health")
                            .click("Change →")
                            .await("hero.health changed")
                            .tick())
                    .isEqualTo(150);
        }
    }
}
