package dev.tickwork.benchmarks.net;

import dev.tickwork.core.Engine;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.net.Match;
import java.util.List;
import java.util.Objects;
import java.util.Random;

/**
 * A player who turns at random moments, and notes when each player's turn first shows on this machine. Turns go round
 * the four directions, so a direction names its turn as long as the delay is under a second.
 */
final class Typist {
    private static final List<Key> TURNS = List.of(Key.LEFT, Key.UP, Key.RIGHT, Key.DOWN);
    private static final long SHORTEST_HOLD = 250_000_000;
    private static final long LONGEST_HOLD = 350_000_000;
    private static final int START_TICK = 30;

    private final Turns turns;
    private final Random random;
    private final int[] shownTurn = new int[Delays.PLAYERS];
    private int turn;
    private long nextTurnAt;
    private boolean leftMenu;

    Typist(Turns turns, long seed) {
        this.turns = turns;
        random = new Random(seed);
    }

    /** Runs a frame, and returns whether the run goes on. */
    boolean frame(Engine engine) {
        int seat = Match.of(engine).seat();
        boolean playing = seat >= 0 && engine.simulation().tick() >= START_TICK;
        if (playing) type(engine.devices(), seat);
        if (!engine.frame()) return false;
        long now = System.nanoTime();
        for (int other = 0; playing && other < Delays.PLAYERS; other++) {
            // After a stall, a machine may never show a turn that is already over. It counts when a later one shows.
            for (int left = turnsAhead(engine, other, other == seat); left > 0; left--) {
                shownTurn[other] = (shownTurn[other] + 1) % TURNS.size();
                turns.shown(other, shownTurn[other], other == seat, now);
            }
        }
        return true;
    }

    private int turnsAhead(Engine engine, int seat, boolean isOwn) {
        // A correction can take a player's own screen back by a turn, which looks the same as three ahead.
        for (int ahead = 1; ahead < TURNS.size() - (isOwn ? 1 : 0); ahead++) {
            if (shows(engine, seat, (shownTurn[seat] + ahead) % TURNS.size())) return ahead;
        }
        return 0;
    }

    private void type(Devices devices, int seat) {
        long now = System.nanoTime();
        if (!leftMenu) {
            leftMenu = true;
            devices.button(Key.ENTER, true, now);
            devices.button(Key.ENTER, false, now);
            nextTurnAt = now + LONGEST_HOLD;
        }
        if (now < nextTurnAt) return;
        // The key went down at its own moment, between two frames, so the wait for this frame is part of the delay.
        devices.button(TURNS.get(turn), false, nextTurnAt);
        turn = (turn + 1) % TURNS.size();
        devices.button(TURNS.get(turn), true, nextTurnAt);
        turns.pressed(seat, turn, nextTurnAt);
        nextTurnAt = now + random.nextLong(SHORTEST_HOLD, LONGEST_HOLD);
    }

    private static boolean shows(Engine engine, int seat, int turn) {
        Bindings bindings = Objects.requireNonNull(engine.view().find(Bindings.class));
        List<Enum<?>> actions = bindings.actions();
        for (int i = 0; i < actions.size(); i++) {
            if (engine.simulation().lastInput(seat).isDown(i)
                    && bindings.controls(0, actions.get(i)).contains(TURNS.get(turn))) {
                return true;
            }
        }
        return false;
    }
}
