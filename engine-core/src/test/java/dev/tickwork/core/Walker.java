package dev.tickwork.core;

import dev.tickwork.input.Key;
import dev.tickwork.math.Position;

/** A game for tests: something drifts 2 px a tick, and presses and releases are counted. */
final class Walker implements Game {
    enum Act {
        JUMP,
        LEFT,
        RIGHT
    }

    final Position position = new Position();
    int presses;
    int releases;
    float pointerX;
    int commands;
    transient float drawnX;

    static Tickwork game() {
        return Tickwork.game("Walker", Walker::new)
                .size(320, 180)
                .timeKeys()
                .bind(Act.JUMP, Key.SPACE)
                .bind(Act.RIGHT, Key.D);
    }

    @Override
    public void step(Tick tick) {
        Seat seat = tick.seat(0);
        position.move(2 + seat.axis(Act.LEFT, Act.RIGHT), tick.random().nextFloat());
        presses += seat.pressed(Act.JUMP) ? 1 : 0;
        releases += seat.released(Act.JUMP) ? 1 : 0;
        pointerX = seat.pointerX();
        commands += seat.command();
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.camera().centerOn(1000, 0).zoom(2);
        drawnX = canvas.x(position);
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(10, Act.JUMP);
    }
}
