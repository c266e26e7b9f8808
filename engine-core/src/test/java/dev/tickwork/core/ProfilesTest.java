package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Chat.Progress;
import dev.tickwork.core.Chat.Say;
import dev.tickwork.core.Chat.Score;
import dev.tickwork.core.internal.files.FileAssets;
import dev.tickwork.core.internal.files.FolderStorage;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.input.PayloadBudget;
import dev.tickwork.time.Clock;
import dev.tickwork.time.ManualClock;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Messages, names and profiles, from a window's view to the game and on to the disk. */
class ProfilesTest {
    private final ManualClock clock = new ManualClock();

    @TempDir
    Path data;

    private final Platform platform = new Platform() {
        @Override
        public Clock clock() {
            return clock;
        }

        @Override
        public void sleep(long nanos) {}

        @Override
        public AssetSource assets() {
            return new FileAssets();
        }

        @Override
        public Storage storage(Definition game) {
            return new FolderStorage(data);
        }

        @Override
        public List<Extension> extensions() {
            return List.of(new Probe());
        }
    };

    private Engine open(Options options) {
        return Chat.game().start(platform, options);
    }

    private void ticks(Engine engine, int count) {
        for (long end = engine.simulation().tick() + count; engine.simulation().tick() < end; engine.frame()) {
            clock.advance(1_000_000_000 / 120);
        }
    }

    private static List<String> lines(Engine engine) {
        return engine.simulation().scene(Chat.class).lines;
    }

    private Path file() {
        return data.resolve("profiles/player-1.profile");
    }

    private void score(int points) {
        try (Engine engine = open(Options.NONE)) {
            engine.view().send(new Score(points));
            ticks(engine, 3);
        }
    }

    private Progress kept() {
        try (Engine engine = open(Options.NONE)) {
            return engine.view().profile(Progress.class);
        }
    }

    @Test
    void eachPlayerOnACouchBringsTheirOwnNameAndProfileToTheNextRun() {
        Options two = Options.NONE.with(Options.PLAYERS, 2L);
        try (Engine engine = open(two)) {
            ticks(engine, 1);
            engine.view().setPlayerName("Ann");
            engine.view().setPlayerName(1, "Bob");
            engine.view().send(new Score(10));
            engine.view().send(1, new Score(20));
            engine.view().send(1, new Say("hi"));
            ticks(engine, 5);
            assertThat(lines(engine)).endsWith("4 Bob: hi");
            assertThat(engine.view().seatName(1)).isEqualTo("Bob");
            assertThat(engine.view().profile(1, Progress.class).best()).isEqualTo(20);
        }
        try (Engine engine = open(two)) {
            assertThat(engine.view().playerName()).isEqualTo("Ann");
            ticks(engine, 1);
            assertThat(lines(engine)).containsExactly("1 Ann joins with 10", "1 Bob joins with 20");
        }
    }

    @Test
    void aProfileReachesTheDiskWhileTheGameRuns() throws IOException {
        try (Engine engine = open(Options.NONE)) {
            engine.view().send(new Score(1));
            engine.view().send(new Score(2));
            ticks(engine, 3);
            byte[] first = Files.readAllBytes(file());
            ticks(engine, 65);
            assertThat(file()).binaryContent().isNotEqualTo(first);
            assertThat(kept().best()).isEqualTo(2);
        }
    }

    @Test
    void anOldSaveDoesNotTakeTheProfileBack() {
        byte[] old;
        try (Engine engine = open(Options.NONE)) {
            ticks(engine, 2);
            old = engine.simulation().toBytes();
        }
        score(50);
        try (Engine engine = open(Options.NONE)) {
            ticks(engine, 2);
            engine.simulation().load(old);
            engine.view().find(Steering.class).jumped();
            engine.view().send(new Score(7));
            ticks(engine, 3);
        }
        assertThat(kept()).isEqualTo(new Progress(50, List.of("scored 50", "scored 7")));
    }

    @Test
    void theAutopilotAndHeadlessRunsNeitherReadNorWriteIt() throws IOException {
        score(50);
        byte[] real = Files.readAllBytes(file());
        for (Option<Boolean> flag : List.of(Options.AUTOPILOT, Options.HEADLESS)) {
            try (Engine engine = open(Options.NONE.with(flag))) {
                engine.view().send(new Score(99));
                engine.view().setPlayerName("Test");
                ticks(engine, 10);
                assertThat(lines(engine)).startsWith("1 Test joins with 0");
                assertThat(engine.view().profile(Progress.class).best()).isEqualTo(99);
            }
        }
        assertThat(file()).hasBinaryContent(real);
    }

    @Test
    void theAutopilotsMessagesFollowItsArrival() {
        try (Engine engine = open(Options.NONE.with(Options.AUTOPILOT).with(Options.SYNC_TEST))) {
            ticks(engine, 9);
            assertThat(lines(engine)).containsExactly("1 Player 1 joins with 0", "2 Player 1: one", "3 Player 1: two");
        }
    }

