package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.spi.Lag;
import java.util.Arrays;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A state that outgrows what can be written as bytes, in the middle of a match. */
class LargeStateTest {
    static final class Hoard implements Game {
        Integer[] history = {};
        transient boolean faulty;
        int score;

        @Override
        public void step(Tick tick) {
            if (tick.number() == 5) {
                history = new Integer[250_001];
                Arrays.setAll(history, i -> i);
            }
            score += faulty && tick.number() == 8 ? 1 : 0;
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    /** Few ticks a second, since each of them is costly. */
    private static SimulatedMatch match(SimulatedMatch.Mode mode, int players) {
        return new SimulatedMatch(
                () -> Tickwork.game("Hoard", Hoard::new).seats(4).ticksPerSecond(10), mode, 1, players, 35, 5);
    }

    @Test
    @Tag("slow")
    void serverTurnsNewcomersAwayWithTheReasonWhileAPlayerWhoStallsCatchesUp() {
        SimulatedMatch match = match(SimulatedMatch.Mode.SERVER, 1);
        Machine player = match.seat("Ann", 20);
        match.runUntil(() -> match.room.session.confirmedTick() > 5);
        match.freeze(player, 2.4);
        Machine spectator = match.join(new Preferences("", true, 0, 5, Lag.NONE), Lag.NONE, 35);
        Machine late = match.join("Bob", 20);
        match.runToEnd();
        assertTurnedAway(spectator);
        assertTurnedAway(late);
        match.assertAgreed(player);
        assertThat(player.session.confirmedTick()).isEqualTo(35);
    }

    @Test
    @Tag("slow")
    void hostTurnsANewcomerAwayAndADesyncStillNamesItsTick() {
        SimulatedMatch match = match(SimulatedMatch.Mode.PEERS, 2);
        Machine peer = match.seat("Ann", 20);
        peer.session.confirmed().scene(Hoard.class).faulty = true;
        match.runUntil(() -> match.room.session.confirmedTick() >= 5);
        Machine late = match.join("Bob", 0);
        match.runToEnd();
        assertTurnedAway(late);
        assertThat(match.room.failure).isInstanceOf(DesyncException.class).hasMessageContaining("Desync at tick 8");
        assertThat(peer.failure).isInstanceOf(DesyncException.class).hasMessageContaining("Desync at tick 8");
    }

    private static void assertTurnedAway(Machine machine) {
        assertThat(machine.failure)
                .isInstanceOf(TickworkException.class)
                .hasMessageContainingAll("it needs the state, which cannot be sent", "history");
    }
}
