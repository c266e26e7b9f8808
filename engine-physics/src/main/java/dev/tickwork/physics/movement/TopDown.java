package dev.tickwork.physics.movement;

import dev.tickwork.memory.Restorable;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.movement.Corners;
import dev.tickwork.physics.internal.movement.Tuning;
import java.util.Objects;

/**
 * Walks a dynamic body in any direction, seen from above. It slides along walls, is no faster on a diagonal, and slips
 * into doorways that it nearly fits. Call {@link #update} once a tick, before the world steps.
 */
public final class TopDown implements Restorable {
    private final Body body;
    private float speed = 80;
    private float timeToWalk = 0.06f;
    private float timeToStop = 0.05f;
    private float cornerSlip = 5;
    private Direction facing = Direction.DOWN;

    /** Takes charge of a dynamic body, and frees it from gravity. */
    public TopDown(Body body) {
        if (body.kind() != Body.Kind.DYNAMIC) throw new IllegalArgumentException(body + " is not dynamic");
        this.body = body.setGravityScale(0);
    }

    public Body body() {
        return body;
    }

    /** Sets the top speed in px/s, and the seconds taken to reach it and to stop from it: 80, 0.06 and 0.05. */
    public TopDown setWalk(float speed, float timeToWalk, float timeToStop) {
        this.speed = Tuning.speed("walk speed", speed);
        this.timeToWalk = Tuning.time("time to walk", timeToWalk);
        this.timeToStop = Tuning.time("time to stop", timeToStop);
        return this;
    }

    /** Sets by how many px it can miss an opening and still be led in: 5. */
    public TopDown setCornerSlip(float pixels) {
        cornerSlip = Require.within("corner slip", pixels, 0, 1000);
        return this;
    }

    /** Sets the body's motion for the coming step from a stick, each axis from -1 to 1. */
    public void update(float stickX, float stickY, float seconds) {
        float x = Tuning.axis("stickX", stickX);
        float y = Tuning.axis("stickY", stickY);
        Tuning.step(seconds);
        float scale = speed / Math.max(1, (float) Math.sqrt(x * x + y * y));
        float gapX = x * scale - body.velocityX();
        float gapY = y * scale - body.velocityY();
        float gap = (float) Math.sqrt(gapX * gapX + gapY * gapY);
        float change = Tuning.change(speed, x == 0 && y == 0 ? timeToStop : timeToWalk, seconds);
        if (gap <= change) body.setVelocity(x * scale, y * scale);
        else body.setVelocity(body.velocityX() + gapX * change / gap, body.velocityY() + gapY * change / gap);

        Direction way = Direction.of(x, y);
        if (way == null) return;
        // On a diagonal it keeps facing as it was, so the sprite does not flicker between two sides.
        if (facing.dx() * x + facing.dy() * y < 0.8f * (way.dx() * x + way.dy() * y)) facing = way;
        boolean straight = Math.abs(way.dx() != 0 ? y : x) < 0.25f * Math.abs(way.dx() != 0 ? x : y);
        if (straight && cornerSlip > 0) slip(way, speed * seconds);
    }

    /** Returns the way that it last walked. */
    public Direction facing() {
        return facing;
    }

    public TopDown setFacing(Direction facing) {
        this.facing = Objects.requireNonNull(facing, "facing");
        return this;
    }

    /** Called by the engine: checks the values that a restore brought. */
    @Override
    public void afterRestore() {
        if (body.kind() != Body.Kind.DYNAMIC) throw new IllegalArgumentException(body + " is not dynamic");
        setWalk(speed, timeToWalk, timeToStop).setCornerSlip(cornerSlip).setFacing(facing);
    }

    private void slip(Direction way, float stride) {
        World world = body.world();
        if (world == null || !body.isBlocked(way.dx(), way.dy())) return;
        float offset = Corners.sidestep(world, body, way.dx() * stride, way.dy() * stride, -cornerSlip, cornerSlip);
        float step = Math.max(-stride, Math.min(offset, stride));
        if (step != 0) body.moveTo(body.x() + (way.dx() == 0 ? step : 0), body.y() + (way.dx() == 0 ? 0 : step));
    }
}
