package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;

import dev.tickwork.memory.Pool;
import dev.tickwork.physics.movement.DistanceField;
import dev.tickwork.physics.movement.GridMover;
import dev.tickwork.physics.movement.PathFinder;
import dev.tickwork.physics.movement.Platformer;
import dev.tickwork.physics.movement.TopDown;
import java.util.ArrayList;
import java.util.List;

/** A small game that uses every feature of the module, and feeds all that it reads back into its state. */
final class Playground {
    static final class Ball {
        final Body body = Body.dynamic(0, 0, 6, 6).setOwner(this);
        int ticksLeft = 200;
    }

    final World world = new World().setGravity(0, 700);
    final Pool<Ball> balls = Pool.of(40, Ball.class);
    final TileGrid grid = Scenes.grid(
            "####################",
            "#                  #",
            "#                  #",
            "#   ---      ##    #",
            "#                  #",
            "#                  #",
            "#     u#d        ab#",
            "####################");
    private final Body lift = Body.kinematic(150, 90, 30, 4).setOneWay(true);
    private final Body press = Body.kinematic(200, 100, 12, 12);
    private final Platformer hero = new Platformer(Body.dynamic(30, 90, 10, 14)).setWallJump(40, 120);
    private final TopDown fly =
            new TopDown(Body.dynamic(250, 30, 8, 8).setLayer(2).setPassThrough(4));
    private final GridMover ghost = new GridMover(16).teleport(18, 1);
    private final DistanceField field = new DistanceField();
    private final PathFinder paths = new PathFinder().setDiagonals(true);
    private final transient List<Body> nearby = new ArrayList<>(64);
    private long random = 1;
    private int tick;
    long seen;

    Playground() {
        world.add(Body.tiles(0, 0, grid));
        world.add(Body.fixed(40, 108, 40, 4).setSurfaceSpeed(30));
        world.add(Body.fixed(100, 30, 30, 50).setSensor(true));
        world.add(Body.fixed(60, 70, 10, 10).asCircle());
        for (int i = 0; i < 3; i++)
            world.add(Body.dynamic(210, 38 - 10 * i, 10, 10).setFriction(0.6f));
        world.add(lift);
        world.add(press);
        world.add(hero.body());
        world.add(fly.body());
    }

    void step() {
        tick++;
        readContacts(); // Before the step too, so that contacts must survive a restore.
        lift.setVelocity(0, tick % 160 < 80 ? -40 : 40);
        press.setVelocityX(tick % 200 < 100 ? 40 : -40);
        hero.update(tick % 400 < 250 ? 1 : -1, next(30) == 0, tick % 50 < 40, DT);
        fly.update(tick / 40 % 3 - 1, tick / 70 % 3 - 1, DT);
        if (tick % 97 == 0) grid.set(13 + next(2), 3, next(2) == 0 ? null : TileShape.SOLID);
        if (tick % 20 == 0) {
            int column = grid.columnAt(hero.body().centerX());
            int row = grid.rowAt(hero.body().centerY());
            field.compute(grid, column, row);
            paths.find(grid, 1, 1, column, row);
        }
        ghost.update(grid, field.toward(ghost.nextColumn(), ghost.nextRow()), DT);
        if (tick % 5 == 0 && !balls.isFull()) spawn();
        if (tick % 2 == 0) world.step(DT);
        else detectAndResolve();
        readContacts();
        for (int i = balls.size() - 1; i >= 0; i--) {
            Ball ball = balls.get(i);
            if (--ball.ticksLeft > 0 && ball.body.contactWith(fly.body()) == null) continue;
            world.remove(ball.body);
            balls.release(ball);
        }
        Hit hit = world.raycast(20, 20, 300, 100, World.ALL_LAYERS);
        see(hit == null ? 0 : hit.fraction());
        see((float) world.bodiesInCircle(160, 80, 40, 5, nearby).size() + paths.length());
    }

    private void spawn() {
        Body body = balls.acquire().body;
        if (next(2) == 0) body.asCircle();
        body.setRestitution(next(4) / 4f)
                .setFriction(next(3) / 2f)
                .setMass(1 + next(3))
                .setLayer(4);
        world.add(body.teleport(20 + next(270), 20 + next(60)).setVelocity(next(600) - 300, next(600) - 300));
    }

    private void detectAndResolve() {
        for (Contact contact = world.detect(DT); contact != null; contact = contact.next()) {
            if (contact.began() && contact.otherOwner() instanceof Ball && next(20) == 0) contact.ignore();
        }
        world.resolve();
    }

    private void readContacts() {
        for (Contact contact = world.firstContact(); contact != null; contact = contact.next()) {
            see(contact.x()
                    + contact.normalY()
                    + contact.speed()
                    + contact.column()
                    + contact.other().width());
            see(contact.began() ? 1 : contact.phase() == Contact.Phase.END ? 2 : 3);
        }
    }

    private void see(float value) {
        seen = seen * 31 + Float.floatToIntBits(value);
    }

    private int next(int bound) {
        random = random * 6364136223846793005L + 1442695040888963407L;
        return (int) ((random >>> 33) % bound);
    }
}
