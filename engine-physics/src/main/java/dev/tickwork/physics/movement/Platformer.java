package dev.tickwork.physics.movement;

import dev.tickwork.memory.Restorable;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.Hit;
import dev.tickwork.physics.World;
import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.movement.Corners;
import dev.tickwork.physics.internal.movement.Tuning;

/**
 * Runs and jumps a dynamic body, tuned in a designer's terms. Call {@link #update} once a tick, before the world steps.
 *
 * <pre>{@code
 * Platformer hero = new Platformer(body).setRun(110, 0.1f, 0.06f).setJump(52, 0.36f).setWallJump(40, 130);
 * hero.update(stickX, jumpPressed, jumpHeld, seconds);
 * }</pre>
 *
 * <p>It makes the body a {@linkplain Body#setWalker walker} and gives it its own gravity, which follows from the jump.
 * It starts from the body's velocity each tick, so a game can knock the body about.
 */
public final class Platformer implements Restorable {
    /** How near a wall must be to jump off it, in px. */
    private static final float WALL_REACH = 2;

    /** How long after a wall jump the stick is overruled, in seconds. It keeps one wall from being a ladder. */
    private static final float WALL_JUMP_TIME = 0.16f;

    private final Body body;
    private float runSpeed = 110;
    private float timeToRun = 0.1f;
    private float timeToStop = 0.06f;
    private float airControl = 0.7f;
    private float jumpHeight = 52;
    private float timeToApex = 0.36f;
    private float shortHop = 0.3f;
    private float fallGravity = 1.4f;
    private float maxFallSpeed = 320;
    private float coyoteTime = 0.1f;
    private float jumpBuffer = 0.1f;
    private float cornerCorrection = 4;
    private float wallSlideSpeed;
    private float wallJumpSpeed;

    private float coyoteLeft;
    private float bufferLeft;
    private float queuedHeight;
    private float wallJumpLeft;
    // The velocity of the platform that it stands on, or that it left and keeps pace with.
    private float platformX;
    private float platformY;
    private int facing = 1;
    private boolean onGround;
    private boolean canCutJump;
    private boolean jumped;
    private boolean landed;
    private boolean wallSliding;

    /** Takes charge of a dynamic body. */
    public Platformer(Body body) {
        if (body.kind() != Body.Kind.DYNAMIC) throw new IllegalArgumentException(body + " is not dynamic");
        this.body = body.setWalker(true).setGravityScale(0);
    }

    public Body body() {
        return body;
    }

    /** Sets the top speed in px/s, and the seconds taken to reach it and to stop from it: 110, 0.1 and 0.06. */
    public Platformer setRun(float speed, float timeToRun, float timeToStop) {
        runSpeed = Tuning.speed("run speed", speed);
        this.timeToRun = Tuning.time("time to run", timeToRun);
        this.timeToStop = Tuning.time("time to stop", timeToStop);
        return this;
    }

    /** Sets how much of its grip on the ground it has in the air, from 0 to 1: 0.7. */
    public Platformer setAirControl(float share) {
        airControl = Require.within("air control", share, 0, 1);
        return this;
    }

    /** Sets the height of a full jump in px, and the seconds to its top: 52 and 0.36. */
    public Platformer setJump(float height, float timeToApex) {
        jumpHeight = requireHeight(height);
        this.timeToApex = Require.within("time to apex", timeToApex, 0.05f, 60);
        return this;
    }

    /** Sets the share of the full height that a jump reaches if the button is let go at once: 0.3. With 1, all do. */
    public Platformer setShortHop(float share) {
        shortHop = Require.within("short hop", share, 0.05f, 1);
        return this;
    }

    /** Sets how many times stronger gravity is on the way down, and the top speed of a fall in px/s: 1.4 and 320. */
    public Platformer setFall(float gravityFactor, float maxSpeed) {
        fallGravity = Require.within("fall gravity", gravityFactor, 0.05f, 20);
        maxFallSpeed = Require.within("top fall speed", maxSpeed, 1, 100_000);
        return this;
    }

    /** Sets how many seconds after running off a ledge a jump still works: 0.1. */
    public Platformer setCoyoteTime(float seconds) {
        coyoteTime = Tuning.time("coyote time", seconds);
        return this;
    }

    /** Sets how many seconds before landing a press of jump still counts: 0.1. */
    public Platformer setJumpBuffer(float seconds) {
        jumpBuffer = Tuning.time("jump buffer", seconds);
        return this;
    }

