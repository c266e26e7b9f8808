package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Config;
import dev.tickwork.core.Game;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.ChunkWriter;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.Track;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Messages, names and profiles in recordings. The frozen replay of format 2 holds these classes' names. */
class MessagesTest extends WithFiles {
    record Say(String text) {}

    record Talker(int lines) {}

    static final class Room implements Game {
        final List<String> chat = new ArrayList<>();
        long letters;

        @Override
        public void step(Tick tick) {
            for (int i = 0; i < tick.seats(); i++) {
                Seat seat = tick.seat(i);
                if (seat.message() instanceof Say say) {
                    letters += say.text().length();
                    if (say.text().equals("crash")) throw new IllegalStateException("asked to");
                    if (say.text().length() < 100) chat.add(seat.name() + ": " + say.text());
                    tick.storeProfile(
                            seat, new Talker(seat.profile(Talker.class).lines() + 1));
                }
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private static Tickwork game() {
        return Tickwork.game("Room", Room::new).messages(Say.class).profile(new Talker(0));
    }

    private void recordChat() {
        try (Rig rig = new Rig(game(), "--record", replay, "--ticks", 100, "--seed", 1)) {
            View view = rig.engine.view();
            view.setPlayerName("Zoë");
            rig.frames(9);
            view.send(new Say("hi"));
            view.send(new Say("hi"));
            rig.frames(70);
            view.send(new Say("a\nb"));
            rig.toEnd();
        }
    }

    private int keptLines() {
        try (Rig rig = new Rig(game())) {
            return rig.engine.view().profile(Talker.class).lines();
        }
    }

    private static void assertChat(Path file) {
        assertThat(Replay.assertPlays(game(), file).scene(Room.class).chat)
                .containsExactly("Zoë: hi", "Zoë: hi", "Zoë: a\nb");
        Replay.Cursor cursor = Replay.read(file).open(game());
        cursor.seek(100);
        assertThat(cursor.seek(10).profile(0, Talker.class)).isEqualTo(new Talker(1));
    }

    @Test
    void aReplayShowsTheChatAndListsItWithoutTheGame() {
        recordChat();
        assertChat(replay);
        List<String> lines = new ArrayList<>();
        Replay.read(replay).listInputs(lines::add);
        assertThat(lines)
                .startsWith(
                        "1 seat 0 joins, name \"Zoë\", profile {lines=0}",
                        "10 seat 0 message Say[hi]",
                        "11 seat 0 message Say[hi]")
                .hasSize(4)
                .noneMatch(line -> line.contains("\n"));
    }

    @Test
    void theFrozenReplayOfFormatTwoStillOpens() {
        Path frozen = Path.of("src/test/resources/format-2/chat.replay");
        assertThat(Replay.read(frozen).format()).isEqualTo(2);
        assertChat(frozen);
    }

    @Test
    void neitherWatchingNorTakingOverChangesTheProfile() {
        recordChat();
        try (Rig rig = new Rig(game())) {
            rig.engine.view().send(new Say("a fourth"));
            rig.frames(3);
        }
        try (Rig rig = new Rig(game(), "--replay", replay)) {
            assertThat(rig.engine.view().send(new Say("unheard"))).isFalse();
            rig.frames(30).tap(Key.T).frames(2);
            assertThat(rig.engine.view().send(new Say("mine"))).isTrue();
            assertThat(rig.frames(3).engine.simulation().scene(Room.class).chat)
                    .containsExactly("Zoë: hi", "Zoë: hi", "Zoë: mine");
        }
        assertThat(keptLines()).isEqualTo(4);
    }

    @Test
    void aRewindTakesBackTheChatButNotTheProfileAndItsRecordingVerifies() {
        try (Rig rig = new Rig(game().with(Rewind.whileHeld(Key.R)), "--record", replay)) {
            rig.frames(30).engine.view().send(new Say("undone"));
            rig.frames(5).key(Key.R, true).frames(20).key(Key.R, false).frames(1);
            rig.engine.view().send(new Say("kept"));
            rig.frames(5);
        }
        assertThat(Replay.assertPlays(game(), replay).scene(Room.class).chat).containsExactly("Player 1: kept");
        assertThat(keptLines()).isEqualTo(2);
    }

    @Test
    void aClipKnowsWhoSpeaksThoughTheyArrivedBeforeIt() {
        try (Rig rig = new Rig(game())) {
            rig.engine.view().setPlayerName("Ann");
            rig.frames(20).tap(Key.F8).engine.view().send(new Say("look"));
            rig.frames(9).tap(Key.F8).frames(5);
        }
        Storage data = Platform.standard().storage(game().definition());
        Path clip = data.fileOf("replays/" + data.list("replays").firstKey());
        assertThat(Replay.assertPlays(game(), clip).scene(Room.class).chat).containsExactly("Ann: look");
    }

    @Test
    void aCrashThatAMessageCausedIsInTheReplay() {
        try (Rig rig = new Rig(game(), "--record", replay)) {
            rig.frames(5).engine.view().send(new Say("crash"));
            assertThatThrownBy(() -> rig.frames(2)).hasMessage("asked to");
        }
        List<String> lines = new ArrayList<>();
        Replay.read(replay).listInputs(lines::add);
        assertThat(lines).contains("6 seat 0 message Say[crash]");
    }

    @Test
    void theLargestMessagesFromEverySeatOnEveryTickStayWithinABlocksLimit() throws IOException {
        Tickwork crowded = game().seats(Config.MAX_SEATS);
        Simulation game = crowded.simulate(1);
        List<Chunk> chunks = new ArrayList<>(List.of(Chunk.header(Header.of(game, Map.of()))));
        Track track = new Track(Config.MAX_SEATS, Format.MAX_BLOCK_STEPS, chunks::add);
        int ticks = 3 * (1 << 20) / (Config.MAX_SEATS * 4096);
        for (int tick = 0; tick < ticks; tick++) {
            for (int seat = 0; seat < Config.MAX_SEATS; seat++) game.pilot(seat).send(new Say("x".repeat(4086)));
            game.step();
            track.step(game, 0, 0);
        }
        track.flush();
        try (OutputStream out = Files.newOutputStream(replay)) {
            ChunkWriter.writeAll(FileKind.REPLAY, chunks, out);
        }
        assertThat(Replay.assertPlays(crowded, replay).scene(Room.class).letters)
                .isEqualTo(4086L * Config.MAX_SEATS * ticks);
    }
}
