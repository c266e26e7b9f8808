package dev.tickwork.samples.manual;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;
import dev.tickwork.physics.PhysicsCorrection;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import dev.tickwork.physics.World;
import java.util.EnumSet;
import java.util.Set;

/** The examples in docs/physics.md, which are compiled and not run. */
abstract class PhysicsExamples {
    static final class Brick {
        final Body body = Body.fixed(0, 0, 16, 8);
    }

    void bounce(float seconds, boolean onFire) {
        World world = new World().setGravity(0, 900);
        world.add(Body.fixed(0, 170, 320, 10));
        Body ball = world.add(Body.dynamic(150, 20, 8, 8).asCircle().setRestitution(0.8f));

        world.step(1 / 60f); // once a tick; draw the ball at ball.position()

        TileGrid grid = new TileGrid(40, 23, 16).fill(0, 22, 40, 1, TileShape.SOLID);
        grid.set(8, 21, TileShape.SLOPE_UP).set(12, 18, TileShape.ONE_WAY);
        grid.set(20, 21, TileShape.box(0, 0.5f, 1, 0.5f)); // the cell's lower half
        world.add(Body.tiles(0, 0, grid));

        for (Contact hit = ball.firstContact(); hit != null; hit = hit.next()) {
            if (hit.began() && hit.otherOwner() instanceof Brick brick) world.remove(brick.body);
        }

        for (Contact hit = world.detect(seconds); hit != null; hit = hit.next()) {
            if (onFire && hit.otherOwner() instanceof Brick) hit.ignore(); // fly through it
        }
        world.resolve();
    }

    static final Set<PhysicsCorrection> LEFT_OUT = EnumSet.of(PhysicsCorrection.SINKING_LIFTS);

    void keepOldReplays(World world, float seconds) {
        world.step(seconds, LEFT_OUT);
    }

    final class Bullet {
        final Body body = Body.dynamic(0, 0, 2, 2).setSensor(true).setOwner(this);
    }
}
