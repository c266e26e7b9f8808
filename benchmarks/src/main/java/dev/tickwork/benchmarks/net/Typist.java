package dev.tickwork.benchmarks.net;

import dev.tickwork.core.Engine;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.net.Match;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;

/**
 * A player who turns at random moments, and notes when each player's turn first shows on this machine. Turns go round
 * the four directions, so a direction names its turn as long as the delay is under a second.
 */
final class Typist implements Consumer<Engine> {
    private static final List<Key> TURNS = List.of(Key.LEFT, Key.UP, Key.RIGHT, Key.DOWN);
    private static final long SHORTEST_HOLD = 250_000_000;
    private static final long LONGEST_HOLD = 350_000_000;
    private static final int START_TICK = 30;

    private final Delays delays;
    private final Random random;
    private final int[] shownTurn = new int[Delays.PLAYERS];
    private int turn;
    private long nextTurnAt;
    private boolean leftMenu;

    Typist(Delays delays, long seed) {
        this.delays = delays;
        random = new Random(seed);
    }

    @Override
    public void accept(Engine engine) {
        int seat = Match.of(engine).seat();
        boolean playing = seat >= 0 && engine.simulation().tick() >= START_TICK;
        if (playing) type(engine.devices(), seat);
        engine.frame();
        for (int other = 0; playing && other < Delays.PLAYERS; other++) {
            int next = (shownTurn[other] + 1) % TURNS.size();
            int afterNext = (next + 1) % TURNS.size();
            // After a stall, a machine may never show a turn that is already over. It counts when the next one shows.
            boolean skipped = shows(engine, other, afterNext);
            if (skipped || shows(engine, other, next)) {
                delays.shown(other, next, other == seat);
                shownTurn[other] = next;
            }
        }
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
        delays.pressed(seat, turn, nextTurnAt);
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
