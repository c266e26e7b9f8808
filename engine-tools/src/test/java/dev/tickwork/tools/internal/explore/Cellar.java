package dev.tickwork.tools.internal.explore;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import java.util.function.Supplier;

/** A walk along a corridor, with a key at one end and a door at the other. A test plants a fault in a subclass. */
class Cellar implements Scene {
    static final float KEY = -150;
    static final float DOOR = 300;

    enum Act {
        LEFT,
        RIGHT,
        USE
    }

    final Position hero = new Position();
    boolean hasKey;
    int age;
    long dice;

    static Tickwork of(Supplier<? extends Game> scene) {
        return Tickwork.game("Cellar", scene)
                .size(320, 180)
                .bind(Act.LEFT, Key.LEFT)
                .bind(Act.RIGHT, Key.RIGHT)
                .bind(Act.USE, Key.SPACE);
    }

    @Override
    public String name() {
        return "Cellar";
    }

    @Override
    public void step(Tick tick) {
        age++;
        dice = tick.random().nextLong();
        Seat seat = tick.seat(0);
        hero.moveTo(Maths.clamp(hero.x() + seat.axis(Act.LEFT, Act.RIGHT), KEY, DOOR), 0);
        hasKey |= hero.x() == KEY && seat.pressed(Act.USE);
        if (isAtDoorWithKey() && seat.pressed(Act.USE)) unlock(tick);
    }

    boolean isAtDoorWithKey() {
        return hasKey && hero.x() == DOOR;
    }

    void unlock(Tick tick) {
        tick.goTo(new Outside("Won"));
    }

    @Override
    public void draw(Canvas canvas) {}

    @Override
    public void autopilot(Pilot pilot) {
        throw new AssertionError("Exploring must not use the autopilot");
    }

    record Outside(String name) implements Scene {
        @Override
        public boolean isMenu() {
            return true;
        }

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }
}