    /** Sets how many px it is nudged around a ceiling's corner, or up onto a ledge that it just missed: 4. */
    public Platformer setCornerCorrection(float pixels) {
        cornerCorrection = Require.within("corner correction", pixels, 0, 1000);
        return this;
    }

    /** Sets the speed of sliding down a wall, and of jumping away from one, in px/s. Each is off at 0, as it starts. */
    public Platformer setWallJump(float slideSpeed, float jumpAwaySpeed) {
        wallSlideSpeed = Tuning.speed("wall slide speed", slideSpeed);
        wallJumpSpeed = Tuning.speed("wall jump speed", jumpAwaySpeed);
        return this;
    }

    /**
     * Sets the body's motion for the coming step.
     *
     * @param run the stick, from -1 (left) to 1
     * @param jumpPressed whether the jump button went down in this tick
     * @param jumpHeld whether it is down; letting go cuts a jump short
     */
    public void update(float run, boolean jumpPressed, boolean jumpHeld, float seconds) {
        float stick = Tuning.axis("run", run);
        Tuning.step(seconds);
        World world = body.world();
        if (world == null) throw new IllegalStateException(body + " must be in a world before it can run");
        feelGround();
        if (jumpPressed) queueJump(Math.max(jumpHeight, queuedHeight));
        if (stick != 0 && wallJumpLeft <= Tuning.INSTANT) facing = stick > 0 ? 1 : -1;
        steer(stick, seconds);
        jumped = queuedHeight > 0 && tryJump(world);
        wallSliding = wallSlideSpeed > 0
                && !onGround
                && stick != 0
                && body.velocityY() >= 0
                && isAtWall(world, stick > 0 ? 1 : -1, 0.25f);
        fall(jumpHeld, seconds);
        if (cornerCorrection > 0) roundCorners(world, stick, seconds);
        if (!onGround) coyoteLeft = Math.max(coyoteLeft - seconds, 0);
        wallJumpLeft = Math.max(wallJumpLeft - seconds, 0);
        if (bufferLeft < seconds - Tuning.INSTANT) queuedHeight = 0;
        bufferLeft = Math.max(bufferLeft - seconds, 0);
    }

    /** Presses jump for a jump of this height in px, such as a high jump. It waits for the ground as any press does. */
    public void queueJump(float height) {
        queuedHeight = requireHeight(height);
        bufferLeft = jumpBuffer;
    }

    /** Throws it this many px up from wherever it is, whatever the button does: a spring, a stomp, a double jump. */
    public void launch(float height) {
        rise(requireHeight(height));
        canCutJump = false;
    }

    /** Drops through the one-way platform that it stands on. Returns false, doing nothing, on any other ground. */
    public boolean dropThrough() {
        if (!body.dropThrough()) return false;
        coyoteLeft = 0;
        queuedHeight = 0;
        return true;
    }

    /** Puts it at (x, y), at rest and with no press or timer pending, as for a respawn. */
    public void respawn(float x, float y) {
        body.teleport(x, y).setVelocity(0, 0);
        coyoteLeft = 0;
        queuedHeight = 0;
        wallJumpLeft = 0;
        platformX = 0;
        platformY = 0;
        onGround = false;
        canCutJump = false;
        wallSliding = false;
    }

    /** Returns whether the last update began a jump, from the ground or a wall. */
    public boolean jumped() {
        return jumped;
    }

    /** Returns whether the last update found it newly on the ground. */
    public boolean landed() {
        return landed;
    }

    public boolean isWallSliding() {
        return wallSliding;
    }

    /** Returns 1 if it faces right and -1 if left. */
    public int facing() {
        return facing;
    }

    /** Called by the engine: checks the values that a restore brought. */
    @Override
    public void afterRestore() {
        if (body.kind() != Body.Kind.DYNAMIC) throw new IllegalArgumentException(body + " is not dynamic");
        setRun(runSpeed, timeToRun, timeToStop).setAirControl(airControl).setJump(jumpHeight, timeToApex);
        setShortHop(shortHop).setFall(fallGravity, maxFallSpeed).setCoyoteTime(coyoteTime);
        setJumpBuffer(jumpBuffer).setCornerCorrection(cornerCorrection).setWallJump(wallSlideSpeed, wallJumpSpeed);
        Tuning.time("coyote time left", coyoteLeft);
        Tuning.time("jump buffer left", bufferLeft);
        Tuning.time("wall jump time left", wallJumpLeft);
        if (queuedHeight != 0) requireHeight(queuedHeight);
        Require.within("platform speed x", platformX, -World.MAX_SPEED, World.MAX_SPEED);
        Require.within("platform speed y", platformY, -World.MAX_SPEED, World.MAX_SPEED);
        Require.within("facing", facing, -1, 1);
    }

