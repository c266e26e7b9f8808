package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.ReplayEvent.Kind;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.internal.game.Hopper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlaybackTest extends WithFiles {
    @Test
    void heldKeysAndTapsPlayBackTickForTickWhateverIsPressedLive() {
        List<Long> recorded;
        try (Rig rig = new Rig(Hopper.game(), "--record", replay, "--ticks", 120)) {
            rig.frames(9).key(Key.RIGHT, true).frames(30).key(Key.RIGHT, false).frames(10);
            rig.tap(Key.SPACE).toEnd();
            recorded = rig.screen.hashes;
        }
        assertThat(recorded).hasSize(120);
        try (Rig rig = new Rig(Hopper.game(), "--replay", replay, "--headless")) {
            assertThat(rig.toEnd()).startsWith("ticks=120 ").endsWith("played=120");
            assertThat(rig.screen.hashes).isEqualTo(recorded);
        }
        try (Rig rig = new Rig(Hopper.game(), "--replay", replay)) {
            rig.key(Key.LEFT, true).frames(130);
            assertThat(rig.screen.hashes).isEqualTo(recorded);
            assertThat(rig.hopper().hero.x).isEqualTo(60);
            assertThat(rig.screen.soundedAt).containsExactly(50L);
        }
        List<String> lines = new ArrayList<>();
        Replay.read(replay).list(Hopper.game(), lines::add);
        assertThat(lines)
                .containsSubsequence(
                        "10 seat 0 RIGHT down",
                        "40 seat 0 RIGHT up",
                        "50 seat 0 JUMP down",
                        "50 event Hopped[times=1]");
    }

    @Test
    void aRecordingHoldsTheReleasesOfLosingFocus() {
        try (Rig rig = new Rig(Hopper.game(), "--record", replay, "--ticks", 120)) {
            rig.key(Key.RIGHT, true).key(Key.SPACE, true).frames(30);
            rig.engine.devices().focusLost(rig.clock.nanos());
            rig.toEnd();
        }
        List<String> lines = new ArrayList<>();
        Replay.read(replay).list(Hopper.game(), lines::add);
        assertThat(lines)
                .filteredOn(line -> line.contains(" seat 0 "))
                .hasSize(2)
                .endsWith("31 seat 0 RIGHT up, JUMP up");
    }

    @Test
    void seekingAnywhereGivesTheHashOfPlayingThere() {
        record(9000);
        Simulation live = Hopper.game().simulate(1);
        long[] hashes = new long[9001];
        for (int tick = 0; tick <= 9000; tick++, live.autoplay(1)) hashes[tick] = live.hash();
        Replay.Cursor cursor = Replay.read(replay).open(Hopper.game());
        IntStream.concat(IntStream.of(9000, 0, 60, 59, 61), new Random(1).ints(100, 0, 9001))
                .forEach(tick -> assertThat(cursor.seek(tick).hash()).isEqualTo(hashes[tick]));
    }

    @Test
    void aSeekIsSilentAndCountsOnlyTheTicksThatItSimulated() {
        String line = record(600);
        try (Rig rig = new Rig(Hopper.game(), "--headless", "--replay", replay, "--seek", 550)) {
            assertThat(rig.toEnd()).startsWith(line).matches(".* played=1?\\d\\d");
            assertThat(rig.screen.hashes).hasSize(50);
            assertThat(rig.screen.soundedAt).isEmpty();
        }
        assertThatThrownBy(() -> Rig.run("--replay", replay, "--seek", 601)).hasMessageContaining("has no tick 601");
    }

    @Test
    void aChangedConstantIsNamedByTickAndField() {
        record(140);
        Hopper.Rules.jumpSpeed = 12.75f;
        assertThatThrownBy(() -> Replay.assertPlays(Hopper.game(), replay))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("at tick 137.", "tick 140", "game.hero.lift: 12.5 -> 12.75");
        for (int seek : new int[] {0, 139}) {
            try (Rig rig = new Rig(Hopper.game(), "--headless", "--replay", replay, "--seek", seek)) {
                assertThatThrownBy(rig::toEnd).isInstanceOf(DesyncException.class);
                assertThat(rig.engine.finish()).contains("desync=137 field=game.hero.lift");
            }
        }
        assertThat(Rig.run("--replay", replay, "--unchecked")).startsWith("ticks=140 ");
    }

    @Test
    void aChangedAssetOrVersionIsSaidPlainly() {
        record(140);
        Hopper.Rules.jumpSpeed = 1;
        Hopper.Rules.mapFingerprint = 8;
        assertThatThrownBy(() -> Replay.assertPlays(Hopper.game().version("2"), replay))
                .hasMessageContainingAll("The asset ground.txt has changed", "by version 1 of the game, and this is 2");
    }

    @Test
    void theBarPausesStepsSeeksAndChangesSpeedThroughEvents() {
        record(1000);
        try (Rig rig = new Rig(Hopper.game(), "--replay", replay)) {
            rig.frames(99).tap(Key.P).frames(5);
            assertThat(rig.tick()).isEqualTo(100);
            assertThat(rig.tap(Key.COMMA).tap(Key.COMMA).hash()).isEqualTo(rig.screen.hashes.get(97));
            assertThat(rig.tap(Key.PERIOD).tick()).isEqualTo(99);
            assertThat(rig.click(160, 160).tick()).isEqualTo(500);
            for (int i = 0; i < 6; i++) rig.tap(Key.RIGHT_BRACKET);
            assertThat(rig.tap(Key.P).frames(10).tick()).isBetween(660L, 676L);
            assertThat(rig.frames(40).tick()).isEqualTo(1000);
            assertThat(rig.frame()).as("the window stays open at the end").isTrue();
            assertThat(rig.screen.events).contains(Kind.PAUSE, Kind.STEP_BACK, Kind.SEEK, Kind.SPEED, Kind.RESUME);
        }
    }

    @Test
    void takingOverHandsTheKeysToTheGameAndIsRecorded() {
        record(1000);
        Path second = folder.resolve("second.replay");
        long hash;
        try (Rig rig = new Rig(Hopper.game(), "--replay", replay, "--seek", 300, "--record", second)) {
            rig.frames(1).click(300, 172);
            float x = rig.hopper().hero.x;
            rig.key(Key.LEFT, true).frames(20);
            assertThat(rig.hopper().hero.x).isCloseTo(x - 40, within(0.01f));
            assertThat(rig.hopper().hops).as("the click was not a jump").isEqualTo(2);
            hash = rig.hash();
        }
        assertThat(Replay.assertPlays(Hopper.game(), second).hash()).isEqualTo(hash);
    }

    @Test
    void aClipHoldsTheTicksBetweenTwoPresses() {
        long hash;
        try (Rig rig = new Rig(Hopper.game(), "--autopilot")) {
            hash = rig.frames(200).tap(Key.F8).frames(99).hash();
            rig.tap(Key.F8).frames(50);
        }
        Path clip = replaysInDataFolder().get(0);
        assertThat(Replay.read(clip).firstTick()).isEqualTo(200);
        assertThat(Replay.assertPlays(Hopper.game(), clip).hash()).isEqualTo(hash);
    }

    @Test
    void hotkeysYieldToTheGameAndToMenus() {
        try (Rig rig = new Rig(Hopper.game().bind(Hopper.Move.JUMP, Key.F8))) {
            rig.tap(Key.F8).wiring.get(InputFocus.class).setCaptured(true);
            rig.tap(Key.F5);
            assertThat(rig.screen.events).isEmpty();
        }
    }

    @Test
    void optionsThatWouldLoseAFileOrMakeNoSenseAreRefused() throws IOException {
        record(10);
        byte[] before = Files.readAllBytes(replay);
        assertThatThrownBy(() -> Rig.run("--replay", replay, "--record", replay))
                .hasMessageContaining("overwrite");
        assertThatThrownBy(() -> Rig.run("--load", replay)).hasMessageContaining("is a replay, not a save");
        assertThatThrownBy(() -> Rig.run("--seek", 5)).hasMessage("--seek needs --replay");
        assertThatThrownBy(() -> Rig.run("--save", folder.resolve("no/x"))).hasMessageContaining("no folder");
        assertThatThrownBy(() -> new Rig(Tickwork.game("Other", Hopper::new), "--replay", replay))
                .hasMessageContaining("is a replay of Hopper, not of Other");
        assertThat(replay).hasBinaryContent(before);
    }
}
