package com.example.bounce;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;

/** A crate that bounces on the ground. */
public final class Bounce implements Game {
    private final World world = new World().setGravity(0, 900);
    private final Body crate = world.add(Body.dynamic(150, 0, 16, 16).setRestitution(0.8f));

    private Bounce() {
        world.add(Body.fixed(0, 170, 320, 10));
    }

    public static void main(String[] args) {
        Tickwork.game("Bounce", Bounce::new).size(320, 180).run(args);
    }

    @Override
    public void step(Tick tick) {
        world.step(tick.seconds());
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.rect(crate.x(), crate.y(), 16, 16);
    }
}
