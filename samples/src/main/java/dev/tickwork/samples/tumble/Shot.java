package dev.tickwork.samples.tumble;

import dev.tickwork.rigid.Joint;
import dev.tickwork.rigid.RigidWorld;
import org.jspecify.annotations.Nullable;

/** Something to throw. It is made with the level, and joins the world when its turn comes. */
final class Shot {
    private static final int LIFE_TICKS = 300;
    private static final float ROPE = 34; // px between the two balls of a bolas
    private static final float WHIRL = 170; // px/s

    final Part ball;

    /** The second ball of a bolas, and the rope to it. */
    final @Nullable Part partner;

    private final @Nullable Joint rope;

    Shot(Kind kind) {
        ball = new Part(kind, 0, 0);
        partner = kind == Kind.BOLAS ? new Part(kind, 0, ROPE) : null;
        rope = partner == null ? null : Joint.rope(ball.body, 0, 0, partner.body, 0, ROPE);
    }

    void launch(Catapult from, RigidWorld world) {
        if (partner == null || rope == null) {
            launch(ball, from, 0, 0, world);
        } else {
            // The point between the balls follows the arc while they whirl round it.
            launch(ball, from, -ROPE / 2, WHIRL, world);
            launch(partner, from, ROPE / 2, -WHIRL, world);
            world.add(rope);
        }
    }

    private static void launch(Part part, Catapult from, float offsetY, float extraSpeedX, RigidWorld world) {
        Arc arc = from.arc;
        part.thrower = from;
        part.life = LIFE_TICKS;
        world.add(part.body
                .teleport(arc.startX, arc.startY + offsetY)
                .setVelocity(arc.velocityX + extraSpeedX, arc.velocityY)
                .setAngularVelocity(8)
                .setRestitution(0.15f)
                .setRollingResistance(0.05f));
    }
}
