package dev.tickwork.arena;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;

/** A small game in which every input changes all later hashes. The tests of each transport compile it. */
public final class Arena implements Game {
    public enum Move {
        LEFT,
        RIGHT,
        FIRE
    }

    public final long[] leftAt = new long[4];
    public final int[] shots = new int[4];
    private long path;

    public static Tickwork game() {
        return game("Arena");
    }

    public static Tickwork game(String name) {
        return Tickwork.game(name, Arena::new)
                .seats(4)
                .bind(Move.LEFT, Key.LEFT)
                .bind(Move.RIGHT, Key.RIGHT)
                .bind(Move.FIRE, Key.SPACE);
    }

    @Override
    public void step(Tick tick) {
        for (int i = 0; i < shots.length; i++) {
            Seat seat = tick.seat(i);
            path = 31 * path + (int) seat.axis(Move.LEFT, Move.RIGHT);
            leftAt[i] = seat.left() ? tick.number() : leftAt[i];
            shots[i] += seat.pressed(Move.FIRE) ? 1 : 0;
        }
    }

    /** Changes direction every three ticks, in a way that repeating the last input cannot foresee. */
    @Override
    public void autopilot(Pilot pilot) {
        pilot.hold((pilot.tick() / 3 + pilot.seat()) % 2 == 0 ? Move.LEFT : Move.RIGHT)
                .tapEvery(41 + pilot.seat(), Move.FIRE);
    }

    @Override
    public void draw(Canvas canvas) {}
}
