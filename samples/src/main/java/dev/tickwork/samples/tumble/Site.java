package dev.tickwork.samples.tumble;

import dev.tickwork.math.Maths;
import dev.tickwork.math.Trig;
import dev.tickwork.rigid.Joint;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidWorld;
import dev.tickwork.rigid.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rigid world with its ground, and the tools to build in it. A "floor" is the y that something stands on. */
final class Site {
    static final float GRAVITY = 400; // px/s²
    static final int MOST_BODIES = 200;

    final RigidWorld world = new RigidWorld().setGravity(0, GRAVITY).reserve(MOST_BODIES);
    final Ground ground;
    final List<Knight> knights = new ArrayList<>();
    final List<Vehicle> vehicles = new ArrayList<>();

    /** Where one good shot does the most harm. The autopilot opens with it. */
    @Nullable
    RigidBody weakSpot;

    Site(Ground ground) {
        this.ground = ground;
        world.add(RigidBody.fixed(0, 0, ground.shape()).setFriction(0.9f));
    }

    Part add(Kind kind, float x, float y) {
        Part part = new Part(kind, x, y);
        world.add(part.body);
        return part;
    }

    Part stand(Kind kind, float x, float floor) {
        return add(kind, x, floor - kind.height / 2f);
    }

    Knight knight(float x, float floor) {
        Knight knight = new Knight(this, x, floor);
        knights.add(knight);
        return knight;
    }

    /** Lays a plank across two legs, and returns the floor that it makes. */
    float storey(Kind legs, float x, float floor) {
        stand(legs, x - 25, floor);
        stand(legs, x + 25, floor);
        stand(Kind.PLANK, x, floor - legs.height);
        return floor - legs.height - Kind.PLANK.height;
    }

    /** Stacks a pyramid, and returns the floor at its top. */
    float pyramid(Kind kind, int rows, float x, float floor) {
        for (int row = 0; row < rows; row++) {
            int count = rows - row;
            for (int i = 0; i < count; i++) {
                stand(kind, x + (i - (count - 1) / 2f) * (kind.width + 1), floor - row * kind.height);
            }
        }
        return floor - rows * kind.height;
    }

    /** Returns a fixed point to hang things from. Nothing collides with it. */
    RigidBody hook(float x, float y) {
        return world.add(RigidBody.fixed(x, y, Shape.circle(1)).setLayer(0));
    }

    /** Hinges a straight row of links from a hook to the point (x, y) of a body, and returns the hinges. */
    List<Joint> chain(Kind kind, RigidBody hook, RigidBody end, float x, float y) {
        return chain(kind, hook, end, x, y, 0);
    }

    /** Is the same for a row whose middle hangs lower by {@code sag}. */
    List<Joint> chain(Kind kind, RigidBody hook, RigidBody end, float x, float y, float sag) {
        int count = Math.round(Maths.length(x - hook.x(), y - hook.y()) / (kind.width - 2));
        List<Joint> hinges = new ArrayList<>();
        RigidBody last = hook;
        float fromX = hook.x();
        float fromY = hook.y();
        for (int i = 1; i <= count; i++) {
            float along = (float) i / count;
            float toX = Maths.lerp(hook.x(), x, along);
            float toY = Maths.lerp(hook.y(), y, along) + 4 * sag * along * (1 - along);
            RigidBody link = add(kind, (fromX + toX) / 2, (fromY + toY) / 2).body;
            link.setAngle(Trig.atan2(toY - fromY, toX - fromX)).setDamping(0.1f, 2);
            hinges.add(world.add(Joint.hinge(last, link, fromX, fromY)));
            last = link;
            fromX = toX;
            fromY = toY;
        }
        hinges.add(world.add(Joint.hinge(last, end, x, y)));
        return hinges;
    }

    int standing() {
        int count = 0;
        for (int i = 0; i < knights.size(); i++) count += knights.get(i).isStanding ? 1 : 0;
        return count;
    }
}
