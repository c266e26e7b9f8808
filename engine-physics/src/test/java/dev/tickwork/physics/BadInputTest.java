package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.grid;
import static dev.tickwork.physics.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BadInputTest {
    private final World world = new World();

    @Test
    void nanAndInfinityAreRefusedWhereTheyEnterAndChangeNothing() {
        Body body = world.add(Body.dynamic(1, 2, 3, 4));
        for (float bad : new float[] {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY}) {
            List<Runnable> calls = List.of(
                    () -> Body.fixed(bad, 0, 1, 1),
                    () -> Body.dynamic(0, 0, 1, bad),
                    () -> body.moveTo(5, bad),
                    () -> body.teleport(bad, 5),
                    () -> body.setSize(5, bad),
                    () -> body.setVelocity(5, bad),
                    () -> body.setAcceleration(5, bad),
                    () -> body.arriveAt(5, 5, bad),
                    () -> body.setGravityScale(bad),
                    () -> body.setMaxSpeed(bad),
                    () -> body.setRestitution(bad),
                    () -> body.setFriction(bad),
                    () -> body.setMass(bad),
                    () -> body.setSurfaceSpeed(bad),
                    () -> world.setGravity(5, bad),
                    () -> world.step(bad),
                    () -> world.detect(bad),
                    () -> world.raycast(0, 0, bad, 0, 1),
                    () -> world.sweep(body, bad, 0),
                    () -> world.sweepBox(0, 0, 1, 1, 0, bad, 1),
                    () -> world.bodiesAt(bad, 0, 1, new ArrayList<>()),
                    () -> world.bodiesInCircle(0, 0, bad, 1, new ArrayList<>()),
                    () -> new TileGrid(2, 2, bad),
                    () -> TileShape.slope(bad, 1),
                    () -> new BroadPhase().set(0, 0, 0, bad, 1),
                    () -> new Sweep().by(bad, 0));
            for (Runnable call : calls) assertThatThrownBy(call::run).isInstanceOf(IllegalArgumentException.class);
        }
        world.step(DT);
        assertThat(body).hasToString("DYNAMIC 3.0x4.0 box at (1.0, 2.0)");
    }

    @Test
    void errorsSayWhatIsWrongAndWhatIsAllowed() {
        assertThatThrownBy(() -> Body.fixed(0, 0, -3, 1))
                .hasMessage("width is -3.0; it must be from 0.0625 to 4000000.0");
        assertThatThrownBy(() -> Body.dynamic(0, 0, 2, 3).asCircle()).hasMessageContaining("not 2.0x3.0");
        assertThatThrownBy(() -> Body.fixed(0, 0, 1, 1).setVelocityX(1)).hasMessageContaining("Body.kinematic");
        assertThatThrownBy(() -> new TileGrid(100_000, 100_000, 1)).hasMessageContaining("100000x100000");
        assertThatThrownBy(() -> grid("##").set(2, 0, null)).hasMessageContaining("column 2, row 0");
        Body body = world.add(Body.dynamic(0, 0, 1, 1));
        assertThatThrownBy(() -> new World().add(body)).hasMessageContaining("already in a world");
        world.remove(body);
        assertThatThrownBy(() -> world.sweep(body, 1, 0)).hasMessageContaining("not in this world");
    }

    @Test
    void bodyThatFallsForEverStopsAtTheEdgeOfTheRange() {
        world.setGravity(0, World.MAX_SPEED);
        Body body = world.add(Body.dynamic(0, 0, 1, 1));
        Body lift = world.add(Body.kinematic(9, 0, 1, 1).setVelocityX(World.MAX_SPEED));
        run(world, 120);
        assertThat(body.y()).isEqualTo(World.MAX_COORDINATE);
        assertThat(lift.x()).isEqualTo(World.MAX_COORDINATE);
    }

    @Test
    void slowMotionIsAsExactAMillionPixelsOut() {
        Body body = world.add(Body.dynamic(1_000_000, 0, 1, 1).setVelocityX(0.6f));
        run(world, 600);
        assertThat(body.x()).isEqualTo(1_000_006);
    }
}
