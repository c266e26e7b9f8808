package dev.tickwork.samples.tumble;

import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Ease;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import dev.tickwork.samples.tumble.Tumble.Action;

/** One player. They move a sight, hold the button to raise the arc, and let go to throw. */
final class Catapult {
    static final float FLOOR = 276;
    static final int RELOAD_TICKS = 50;
    private static final int WIND_TICKS = 60; // from the flattest arc to the highest
    private static final float SIGHT_SPEED = 3.5f; // px a tick
    private static final float NEAREST = 200; // the sight's least x

    final int seat;
    final float x;
    final Position sight = new Position();
    final Arc arc = new Arc();
    boolean isPresent;
    boolean hasPlayed;
    int score;

    /** Ticks for which the button has been held, or 0. */
    int wound;

    int sinceThrow;

    Catapult(int seat) {
        this.seat = seat;
        x = 156 - 39 * seat;
    }

    void reset() {
        sight.teleport(320 + 60 * seat, 230);
        wound = 0;
        sinceThrow = 10 * RELOAD_TICKS;
        aim(arc, sight.x(), sight.y(), 0);
    }

    /** Follows a player's controls, and returns whether they throw on this tick. */
    boolean control(Seat player, boolean hasShot, Tick tick) {
        isPresent = player.isPresent();
        hasPlayed |= isPresent;
        sinceThrow++;
        moveSight(player);
        boolean throwing = false;
        if (!hasShot || !isPresent) {
            wound = 0;
        } else if (player.isDown(Action.THROW)) {
            // A press that started the level or took the seat is not a throw.
            if (wound > 0 || (player.pressed(Action.THROW) && !player.joined())) wound++;
            if (wound % 6 == 5) tick.play(Sounds.RATCHET).at(x, FLOOR).pitch(1 + loft());
        } else {
            throwing = wound > 0 && sinceThrow >= RELOAD_TICKS;
        }
        aim(arc, sight.x(), sight.y(), loft());
        if (throwing) {
            wound = 0;
            sinceThrow = 0;
        }
        return throwing;
    }

    private void moveSight(Seat player) {
        float toX = sight.x() + SIGHT_SPEED * player.axis(Action.LEFT, Action.RIGHT);
        float toY = sight.y() + SIGHT_SPEED * player.axis(Action.UP, Action.DOWN);
        if (player.pointerMoved()) {
            toX = player.pointerX();
            toY = player.pointerY();
        }
        sight.moveTo(Maths.clamp(toX, NEAREST, Tumble.WIDTH), Maths.clamp(toY, 30, Tumble.HEIGHT - 20));
    }

    /** Returns how high the arc is, from 0 to 1. It rises and sinks for as long as the button is held. */
    float loft() {
        float phase = (float) (wound % (2 * WIND_TICKS)) / WIND_TICKS;
        return Ease.SINE_IN_OUT.apply(phase < 1 ? phase : 2 - phase);
    }

    void aim(Arc path, float toX, float toY, float loft) {
        path.aim(x + 4, FLOOR - 42, toX, toY, loft);
    }
}
