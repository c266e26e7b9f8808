package dev.tickwork.samples.tumble;

import dev.tickwork.rigid.Joint;
import dev.tickwork.rigid.RigidBody;
import java.util.ArrayList;
import java.util.List;

/** A ragdoll of six parts. Brakes in its hinges hold it up, until a blow or a fall lets them go. */
final class Knight {
    // Layers. Limbs pass through knights, or a ragdoll would tangle with itself.
    private static final int TRUNK = 2;
    private static final int LIMB = 4;

    private static final float STIFF = 2e6f; // the torque that a hinge holds
    private static final float LIMP = 6e3f;
    private static final float FAINTING_SPEED = 130; // px/s

    final Part torso;
    final Part head;
    private final List<Joint> hinges = new ArrayList<>();
    boolean isStanding = true;

    /** Whether something has hit it hard enough. */
    boolean isHurt;

    /** Stands a knight on the floor at this y. */
    Knight(Site site, float x, float floor) {
        float hip = floor - 10;
        float neck = hip - 13;
        torso = add(site, Kind.TORSO, x, hip - 6.5f, TRUNK);
        torso.body.setFixedRotation(true);
        head = add(site, Kind.HEAD, x, neck - 5, TRUNK);
        hinge(site, head, x, neck, 0.6f);
        for (int side = -1; side <= 1; side += 2) {
            hinge(site, add(site, Kind.LEG, x + 3 * side, floor - 5.5f, LIMB), x + 3 * side, hip, 1.3f);
            hinge(site, add(site, Kind.ARM, x + 6 * side, neck + 6, LIMB), x + 6 * side, neck + 2, 2.8f);
        }
    }

    private Part add(Site site, Kind kind, float x, float y, int layer) {
        Part part = site.add(kind, x, y);
        part.knight = this;
        part.body
                .setLayer(layer)
                .setMask(layer == LIMB ? ~(LIMB | TRUNK) : ~LIMB)
                .setFriction(0.9f);
        return part;
    }

    private void hinge(Site site, Part part, float x, float y, float swing) {
        Joint hinge = Joint.hinge(torso.body, part.body, x, y)
                .setLimits(-swing, swing)
                .setMotor(0, STIFF);
        hinges.add(site.world.add(hinge));
    }

    boolean shouldFall() {
        boolean isOutOfReach = !torso.isInPlay() || torso.body.x() > Tumble.WIDTH;
        return isStanding && (isHurt || isOutOfReach || torso.body.speed() > FAINTING_SPEED);
    }

    void goLimp() {
        isStanding = false;
        head.sprite = Art.DAZED;
        RigidBody body = torso.body;
        body.setFixedRotation(false).setAngularVelocity(body.velocityX() < 0 ? -9 : 9);
        for (int i = 0; i < hinges.size(); i++) hinges.get(i).setMotor(0, LIMP);
    }
}
