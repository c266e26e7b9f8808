package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.math.Blend;
import dev.tickwork.math.Outlined;
import dev.tickwork.math.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DrawingTest {
    private record Notes(float left, float top, float right, float bottom, List<String> lines) implements Outlined.Pen {
        @Override
        public void box(Position corner, float width, float height, Outlined.Role role) {}

        @Override
        public void circle(Position corner, float diameter, Outlined.Role role) {}

        @Override
        public void edge(float fromX, float fromY, float toX, float toY, Outlined.Role role) {
            lines.add(role + " " + Math.round(fromX) + "," + Math.round(fromY) + " " + Math.round(toX) + ","
                    + Math.round(toY));
        }

        @Override
        public void contact(float x, float y, float normalX, float normalY) {
            lines.add("contact " + Math.round(x) + "," + Math.round(y));
        }
    }

    @Test
    void anAngleBlendsTheShortWayPastHalfATurn() {
        RigidWorld world = new RigidWorld();
        RigidBody wheel = world.add(
                RigidBody.dynamic(0, 0, BALL).setAngle(3).setAngularVelocity(24).setVelocity(60, 0));
        Blend blend = new Blend();
        blend.beginFrame(0, 1);
        blend.x(wheel.rotation());
        blend.x(wheel.position());
        world.step(STEP);
        blend.beginFrame(1, 0.5f);
        assertThat(blend.x(wheel.rotation())).isCloseTo(3.2f, within(1e-4f));
        assertThat(blend.x(wheel.position())).isCloseTo(0.5f, within(1e-4f));
    }

    @Test
    void theOverlayGetsTheShapesJointsAndContactsInView() {
        RigidWorld world = floored();
        RigidBody box = world.add(RigidBody.dynamic(0, -1, Shape.box(2, 2)));
        world.add(RigidBody.fixed(90, -5, BALL).setSensor(true));
        world.add(Joint.rope(world.body(0), 0, -9, box, 0, -2));
        world.joint(0).setRest(20);
        world.step(STEP);
        Notes notes = new Notes(-10, -10, 10, 10, new ArrayList<>());
        world.outline(notes);
        assertThat(notes.lines())
                .contains("FREE -1,-2 1,-2", "FIXED -200,0 200,0", "DRIVEN 0,-9 0,-2", "contact 0,0")
                .noneMatch(line -> line.startsWith("SENSOR"));
    }
}