    @Test
    void whatIsStoredForAnotherWhoHadTheSeatIsNotKept() {
        score(50);
        try (Engine engine = open(Options.NONE)) {
            Stepper stepper = engine.view().find(Stepper.class);
            Payload own = engine.view().find(LocalInput.class).arrival(0, "Me");
            engine.simulation().pilot(0).introduce("Other", Chat.FRESH).send(new Score(3));
            stepper.stepConfirmed();
            stepper.stepConfirmed();
            assertThat(engine.view().profile(Progress.class).best()).isEqualTo(50);
            engine.simulation().input(0).setPayload(own);
            engine.simulation().pilot(0).send(new Score(60));
            stepper.stepConfirmed();
            stepper.stepConfirmed();
            assertThat(engine.simulation().seatName(0)).isEqualTo("Me");
        }
        assertThat(kept()).isEqualTo(new Progress(60, List.of("scored 50", "scored 60")));
    }

    @Test
    void aTickThatIsOnlyPredictedStoresNothing() {
        try (Engine engine = open(Options.NONE)) {
            ticks(engine, 1);
            engine.simulation().pilot(0).send(new Score(5));
            engine.view().find(Stepper.class).step(engine.simulation());
            assertThat(engine.simulation().profile(0, Progress.class).best()).isEqualTo(5);
        }
        assertThat(file()).doesNotExist();
    }

    @Test
    void damagedFilesAreSetAsideAndNeverOverwritten() throws IOException {
        Files.createDirectories(file().getParent());
        for (String content : List.of("first", "")) {
            Files.writeString(file(), content);
            score(4);
            assertThat(kept()).isEqualTo(new Progress(4, List.of("scored 4")));
        }
        assertThat(data.resolve("profiles/player-1.profile.damaged-1")).hasContent("first");
        assertThat(data.resolve("profiles/player-1.profile.damaged-2")).isEmptyFile();
    }

    @Test
    void aWriteThatFailsDoesNotStopTheGameAndIsMadeGoodAtTheEnd() throws IOException {
        try (Engine engine = open(Options.NONE)) {
            ticks(engine, 1);
            Path inTheWay = Files.createFile(file().getParent());
            engine.view().send(new Score(6));
            ticks(engine, 3);
            Files.delete(inTheWay);
            ticks(engine, 130);
            assertThat(file()).doesNotExist();
        }
        assertThat(kept().best()).isEqualTo(6);
    }

    record Retyped(String best) {}

    @Test
    void aProfileThatNoLongerFitsItsRecordIsSetAsideAndTheNameStays() throws IOException {
        try (Engine engine = open(Options.NONE)) {
            engine.view().setPlayerName("Ann");
        }
        score(8);
        byte[] before = Files.readAllBytes(file());
        for (int run = 0; run < 2; run++) {
            try (Engine engine = Walker.game().profile(new Retyped("none")).start(platform, Options.NONE)) {
                assertThat(engine.view().profile(Retyped.class).best()).isEqualTo("none");
                assertThat(engine.view().playerName()).isEqualTo("Ann");
            }
        }
        assertThat(data.resolve("profiles/player-1.profile.damaged-1")).hasBinaryContent(before);
    }

    @Test
    void aFileOfANewerFormatOrOfAHugeSizeIsLeftAlone() throws IOException {
        score(8);
        byte[] newer = Files.readAllBytes(file());
        newer[9] = 2;
        CRC32 crc = new CRC32();
        crc.update(newer, 0, newer.length - 4);
        ByteBuffer.wrap(newer).putInt(newer.length - 4, (int) crc.getValue());
        for (byte[] content : List.of(newer, new byte[(1 << 20) + 1])) {
            Files.write(file(), content);
            score(9);
            assertThat(Files.readAllBytes(file())).isEqualTo(content);
        }
    }

    @Test
    void aGameWithNoProfileKeepsANameAndItsHash() {
        score(8);
        try (Engine engine = Walker.game().start(platform, Options.NONE.with(Options.SEED, 1L))) {
            engine.view().setPlayerName("x".repeat(31) + "😀😀");
            ticks(engine, 3);
            assertThat(engine.simulation().lastInput(0).payload()).isNull();
            assertThat(engine.view().find(LocalInput.class).arrival(0, null)).isNull();
        }
        try (Engine engine = open(Options.NONE)) {
            assertThat(engine.view().playerName()).isEqualTo("x".repeat(31) + "😀");
            assertThat(engine.view().profile(Progress.class).best()).isEqualTo(8);
        }
    }

    @Test
    void aViewThatSendsAllItCanIsRefusedAndStaysWithinWhatARoomAllows() {
        try (Engine engine = open(Options.NONE)) {
            assertThat(engine.view().send(1, new Say("not my seat"))).isFalse();
            PayloadBudget room = PayloadBudget.forReceiver(60);
            int sent = 0;
            for (int tick = 0; tick < 900; tick++) {
                while (tick < 600 && engine.view().send(new Say(sent + "x".repeat(900)))) sent++;
                ticks(engine, 1);
                InputFrame frame = engine.simulation().lastInput(0);
                assertThat(frame.payload() == null || room.spend(tick, frame.payload()))
                        .isTrue();
            }
            assertThat(sent).isBetween(90, 130);
            assertThat(lines(engine)).hasSize(1 + sent);
            assertThat(lines(engine).get(sent)).contains(": " + (sent - 1) + "x");
        }
    }
}
