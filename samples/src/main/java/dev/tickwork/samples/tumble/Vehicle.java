package dev.tickwork.samples.tumble;

import dev.tickwork.rigid.Joint;
import dev.tickwork.rigid.RigidBody;
import java.util.ArrayList;
import java.util.List;

/** A chassis on sprung wheels, which can be knocked off. It drives to the left while any of its crew stands. */
final class Vehicle {
    private static final float RADIUS = Kind.WHEEL.width / 2f;
    private static final float TORQUE = 8e6f;
    private static final float AXLE_STRENGTH = 1.2e7f;

    final RigidBody chassis;
    final List<Knight> crew = new ArrayList<>();
    private final List<Joint> axles = new ArrayList<>();
    private final float speed; // px/s
    private final float deck;
    private final float length;

    Vehicle(Site site, Kind kind, int wheels, float x, float floor, float speed) {
        this.speed = speed;
        length = kind.width;
        site.vehicles.add(this);
        deck = floor - 2 * RADIUS - 6;
        chassis = site.add(kind, x, deck + kind.height / 2f).body.setFriction(0.9f);
        float span = kind.width - 2 * RADIUS;
        for (int i = 0; i < wheels; i++) {
            RigidBody wheel = site.stand(Kind.WHEEL, x - span / 2 + span * i / (wheels - 1), floor).body;
            wheel.setFriction(0.9f).setRollingResistance(0.02f);
            axles.add(site.world.add(
                    Joint.wheel(chassis, wheel, 0, 1).setSpring(4, 0.7f).setBreakForce(AXLE_STRENGTH)));
        }
    }

    /** Returns the y of the chassis's top, as it was built. */
    float deck() {
        return deck;
    }

    float front() {
        return chassis.x() - length / 2;
    }

    boolean isDriven() {
        for (int i = 0; i < crew.size(); i++) {
            if (crew.get(i).isStanding) return true;
        }
        return false;
    }

    void drive() {
        float torque = isDriven() ? TORQUE : 0;
        for (int i = 0; i < axles.size(); i++) axles.get(i).setMotor(-speed / RADIUS, torque);
    }
}
