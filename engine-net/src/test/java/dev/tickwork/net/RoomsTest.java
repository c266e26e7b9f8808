package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.match.MatchOptions;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RoomsTest {
    static final class Dice implements Game {
        final boolean isFragile;
        int sum;

        Dice(boolean isFragile) {
            this.isFragile = isFragile;
        }

        static Tickwork game(boolean isFragile) {
            return Tickwork.game("Dice", () -> new Dice(isFragile));
        }

        @Override
        public void step(Tick tick) {
            sum += tick.random().nextInt(1000);
            if (isFragile && tick.number() == 3) {
                throw new IllegalStateException("as planned");
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private static CompletableFuture<String> join(Match room, boolean isFragile) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (Engine engine =
                            Dice.game(isFragile).start("--headless", "--join", "localhost:" + room.port())) {
                        while (engine.frame()) engine.awaitNextFrame();
                        return engine.finish().replaceAll(" rollbacks=.*", "");
                    }
                },
                task -> new Thread(task).start());
    }

    @Test
    @Timeout(60)
    void oneThreadHoldsManyRoomsAndACrashEndsOnlyItsOwn() {
        Map<Match, String> ended = new HashMap<>();
        try (Rooms rooms = new Rooms().onEnd(ended::put)) {
            Match doomed = rooms.open(Dice.game(true), 0);
            Map<Match, CompletableFuture<String>> players = new HashMap<>();
            for (long seed = 0; seed < 2; seed++) {
                MatchOptions typed =
                        MatchOptions.serve(0).with(Options.TICKS, 20L).with(Options.SEED, 10 + seed);
                Stream.of(
                                rooms.open(Dice.game(false), 0, "--ticks", "20", "--seed", "" + seed),
                                rooms.open(Dice.game(false), typed.build()))
                        .forEach(room -> players.put(room, join(room, false)));
            }
            CompletableFuture<String> victim = join(doomed, true);
            rooms.run();

            assertThatThrownBy(victim::join).isInstanceOf(CompletionException.class);
            assertThat(ended.get(doomed)).isEqualTo("crashed=java.lang.IllegalStateException");
            players.forEach((room, player) ->
                    assertThat(ended.get(room)).startsWith(player.join()).startsWith("ticks=20 "));
            assertThat(players.values().stream().map(CompletableFuture::join)).doesNotHaveDuplicates();
        }
    }

    @Test
    @Timeout(60)
    void oneRoomCanBeEndedAndTheOtherStaysOpen() {
        try (Rooms rooms = new Rooms()) {
            Match first = rooms.open(Dice.game(false), 0);
            Match second = rooms.open(Dice.game(false), 0);
            rooms.end(first);
            while (rooms.matches().contains(first)) rooms.frame();
            assertThat(rooms.matches()).containsExactly(second);
        }
    }

    @Test
    void onlyAServerCanBeARoom() {
        try (Rooms rooms = new Rooms()) {
            assertThatThrownBy(() ->
                            rooms.open(Dice.game(false), MatchOptions.host(0).build()))
                    .hasMessageContaining("MatchOptions.serve");
        }
    }
}
