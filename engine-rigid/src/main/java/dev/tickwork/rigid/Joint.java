package dev.tickwork.rigid;

import dev.tickwork.memory.Revised;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.state.JointForm;
import org.jspecify.annotations.Nullable;

/**
 * Holds two bodies together. It takes them as they lie when it is made, with its points given in the world, and acts once
 * it is added to their {@link RigidWorld}. Two joined bodies do not collide, unless {@link #setCollides} says so.
 *
 * <p>Each kind leaves one thing free, which its limits and spring act on: the angle of a hinge or weld, the travel of a
 * slider or wheel, and the length of a distance joint or rope. Angles and travel start at 0.
 */
public final class Joint implements Revised {
    private static final String[] NAMES = {"hinge", "slider", "distance joint", "rope", "weld", "wheel", "drag joint"};

    final Constraint core;

    @Nullable
    RigidWorld world;

    private @Nullable Object owner;

    private Joint() {
        Body none = new Body(this);
        core = new Constraint(this, none, none);
    }

    private Joint(int kind, RigidBody first, float x1, float y1, RigidBody second, float x2, float y2) {
        Body a = first.core;
        Body b = second.core;
        if (a == b && kind != Constraint.DRAG) {
            throw new IllegalArgumentException(
                    "A " + NAMES[kind] + " needs two bodies, but was given " + first + " twice");
        }
        if (!a.isDynamic() && !b.isDynamic()) {
            throw new IllegalArgumentException("A " + NAMES[kind] + " needs a dynamic body, but was given " + second);
        }
        core = new Constraint(this, a, b);
        core.kind = kind;
        core.restAngle = b.angle - a.angle;
        double dx = Checks.coordinate("A joint's x", x1) - a.originX();
        double dy = Checks.coordinate("A joint's y", y1) - a.originY();
        core.anchorAx = (float) (dx * a.cos + dy * a.sin);
        core.anchorAy = (float) (dy * a.cos - dx * a.sin);
        dx = Checks.coordinate("A joint's x", x2) - b.originX();
        dy = Checks.coordinate("A joint's y", y2) - b.originY();
        core.anchorBx = (float) (dx * b.cos + dy * b.sin);
        core.anchorBy = (float) (dy * b.cos - dx * b.sin);
        core.length = Body.length(x2 - x1, y2 - y1);
    }

    /** Pins two bodies together at (x, y), about which they can turn. */
    public static Joint hinge(RigidBody first, RigidBody second, float x, float y) {
        return new Joint(Constraint.HINGE, first, x, y, second, x, y);
    }

    /** Fixes two bodies together at (x, y). With a spring it bends there. */
    public static Joint weld(RigidBody first, RigidBody second, float x, float y) {
        return new Joint(Constraint.WELD, first, x, y, second, x, y);
    }

    /** Lets the second body slide along a direction that turns with the first, and not turn by itself. */
    public static Joint slider(RigidBody first, RigidBody second, float alongX, float alongY) {
        return onTrack(Constraint.SLIDER, first, second, alongX, alongY);
    }

    /** Lets a wheel spin about its origin, on a suspension that runs along a direction. Its motor spins the wheel. */
    public static Joint wheel(RigidBody chassis, RigidBody wheel, float alongX, float alongY) {
        return onTrack(Constraint.WHEEL, chassis, wheel, alongX, alongY).setSpring(8, 0.7f);
    }

    private static Joint onTrack(int kind, RigidBody first, RigidBody second, float alongX, float alongY) {
        float length = Checks.between("The length of a joint's direction", Body.length(alongX, alongY), 1e-9f, 1e9f);
        Joint joint = new Joint(kind, first, second.x(), second.y(), second, second.x(), second.y());
        joint.core.axisX = (alongX * first.core.cos + alongY * first.core.sin) / length;
        joint.core.axisY = (alongY * first.core.cos - alongX * first.core.sin) / length;
        return joint;
    }

    /** Keeps a point of each body as far apart as they are, like a rod. A spring, limits or a motor free its length. */
    public static Joint distance(RigidBody first, float x1, float y1, RigidBody second, float x2, float y2) {
        Joint joint = new Joint(Constraint.DISTANCE, first, x1, y1, second, x2, y2);
        Checks.size("A distance joint's length", joint.core.length);
        return joint;
    }

    /** Keeps a point of each body no further apart than they are. The bodies collide with each other. */
    public static Joint rope(RigidBody first, float x1, float y1, RigidBody second, float x2, float y2) {
        return new Joint(Constraint.ROPE, first, x1, y1, second, x2, y2).setCollides(true);
    }

    /**
     * Grabs a body at (x, y) and pulls that point softly toward {@link #setTarget}, as for a mouse. It pulls with at most
     * {@code maxForce} along each axis.
     */
    public static Joint drag(RigidBody body, float x, float y, float maxForce) {
        Joint joint = new Joint(Constraint.DRAG, body, x, y, body, x, y)
                .setTarget(x, y)
                .setSpring(5, 0.7f);
        joint.core.maxForce = force(maxForce);
        return joint;
    }

    private static float force(float value) {
        return Checks.between("A joint's force", value, 0, Checks.HUGE);
    }

    /** Keeps the free angle, travel or length between two values. A weld and a drag joint have no limits. */
    public Joint setLimits(float lower, float upper) {
        refuse("limits", !core.canBeDriven());
        Checks.between("An upper limit", upper, Checks.coordinate("A lower limit", lower), Checks.MAX_COORDINATE);
        if (core.limited && lower == core.lower && upper == core.upper) return this;
        core.limited = true;
        core.lower = lower;
        core.upper = upper;
        return wake();
    }