    private void feelGround() {
        Body ground = body.ground();
        boolean wasOnGround = onGround;
        // After a launch the body still names its ground until the world has stepped.
        onGround = ground != null && body.velocityY() >= Math.min(ground.velocityY(), 0);
        landed = onGround && !wasOnGround;
        if (ground != null && onGround) {
            if (landed) body.setVelocityX(body.velocityX() - platformX);
            boolean lift = ground.kind() == Body.Kind.KINEMATIC;
            platformX = lift ? ground.velocityX() : 0;
            platformY = lift ? ground.velocityY() : 0;
            coyoteLeft = coyoteTime;
            wallJumpLeft = 0;
            canCutJump = false;
        } else if (wasOnGround) {
            // A rider's velocity is relative to its platform. In the air it keeps that platform's motion as its own.
            float lift = body.velocityY() < 0 ? Math.min(platformY, 0) : 0;
            body.setVelocity(body.velocityX() + platformX, body.velocityY() + lift);
        } else if (platformX != 0 && body.isBlocked(platformX > 0 ? 1 : -1, 0)) {
            platformX = 0;
        }
    }

    private void steer(float stick, float seconds) {
        if (wallJumpLeft > Tuning.INSTANT) return;
        float base = onGround ? 0 : platformX;
        float speed = body.velocityX() - base;
        float target = stick * runSpeed;
        boolean brakes = stick == 0 || speed * target < 0;
        float ramp = brakes ? timeToStop : timeToRun;
        float change = Tuning.change(runSpeed, ramp, seconds) * (onGround ? 1 : airControl);
        body.setVelocityX(base + Tuning.approach(speed, target, change));
    }

    private boolean tryJump(World world) {
        if (!onGround && coyoteLeft <= Tuning.INSTANT) {
            if (wallJumpSpeed == 0) return false;
            int wall =
                    isAtWall(world, facing, WALL_REACH) ? facing : isAtWall(world, -facing, WALL_REACH) ? -facing : 0;
            if (wall == 0) return false;
            facing = -wall;
            platformX = 0;
            wallJumpLeft = WALL_JUMP_TIME;
            body.setVelocityX(facing * wallJumpSpeed);
        }
        rise(queuedHeight);
        canCutJump = true;
        return true;
    }

    private void rise(float height) {
        body.setVelocityY(-(float) Math.sqrt(2 * gravity() * height));
        coyoteLeft = 0;
        queuedHeight = 0;
    }

    private void fall(boolean jumpHeld, float seconds) {
        float limit = wallSliding ? Math.min(wallSlideSpeed, maxFallSpeed) : maxFallSpeed;
        float speed = Math.min(body.velocityY(), limit);
        float pull = gravity() * fallGravity;
        if (speed >= 0) canCutJump = false;
        else if (jumpHeld || !canCutJump) pull = gravity();
        // Letting go brakes the rise smoothly, and no further than to a standstill.
        else pull = Math.max(gravity(), Math.min(gravity() / shortHop, -speed / seconds));
        body.setVelocityY(speed)
                .setAcceleration(0, Math.min(Math.min(pull, (limit - speed) / seconds), World.MAX_SPEED));
    }

    private void roundCorners(World world, float stick, float seconds) {
        if (body.velocityY() < 0) {
            float left = stick > 0 ? 0 : -cornerCorrection;
            float right = stick < 0 ? 0 : cornerCorrection;
            float offset = Corners.sidestep(world, body, 0, body.velocityY() * seconds, left, right);
            if (offset != 0) body.moveTo(body.x() + offset, body.y());
        } else if (stick * body.velocityX() > 0) {
            float offset = Corners.sidestep(world, body, body.velocityX() * seconds, 0, -cornerCorrection, 0);
            if (offset != 0) body.moveTo(body.x(), body.y() + offset);
        }
    }

    private boolean isAtWall(World world, int side, float reach) {
        Hit hit = world.sweep(body, side * reach, 0);
        return hit != null && Math.abs(hit.normalX()) > 0.9f && hit.body().kind() != Body.Kind.DYNAMIC;
    }

    private float gravity() {
        return 2 * jumpHeight / (timeToApex * timeToApex);
    }

    private static float requireHeight(float height) {
        return Require.within("jump height", height, 0.5f, 10_000);
    }
}
