package dev.tickwork.rigid;

import dev.tickwork.memory.Restorable;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Body;
import org.jspecify.annotations.Nullable;

/**
 * Runs and jumps a dynamic body under gravity that points down. The character stands on slopes up to 50 degrees, rides
 * what it stands on and weighs it down, and pushes what it runs into with its mass times its acceleration.
 */
public final class RigidCharacter implements Restorable {
    /** The cosine of the steepest ground. */
    private static final float LEVEL = 0.64f;

    private static final float AIR_CONTROL = 0.5f;

    private final RigidBody body;
    private float runSpeed = 100;
    private float acceleration = 1000;
    private float jumpHeight = 40;
    private float coyoteTime = 0.08f;

    private float coyoteLeft;
    private boolean jumped;

    /** The speed of what it last stood on, which a jump keeps. */
    private float carriedX;

    /** Takes over a body, best a capsule. It stops the body from turning, and takes its friction away. */
    public RigidCharacter(RigidBody body) {
        if (body.kind() != RigidBody.Kind.DYNAMIC)
            throw new IllegalArgumentException("A character needs a dynamic body, not " + body);
        this.body = body.setFixedRotation(true).setFriction(0);
    }

    /** Sets its top speed and how fast it gets there and stops. The defaults are 100 px/s and 1,000 px/s². */
    public RigidCharacter setRun(float speed, float acceleration) {
        Checks.between("A running speed", speed, 0, Checks.MAX_SPEED);
        this.acceleration = Checks.between("An acceleration", acceleration, 0, Checks.MAX_SPEED);
        runSpeed = speed;
        return this;
    }

    /** Sets how high it jumps from firm ground. The default is 40 px. */
    public RigidCharacter setJump(float height) {
        jumpHeight = Checks.between("A jump's height", height, 0, Checks.MAX_COORDINATE);
        return this;
    }

    /** Sets how long it can still jump after running off an edge. The default is 0.08 s. */
    public RigidCharacter setCoyoteTime(float seconds) {
        coyoteTime = Checks.share("Coyote time", seconds);
        return this;
    }

    public RigidBody body() {
        return body;
    }

    /** Returns what it stands on, or null. */
    public @Nullable RigidBody ground() {
        RigidContact footing = footing();
        return footing == null ? null : footing.other();
    }

    public boolean isOnGround() {
        return footing() != null;
    }

    /** Returns whether the last update started a jump. */
    public boolean jumped() {
        return jumped;
    }

    /**
     * Steers it. Call this once before each step of the world.
     *
     * @param move from -1 for left to 1 for right
     * @param jump whether the jump button was pressed in this tick
     */
    public void update(float move, boolean jump, float seconds) {
        Checks.within("A character's move", move, 1f);
        Checks.share("A step's length in seconds", seconds);
        RigidWorld world = body.world();
        if (world == null) throw new IllegalStateException("The character's body is in no world; add it first");
        float gravity = Math.max(0, world.gravityY() * body.gravityScale());
        float takeOff = (float) Math.sqrt(2 * gravity * jumpHeight);
        RigidContact footing = footing();
        jumped = jump && (footing != null || coyoteLeft > 0);
        if (footing != null) {
            run(footing, move * runSpeed, acceleration * seconds, gravity);
            if (jumped) drive(footing, 0, -1, takeOff, Checks.HUGE);
            coyoteLeft = coyoteTime;
        } else {
            float wanted = carriedX + move * runSpeed - body.velocityX();
            body.applyImpulse(body.mass() * Checks.clamp(wanted, AIR_CONTROL * acceleration * seconds), 0);
            if (jumped) body.setVelocityY(-Math.min(takeOff, Checks.MAX_SPEED));
            coyoteLeft = Math.max(0, coyoteLeft - seconds);
        }
        if (jumped) coyoteLeft = 0;
    }

    @Override
    public void afterRestore() {
        if (body.kind() != RigidBody.Kind.DYNAMIC)
            throw new IllegalArgumentException("A character needs a dynamic body, not " + body);
        setRun(runSpeed, acceleration).setJump(jumpHeight).setCoyoteTime(coyoteTime);
        Checks.share("The coyote time that is left", coyoteLeft);
        Checks.within("The speed of a character's ground", carriedX, 3 * Checks.MAX_SPEED);
    }

    private @Nullable RigidContact footing() {
        RigidContact best = null;
        for (RigidContact contact = body.firstContact(); contact != null; contact = contact.next()) {
            if (contact.isSolid() && contact.normalY() < (best == null ? -LEVEL : best.normalY())) best = contact;
        }
        return best;
    }

    private void run(RigidContact footing, float speed, float mostChange, float gravity) {
        RigidBody ground = footing.other();
        float alongX = -footing.normalY();
        float alongY = footing.normalX();
        carriedX = ground.velocityX() + ground.surfaceSpeed() * alongX;
        drive(footing, alongX, alongY, speed + ground.surfaceSpeed(), mostChange);
        // Its feet hold it on a slope, since it has no friction to do that.
        float hold = -body.mass() * gravity * alongY;
        if (Math.abs(alongY) < 1e-4f) return;
        body.applyForce(hold * alongX, hold * alongY);
        if (ground.core.isDynamic()) ground.applyForce(-hold * alongX, -hold * alongY, footing.x(), footing.y());
    }

    /** Pushes against the ground until the two part at this speed along a direction. */
    private void drive(RigidContact footing, float alongX, float alongY, float speed, float mostChange) {
        Body ground = footing.other().core;
        float arm = (float) ((footing.x() - ground.x) * alongY - (footing.y() - ground.y) * alongX);
        float current = (body.velocityX() - ground.velocityX) * alongX
                + (body.velocityY() - ground.velocityY) * alongY
                - ground.spin * arm;
        // Correcting mere rounding would keep both awake for ever.
        if (Math.abs(speed - current) < 1e-3f * body.core.unit) return;
        float mass = 1 / (body.core.inverseMass + ground.inverseMass + ground.inverseInertia * arm * arm);
        float impulse = Checks.clamp(mass * (speed - current), Math.min(Checks.HUGE, body.mass() * mostChange));
        body.applyImpulse(impulse * alongX, impulse * alongY);
        footing.other().applyImpulse(-impulse * alongX, -impulse * alongY, footing.x(), footing.y());
    }
}
