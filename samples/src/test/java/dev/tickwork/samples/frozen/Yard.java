package dev.tickwork.samples.frozen;

import dev.tickwork.assets.AsciiGrid;
import dev.tickwork.assets.AsciiMap;
import dev.tickwork.assets.Legend;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import dev.tickwork.physics.World;
import dev.tickwork.physics.movement.DistanceField;
import dev.tickwork.physics.movement.GridMover;
import dev.tickwork.physics.movement.PathFinder;
import dev.tickwork.physics.movement.Platformer;
import dev.tickwork.physics.movement.TopDown;
import dev.tickwork.samples.frozen.Museum.Act;

/** The part of {@link Museum} that moves: every kind of body, tile and controller. */
final class Yard {
    final World world = new World().setGravity(0, 900);
    final TileGrid tiles = new TileGrid(20, 12, 16)
            .fill(0, 11, 20, 1, TileShape.SOLID)
            .fill(0, 0, 1, 11, TileShape.SOLID)
            .fill(19, 0, 1, 11, TileShape.SOLID)
            .set(6, 10, TileShape.SLOPE_UP)
            .set(7, 10, TileShape.SLOPE_DOWN)
            .set(12, 8, TileShape.ONE_WAY);
    final Body ground = world.add(Body.tiles(0, 0, tiles));
    final Body lift = world.add(Body.kinematic(240, 120, 32, 6).setVelocity(0, -6));
    final Body crate =
            world.add(Body.dynamic(250, 100, 10, 10).setFriction(0.5f).setOwner("crate"));
    final Body ball = world.add(
            Body.dynamic(150, 20, 8, 8).asCircle().setRestitution(0.9f).setVelocity(-70, 0));
    final Body beam = world.add(Body.fixed(60, 140, 4, 36).setSensor(true));
    final Platformer hero = new Platformer(world.add(Body.dynamic(32, 150, 10, 14)));
    final TopDown drone = new TopDown(world.add(Body.dynamic(200, 20, 6, 6).setGravityScale(0)));
    final TileShape spare = TileShape.box(0, 0.5f, 1, 0.5f).and(TileShape.ONE_WAY);
    int touches;

    final AsciiGrid maze = AsciiMap.of("museum/maze.txt")
            .load(Legend.of(16).allow('#').solid('#').allow('.'));
    final GridMover guard = new GridMover(16).setSpeed(20).teleport(1, 1);
    final DistanceField toExit = new DistanceField().compute(maze.tileGrid(), 5, 3);
    final PathFinder route = new PathFinder();

    void step(Tick tick) {
        Seat seat = tick.seat(0);
        float stick = seat.axis(Act.LEFT, Act.RIGHT);
        hero.update(stick, seat.pressed(Act.JUMP), seat.isDown(Act.JUMP), tick.seconds());
        drone.update(-stick, 0, tick.seconds());
        world.step(tick.seconds());
        for (Contact contact = world.firstContact(); contact != null; contact = contact.next()) {
            if (contact.began()) touches++;
        }
        guard.update(maze.tileGrid(), toExit.toward(guard.nextColumn(), guard.nextRow()), tick.seconds());
        maze.set(guard.column(), guard.row(), ' ');
        route.find(maze.tileGrid(), guard.column(), guard.row(), 1, 3);
    }
}
