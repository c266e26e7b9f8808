package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;
import java.util.ArrayList;
import java.util.List;

/** The tutorial's first step: a ship that flies and shoots. */
public final class Swarm implements Game {
    enum Action {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        FIRE
    }

    record Bolt(Position at, float heading) {}

    private final Position ship = new Position(320, 180);
    private final List<Bolt> bolts = new ArrayList<>();

    public static void main(String[] args) {
        Tickwork.game("Swarm", Swarm::new)
                .size(640, 360)
                .bind(Action.LEFT, Key.A)
                .bind(Action.RIGHT, Key.D)
                .bind(Action.UP, Key.W)
                .bind(Action.DOWN, Key.S)
                .bind(Action.FIRE, Mouse.LEFT)
                .run(args);
    }

    @Override
    public void step(Tick tick) {
        Seat player = tick.seat(0);
        ship.move(3 * player.axis(Action.LEFT, Action.RIGHT), 3 * player.axis(Action.UP, Action.DOWN));
        if (player.isDown(Action.FIRE) && tick.every(6)) {
            float aim = Trig.atan2(player.pointerY() - ship.y(), player.pointerX() - ship.x());
            bolts.add(new Bolt(new Position(ship.x(), ship.y()), aim));
        }
        for (Bolt bolt : bolts) bolt.at.move(9 * Trig.cos(bolt.heading), 9 * Trig.sin(bolt.heading));
        bolts.removeIf(bolt -> bolt.at.distanceTo(ship) > 700);
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.clear(0x0C0A24);
        for (Bolt bolt : bolts) canvas.rect(bolt.at, 12, 2).centered().rotation(bolt.heading);
        canvas.circle(ship, 9).color(0x4DE1FF);
    }
}
