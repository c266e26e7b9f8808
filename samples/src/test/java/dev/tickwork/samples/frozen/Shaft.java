package dev.tickwork.samples.frozen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import dev.tickwork.physics.movement.Platformer;

/** The game whose replay the first release recorded with a fault in it: the hero jumps off a sinking lift. */
final class Shaft implements Scene {
    final World world = new World();
    final Body lift = world.add(Body.kinematic(0, 0, 40, 8));
    final Platformer hero = new Platformer(world.add(Body.dynamic(10, -14, 10, 14)));
    int age;

    static Tickwork game() {
        return Tickwork.game("Shaft", Shaft::new);
    }

    @Override
    public void step(Tick tick) {
        if (++age == 10) lift.setVelocityY(400);
        hero.update(0, age == 70, true, tick.seconds());
        world.step(tick.seconds());
    }

    @Override
    public void draw(Canvas canvas) {}
}
