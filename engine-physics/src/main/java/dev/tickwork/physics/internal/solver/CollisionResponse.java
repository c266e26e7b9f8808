package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.geometry.NarrowPhase;

/** Changes velocities when a dynamic body hits something: bounce, rest and friction. */
public final class CollisionResponse {
    private double seconds;
    // The unit vector of the world's gravity, or zero.
    private double downX;
    private double downY;

    // The body being hit: its velocity, its inverse mass, and a direction in which its own ground holds it.
    private double otherX;
    private double otherY;
    private double otherGive;
    private double heldX;
    private double heldY;

    public void begin(double seconds, double gravityX, double gravityY) {
        this.seconds = seconds;
        double strength = Math.sqrt(gravityX * gravityX + gravityY * gravityY);
        downX = strength == 0 ? 0 : gravityX / strength;
        downY = strength == 0 ? 0 : gravityY / strength;
    }

    /** Returns whether a surface with this normal is one that the body can stand on. */
    boolean supports(Proxy mover, double normalX, double normalY) {
        return downX(mover) * normalX + downY(mover) * normalY < -NarrowPhase.WALKABLE;
    }

    /** Answers a hit with {@code left} seconds of the step to go, and returns whether the mover bounced. */
    public boolean apply(Proxy mover, Proxy other, double normalX, double normalY, double left) {
        mover.release();
        boolean supported = supports(mover, normalX, normalY);
        // A walker meets any ground as if it were level, and is then lifted along the slope.
        boolean walks = supported && mover.body.isWalker() && !other.isDynamic;
        boolean bounced = walks
                ? exchange(mover, other, 0, -1, true, left)
                : exchange(mover, other, normalX, normalY, supported, left);
        double pace = mover.paceAlong(normalX, normalY, left);
        if (walks && (pace < 0 || !bounced)) mover.driftY -= pace / normalY;
        else if (pace < -NarrowPhase.STILL) hold(mover, normalX, normalY);
        return bounced;
    }

    /** Answers a hit on a lip's edge as one on the surface beside it, and lifts the mover over the edge. */
    void rollOver(Proxy mover, CastHit edge, double upX, double upY, double left) {
        apply(mover, edge.other, upX, upY, left);
        // A walker goes straight up, which leaves its horizontal pace alone.
        boolean walks = mover.body.isWalker() && supports(mover, upX, upY) && edge.normalY < -NarrowPhase.WALKABLE / 2;
        double liftX = walks ? 0 : upX;
        double liftY = walks ? -1 : upY;
        double lift =
                -mover.paceAlong(edge.normalX, edge.normalY, left) / (edge.normalX * liftX + edge.normalY * liftY);
        if (lift <= 0) return;
        mover.driftX += lift * liftX;
        mover.driftY += lift * liftY;
    }

    /** Keeps the mover from crossing a surface in this step, while it keeps its velocity. */
    static void hold(Proxy mover, double normalX, double normalY) {
        cancelAcceleration(mover, normalX, normalY);
        double pace = mover.paceAlong(normalX, normalY, 0);
        mover.driftX -= pace * normalX;
        mover.driftY -= pace * normalY;
    }

    private boolean exchange(Proxy mover, Proxy other, double normalX, double normalY, boolean supported, double left) {
        describe(mover, other, supported);
        double closing = (otherX - mover.velocityX) * normalX + (otherY - mover.velocityY) * normalY;
        double press = -(mover.accelerationX * normalX + mover.accelerationY * normalY);
        double restitution = Math.max(mover.body.restitution(), other.body.restitution());
        double parting = closing > 0 ? closing * restitution : -closing;
        // A bounce that gravity would undo within a step is the vibration of a body that ought to lie still.
        boolean rests = parting <= NarrowPhase.STILL || parting < press * seconds;
        if (rests && press > 0 && other.isDynamic && !supported) {
            // Its own drive for the rest of the step is handed on as speed, which is how a crate gets shoved along.
            // Gravity is left out: speed gained without falling would be energy from nowhere.
            double drive = -(mover.body.accelerationX() * normalX + mover.body.accelerationY() * normalY);
            double gain = Math.max(0, Math.min(drive, press)) * left;
            mover.velocityX -= gain * normalX;
            mover.velocityY -= gain * normalY;
            closing += gain;
        }
        if (rests && supported) {
            mover.ground = other;
            if (!other.isDynamic) {
                // From here on it is carried, and its velocity is relative to its ground.
                otherX = 0;
                otherY = 0;
                closing = -(mover.velocityX * normalX + mover.velocityY * normalY);
            }
        }
        double impulse = 0;
        if (closing > 0 || (rests && !other.isDynamic && press > 0)) {
            impulse = push(mover, other, normalX, normalY, rests ? closing : closing * (1 + restitution), -1);
        }
        double friction = Math.min(mover.body.friction(), other.body.friction());
        if (friction > 0 && impulse > 0) {
            double slip = (otherY - mover.velocityY) * normalX - (otherX - mover.velocityX) * normalY;
            push(mover, other, -normalY, normalX, slip, friction * impulse);
        }
        // Lifted off by a dynamic body, it is in free flight: were gravity cancelled, it would rise for nothing.
        if (rests && press > 0 && (!other.isDynamic || mover.paceAlong(normalX, normalY, left) < 0)) {
            double rising = mover.velocityX * normalX + mover.velocityY * normalY;
            if (other.isDynamic && rising > 0) {
                mover.velocityX -= rising * normalX;
                mover.velocityY -= rising * normalY;
            }
            slide(mover, normalX, normalY, friction * press, left);
        }
        return !rests;
    }