    public Joint clearLimits() {
        if (!core.limited) return this;
        core.limited = false;
        return wake();
    }

    /**
     * Drives the joint at a speed with at most this force: radians a second and a torque for a hinge or wheel, and
     * otherwise pixels a second. A speed of 0 is a brake, and a force of 0 turns the motor off.
     */
    public Joint setMotor(float speed, float maxForce) {
        refuse("motor", !core.canBeDriven());
        Checks.within("A motor's speed", speed, Checks.MAX_SPEED);
        if (force(maxForce) == core.maxForce && speed == core.motorSpeed) return this;
        core.motorSpeed = speed;
        core.maxForce = maxForce;
        return wake();
    }

    /**
     * Pulls the joint toward its {@link #setRest rest}.
     *
     * @param hertz how often a second the two bodies alone would swing, or 0 for no spring
     * @param dampingRatio 0 to swing for long, and 1 to come to rest without swinging
     */
    public Joint setSpring(float hertz, float dampingRatio) {
        core.checkHertz(hertz);
        if (Checks.coefficient("A damping ratio", dampingRatio) == core.dampingRatio && hertz == core.hertz)
            return this;
        core.hertz = hertz;
        core.dampingRatio = dampingRatio;
        return wake();
    }

    /** Sets the length of a distance joint or rope, or the angle or travel that another joint's spring pulls toward. */
    public Joint setRest(float value) {
        refuse("rest; use setTarget", core.kind == Constraint.DRAG);
        float least = core.hasLength() ? 0 : -Checks.MAX_COORDINATE;
        if (Checks.between("A joint's rest", value, least, Checks.MAX_COORDINATE) == core.length) return this;
        core.length = value;
        return wake();
    }

    /** Sets where a drag joint pulls to. */
    public Joint setTarget(float x, float y) {
        refuse("target; use setRest", core.kind != Constraint.DRAG);
        Checks.coordinate("A target's x", x);
        Checks.coordinate("A target's y", y);
        if (x == core.anchorAx && y == core.anchorAy) return this;
        core.anchorAx = x;
        core.anchorAy = y;
        return wake();
    }

    /** Makes it break when the {@link #force} of a step passes this. */
    public Joint setBreakForce(float force) {
        core.breakForce = force(force);
        return wake();
    }

    /** Makes it break when the {@link #torque} of a step passes this. */
    public Joint setBreakTorque(float torque) {
        core.breakTorque = force(torque);
        return wake();
    }

    /** Sets whether its two bodies collide with each other. */
    public Joint setCollides(boolean collides) {
        if (collides == core.collides) return this;
        core.collides = collides;
        return wake();
    }

    /** Ties it to the game's own object, which must be state. */
    public Joint setOwner(@Nullable Object owner) {
        this.owner = owner;
        core.revision++;
        return this;
    }

    private void refuse(String what, boolean lacking) {
        if (lacking) throw new IllegalStateException("A " + NAMES[core.kind] + " has no " + what);
    }

    private Joint wake() {
        core.revision++;
        RigidWorld in = world();
        if (in != null) in.space.disturb(core);
        return this;
    }

    public RigidBody first() {
        return RigidBody.of(core.a);
    }

    public RigidBody second() {
        return RigidBody.of(core.b);
    }

    public @Nullable Object owner() {
        return owner;
    }

    /** Returns the world that it is in, or null if it was never added, was removed or has broken. */
    public @Nullable RigidWorld world() {
        return world != null && core.attachment == world.space.broadPhase ? world : null;
    }

    /** Returns whether it broke since it was last added. */
    public boolean isBroken() {
        return core.broken;
    }

    /** Returns the x of its point on the second body. */
    public float x() {
        return core.worldBx();
    }

    /** Returns the y of its point on the second body. */
    public float y() {
        return core.worldBy();
    }

    /** Returns how far the second body has turned from the first since the joint was made. */
    public float angle() {
        return (float) (core.b.angle - core.a.angle - core.restAngle);
    }

    /** Returns the travel of a slider or wheel, and for other joints the distance between their two points. */
    public float length() {
        float dx = core.worldBx() - core.worldAx();
        float dy = core.worldBy() - core.worldAy();
        if (core.kind != Constraint.SLIDER && core.kind != Constraint.WHEEL) return Body.length(dx, dy);
        Body a = core.a;
        return (dx * a.cos + dy * a.sin) * core.axisX + (dy * a.cos - dx * a.sin) * core.axisY;
    }

    /** Returns the mean size of the force that it bore in the last step. */
    public float force() {
        return core.force;
    }

    /** Returns the mean size of the torque that it bore in the last step. */
    public float torque() {
        return core.torque;
    }

    @Override
    public long stateRevision() {
        return core.revision;
    }

    @Override
    public void writeState(StateWriter out) {
        JointForm.write(core, out);
        out.writeObject("first", core.a.handle);
        out.writeObject("second", core.b.handle);
        out.writeObject("world", world);
        out.writeObject("owner", owner);
    }

    @Override
    public void readState(StateReader in, int version) {
        core.revision++;
        JointForm.read(core, in);
        core.a = in.readObject(RigidBody.class).core;
        core.b = in.readObject(RigidBody.class).core;
        if ((core.a == core.b) != (core.kind == Constraint.DRAG))
            throw new IllegalArgumentException("a joint has the wrong number of bodies");
        world = in.readNullable(RigidWorld.class);
        if (world == null && core.attachment != null) core.attachment.orphan();
        owner = in.readNullable(Object.class);
    }

    @Override
    public String toString() {
        return "the " + NAMES[core.kind] + " at (" + x() + ", " + y() + ")";
    }
}