    private void describe(Proxy mover, Proxy other, boolean supported) {
        // A kinematic body gives its speed once a step. Otherwise a ball pinched against a wall would gain without end.
        boolean moves =
                other.isDynamic || (!other.isStatic && other.body != mover.body.ground() && other != mover.kickedBy);
        if (moves && !other.isDynamic) mover.kickedBy = other;
        otherX = moves ? other.velocityX : 0;
        otherY = moves ? other.velocityY : 0;
        otherGive = other.isDynamic ? (double) mover.body.mass() / other.body.mass() : 0;
        // What lands on a body that is itself standing cannot drive it into the ground. That keeps stacks still.
        boolean held = supported
                && other.isDynamic
                && ((other.started && !other.skipped) ? other.ground != null : other.body.ground() != null);
        heldX = held ? downX(mover) : 0;
        heldY = held ? downY(mover) : 0;
        if (Math.abs(otherX * heldX + otherY * heldY) > NarrowPhase.TIE) {
            // It is sliding on a slope. Holding it across its motion, as the slope does, adds no energy.
            double speed = Math.sqrt(otherX * otherX + otherY * otherY);
            heldX = -otherY / speed;
            heldY = otherX / speed;
        }
    }

    /**
     * Changes the pair's relative velocity along a unit vector, moving the mover's own by at most {@code limit} unless
     * that is negative. Returns the mover's share.
     */
    private double push(Proxy mover, Proxy other, double x, double y, double change, double limit) {
        double held = x * heldX + y * heldY;
        double share = change / (1 + otherGive * Math.max(1 - held * held, 0));
        if (limit >= 0) share = Math.max(-limit, Math.min(share, limit));
        mover.velocityX = settle(mover.velocityX + share * x);
        mover.velocityY = settle(mover.velocityY + share * y);
        if (other.isDynamic) {
            otherX = settle(otherX - share * otherGive * (x - held * heldX));
            otherY = settle(otherY - share * otherGive * (y - held * heldY));
            if (otherX != other.velocityX || otherY != other.velocityY) {
                other.asleep = false;
                other.release(); // It may be waiting half-way through its own move.
            }
            other.velocityX = otherX;
            other.velocityY = otherY;
        }
        return share;
    }

    /** Leaves the mover the part of its acceleration along the surface, less what friction takes, in px/s². */
    private void slide(Proxy mover, double normalX, double normalY, double grip, double left) {
        double along = mover.accelerationY * normalX - mover.accelerationX * normalY;
        if (grip > 0 && left > 0) {
            double slip = (mover.velocityY - otherY) * normalX - (mover.velocityX - otherX) * normalY;
            double toStop = -slip / left;
            along = Math.max(along - grip, Math.min(toStop, along + grip));
        }
        mover.accelerationX = -along * normalY;
        mover.accelerationY = along * normalX;
    }

    private static void cancelAcceleration(Proxy mover, double normalX, double normalY) {
        double into = mover.accelerationX * normalX + mover.accelerationY * normalY;
        mover.accelerationX -= into * normalX;
        mover.accelerationY -= into * normalY;
    }

    /** Rounds what is left of a cancelled velocity to zero, so that a body at rest is exactly at rest. */
    public static double settle(double velocity) {
        return Math.abs(velocity) < NarrowPhase.TIE ? 0 : velocity;
    }

    double downX(Proxy mover) {
        return mover.body.isWalker() ? 0 : downX * Math.signum(mover.body.gravityScale());
    }

    double downY(Proxy mover) {
        return mover.body.isWalker() ? 1 : downY * Math.signum(mover.body.gravityScale());
    }
}
