package dev.tickwork.rigid;

import dev.tickwork.math.Position;
import dev.tickwork.memory.Revised;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.geometry.Piece;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.state.BodyForm;
import dev.tickwork.rigid.internal.state.ContactForm;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A solid thing that moves and turns. It is placed by its origin, which is the centre of a plain box or circle. Lengths
 * are pixels with y growing downward, times are seconds, and angles are radians, clockwise on screen.
 *
 * <p>A body can be set up before it is added to a {@link RigidWorld}, and added again after it is removed. A setter
 * throws {@link IllegalArgumentException} for NaN or a number outside its limits, and then changes nothing.
 */
public final class RigidBody implements Revised {
    /** What moves a body. */
    public enum Kind {
        /** Nothing does. */
        STATIC,
        /** Its velocity does, whatever is in the way. */
        KINEMATIC,
        /** Gravity, forces, contacts and joints do. */
        DYNAMIC
    }

    private static final Kind[] KINDS = Kind.values();

    final Body core = new Body(this);

    @Nullable
    RigidWorld world;

    // The world's listing of this body's contacts, and when it was made.
    @Nullable
    RigidContact listed;

    @Nullable
    RigidContact listedEnded;

    @Nullable
    Object listedBy;

    long listedAt;

    /** Counts the times that it was removed, so that a listed contact can tell. */
    int removals;

    private final BodyForm form = new BodyForm();
    private @Nullable Object owner;

    private RigidBody() {}

    private static RigidBody of(int kind, float x, float y, Shape shape) {
        RigidBody body = new RigidBody();
        body.core.kind = kind;
        Body.checkPieces(kind, shape.pieces);
        body.core.pieces = shape.pieces;
        body.form.pack(shape.pieces);
        body.core.weigh();
        body.core.makeProxies(); // Here, so that adding it in the middle of play makes no garbage.
        return body.teleport(x, y);
    }

    /** Returns a static body, as for a wall. */
    public static RigidBody fixed(float x, float y, Shape shape) {
        return of(Body.STATIC, x, y, shape);
    }

    /** Returns a body that moves by its velocity and that nothing can stop, as for a lift. */
    public static RigidBody kinematic(float x, float y, Shape shape) {
        return of(Body.KINEMATIC, x, y, shape);
    }

    /** Returns a body that falls, tumbles and is pushed. Its mass is its area, until it is given another. */
    public static RigidBody dynamic(float x, float y, Shape shape) {
        return of(Body.DYNAMIC, x, y, shape);
    }

    static RigidBody of(Body core) {
        return (RigidBody) core.handle;
    }

    /** Adds a shape. Shapes are numbered from 0 in the order of adding. The body's contacts end and begin again. */
    public RigidBody addShape(Shape shape) {
        int had = core.pieces.length;
        int number = shapeCount();
        Piece[] pieces = Arrays.copyOf(core.pieces, had + shape.pieces.length);
        for (int i = 0; i < shape.pieces.length; i++)
            pieces[had + i] = shape.pieces[i].with(shape.pieces[i].material, number);
        Body.checkPieces(core.kind, pieces);
        double x = core.originX();
        double y = core.originY();
        core.pieces = pieces;
        form.pack(pieces);
        core.weigh();
        core.setOrigin(x, y);
        if (core.attachment == null) core.makeProxies(); // A world takes the old ones out first.
        return renew();
    }

    public int shapeCount() {
        return core.pieces[core.pieces.length - 1].shape + 1;
    }

    public Kind kind() {
        return KINDS[core.kind];
    }

    /** Returns the world that it is in, or null. */
    public @Nullable RigidWorld world() {
        return world != null && core.attachment == world.space.broadPhase ? world : null;
    }

    // Where it is

    /** Returns its origin, to draw at. Move the body with {@link #moveTo}, never through this. */
    public Position position() {
        return core.position;
    }

    /**
     * Returns its angle in a form that blends between ticks: the x of this position is the angle. Draw with {@code
     * canvas.x(body.rotation())}, and do not keep it in state.
     */
    public Position rotation() {
        return core.rotation;
    }

    public float x() {
        return (float) core.originX();
    }

    public float y() {
        return (float) core.originY();
    }

    /** Returns the x of its centre of mass. */
    public float centerX() {
        return (float) core.x;
    }

    /** Returns the y of its centre of mass. */
    public float centerY() {
        return (float) core.y;
    }

    /** Returns how far it has turned, counting whole turns. */
    public float angle() {
        return (float) core.angle;
    }

    /** Returns the x in the world of a point that is measured like its shapes. */
    public float worldX(float localX, float localY) {
        return (float) (core.originX() + core.cos * localX - core.sin * localY);
    }

    /** Returns the y in the world of a point that is measured like its shapes. */
    public float worldY(float localX, float localY) {
        return (float) (core.originY() + core.sin * localX + core.cos * localY);
    }

    /** Puts its origin at (x, y) without hitting anything on the way, gliding on screen. */
    public RigidBody moveTo(float x, float y) {
        core.setOrigin(Checks.coordinate("A body's x", x), Checks.coordinate("A body's y", y));
        return moved();
    }

    /** Is {@link #moveTo}, but no frame shows it on the way there. */
    public RigidBody teleport(float x, float y) {
        moveTo(x, y);
        core.position.teleport(x(), y());
        core.rotation.teleport(angle(), 0);
        return this;
    }

    /** Turns it about its origin without hitting anything on the way. */
    public RigidBody setAngle(float radians) {
        double x = core.originX();
        double y = core.originY();
        core.setAngle(Checks.angle(radians));
        core.setOrigin(x, y);
        core.rotation.teleport(radians, 0);
        return moved();
    }

    private RigidBody moved() {
        core.publish();
        RigidWorld in = world();
        if (in != null) in.space.broadPhase.refit(core);
        return wake();
    }

    // How it moves

    /** Returns the velocity of its centre of mass. */
    public float velocityX() {
        return core.velocityX;
    }

    /** Returns the velocity of its centre of mass. */
    public float velocityY() {
        return core.velocityY;
    }

    public float speed() {
        return Body.length(core.velocityX, core.velocityY);
    }

    /** Returns radians a second, clockwise. */
    public float angularVelocity() {
        return core.spin;
    }

    public RigidBody setVelocity(float x, float y) {
        checkMovable();
        Checks.within("A velocity", x, Checks.MAX_SPEED);
        Checks.within("A velocity", y, Checks.MAX_SPEED);
        if (x == core.velocityX && y == core.velocityY) return this;
        core.velocityX = x;
        core.velocityY = y;
        return wake();
    }

    public RigidBody setVelocityX(float x) {
        return setVelocity(x, core.velocityY);
    }

    public RigidBody setVelocityY(float y) {
        return setVelocity(core.velocityX, y);
    }

    public RigidBody setAngularVelocity(float radiansPerSecond) {
        checkMovable();
        if (Checks.within("An angular velocity", radiansPerSecond, Checks.MAX_SPEED) == core.spin) return this;
        core.spin = radiansPerSecond;
        return wake();
    }

    /** Sets the velocity that brings its origin to (x, y) in that time. Call it each tick to steer a kinematic body. */
    public RigidBody arriveAt(float x, float y, float seconds) {
        Checks.between("The time to arrive in", seconds, RigidWorld.MIN_STEP, Checks.HUGE);
        return setVelocity((x - x()) / seconds, (y - y()) / seconds);
    }

    private void checkMovable() {
        if (core.kind == Body.STATIC)
            throw new IllegalStateException(this + " is static and has no velocity; make it kinematic");
    }

    /** Pushes its centre of mass throughout the next step. */
    public RigidBody applyForce(float x, float y) {
        return applyForce(x, y, 0);
    }

    /** Pushes a point of the world throughout the next step, which also turns the body. */
    public RigidBody applyForce(float x, float y, float atX, float atY) {
        double armX = Checks.coordinate("A point's x", atX) - core.x;
        double armY = Checks.coordinate("A point's y", atY) - core.y;
        return applyForce(x, y, (float) (armX * y - armY * x));
    }

    /** Turns it clockwise throughout the next step. */
    public RigidBody applyTorque(float torque) {
        return applyForce(0, 0, Checks.within("A torque", torque, Checks.HUGE));
    }

    private RigidBody applyForce(float x, float y, float torque) {
        if (!isPushedBy("A force", x, y) || (x == 0 && y == 0 && torque == 0)) return this;
        core.forceX = Checks.clamp(core.forceX + x, Checks.HUGE);
        core.forceY = Checks.clamp(core.forceY + y, Checks.HUGE);
        core.torque = Checks.clamp(core.torque + torque, Checks.HUGE);
        return wake();
    }

    /** Changes its velocity at once, by the impulse divided by its mass. */
    public RigidBody applyImpulse(float x, float y) {
        return applyImpulse(x, y, core.x, core.y);
    }

    /** Strikes a point of the world, which also turns the body. */
    public RigidBody applyImpulse(float x, float y, float atX, float atY) {
        return applyImpulse(
                x, y, (double) Checks.coordinate("A point's x", atX), (double) Checks.coordinate("A point's y", atY));
    }

    private RigidBody applyImpulse(float x, float y, double atX, double atY) {
        if (!isPushedBy("An impulse", x, y) || (x == 0 && y == 0)) return this;
        core.push(x, y, atX, atY);
        return wake();
    }

    private boolean isPushedBy(String what, float x, float y) {
        Checks.within(what, x, Checks.HUGE);
        Checks.within(what, y, Checks.HUGE);
        if (world() == null) {
            throw new IllegalStateException(
                    what + " was applied to " + this + ", which is in no world; it was removed, or is not added yet");
        }
        return core.isDynamic();
    }

    /** Returns whether steps still simulate it. A body that has lain still for half a second sleeps. */
    public boolean isAwake() {
        return core.awake;
    }

    /** Wakes it, and with the next step all that it touches. Any change to a body does this too. */
    public RigidBody wake() {
        core.revision++;
        RigidWorld in = world();
        if (in != null) in.space.table.disturb(core);
        return this;
    }

    // What it is made of

    /** Returns its mass, which is 0 unless it is dynamic. */
    public float mass() {
        return core.mass;
    }

    /** Returns its moment of inertia about its centre of mass. */
    public float inertia() {
        return core.inertia;
    }

    public float density() {
        return core.density;
    }

    /** Sets the mass of a square pixel. The default is 1. */
    public RigidBody setDensity(float density) {
        core.density = Checks.between("Density", density, Checks.MIN_DENSITY, Checks.MAX_DENSITY);
        core.weigh();
        return wake();
    }

    /** Sets the density that gives a dynamic body this mass. */
    public RigidBody setMass(float mass) {
        if (!core.isDynamic()) throw new IllegalStateException(this + " has no mass; only a dynamic body does");
        float perDensity = core.mass / core.density;
        Checks.between("This body's mass", mass, Checks.MIN_DENSITY * perDensity, Checks.MAX_DENSITY * perDensity);
        return setDensity(mass / perDensity);
    }

    public float friction() {
        return core.friction;
    }

    /** Sets how well it grips, from 0 for ice to about 1 for rubber. A pair uses the smaller. The default is 0.6. */
    public RigidBody setFriction(float friction) {
        if (Checks.coefficient("Friction", friction) == core.friction) return this;
        core.friction = friction;
        return wake();
    }

    public float restitution() {
        return core.restitution;
    }

    /** Sets the share of speed that a bounce keeps, from 0, the default, to 1. A pair uses the larger. */
    public RigidBody setRestitution(float restitution) {
        core.restitution = Checks.share("Restitution", restitution);
        core.revision++;
        return this;
    }

    /** Makes circles and capsules roll to a stop: at 0.1, one holds on a slope of 1 in 10. A pair uses the larger. */
    public RigidBody setRollingResistance(float resistance) {
        if (Checks.coefficient("Rolling resistance", resistance) == core.rollingResistance) return this;
        core.rollingResistance = resistance;
        return wake();
    }

    /** Sets the rates, per second, at which its velocity and its spin die away, as in air or water. The default is 0. */
    public RigidBody setDamping(float linear, float angular) {
        Checks.coefficient("Damping", linear);
        core.angularDamping = Checks.coefficient("Damping", angular);
        core.damping = linear;
        core.revision++;
        return this;
    }

    public float gravityScale() {
        return core.gravityScale;
    }

    public RigidBody setGravityScale(float scale) {
        if (Checks.within("A gravity scale", scale, 1000f) == core.gravityScale) return this;
        core.gravityScale = scale;
        return wake();
    }

    /** Keeps contacts, joints and torques from turning it, and stops its spin. */
    public RigidBody setFixedRotation(boolean fixed) {
        if (fixed == core.fixedRotation) return this;
        core.fixedRotation = fixed;
        core.spin = 0;
        core.weigh();
        return wake();
    }

    public float surfaceSpeed() {
        return core.surfaceSpeed;
    }

    /** Makes it a conveyor, whose surface runs clockwise around it: to the right on top. */
    public RigidBody setSurfaceSpeed(float speed) {
        if (Checks.within("A surface speed", speed, Checks.MAX_SPEED) == core.surfaceSpeed) return this;
        core.surfaceSpeed = speed;
        return wake();
    }

    // What it meets. A change to any of these ends its contacts, and those that still hold begin again.

    public int layer() {
        return core.layer;
    }

    /** Sets the layers that it is on, as bits. The default is 1. */
    public RigidBody setLayer(int layer) {
        if (layer == core.layer) return this;
        core.layer = layer;
        return renew();
    }

    public int mask() {
        return core.mask;
    }

    /** Sets the layers that it meets, all by default. Two bodies meet when each one's mask has a layer of the other. */
    public RigidBody setMask(int mask) {
        if (mask == core.mask) return this;
        core.mask = mask;
        return renew();
    }

    public boolean isSensor() {
        return core.sensor;
    }

    /** Makes it block nothing, but have contacts with what it overlaps or passes through. */
    public RigidBody setSensor(boolean sensor) {
        if (sensor == core.sensor) return this;
        core.sensor = sensor;
        return renew();
    }

    public boolean isOneWay() {
        return core.oneWay;
    }

    /** Makes it block only what comes down on its top, which turns with it. */
    public RigidBody setOneWay(boolean oneWay) {
        if (oneWay == core.oneWay) return this;
        core.oneWay = oneWay;
        return renew();
    }

    private RigidBody renew() {
        core.revision++;
        RigidWorld in = world();
        if (in != null) in.renew(this);
        return this;
    }

    /** Lets it fall through the one-way surfaces that it rests on, and returns whether there were any. */
    public boolean dropThrough() {
        RigidWorld in = world();
        return in != null && in.space.dropThrough(core);
    }

    public @Nullable Object owner() {
        return owner;
    }

    /** Ties it to the game's own object, which must be state. */
    public RigidBody setOwner(@Nullable Object owner) {
        this.owner = owner;
        core.revision++;
        return this;
    }

    // Contacts

    /** Returns the first of its contacts after the last step, or null. In each, {@code body()} is this one. */
    public @Nullable RigidContact firstContact() {
        RigidWorld in = world();
        return in == null ? null : in.contacts.of(this, false);
    }

    /** Returns the first of its contacts that ended in the last step, or null. */
    public @Nullable RigidContact firstEndedContact() {
        RigidWorld in = world();
        return in == null ? null : in.contacts.of(this, true);
    }

    /** Returns its first contact with another body, or null. */
    public @Nullable RigidContact contactWith(RigidBody other) {
        RigidContact contact = firstContact();
        while (contact != null && contact.other() != other) contact = contact.next();
        return contact;
    }

    @Override
    public int stateVersion() {
        return 2;
    }

    @Override
    public long stateRevision() {
        return core.revision;
    }

    @Override
    public void writeState(StateWriter out) {
        form.write(core, out);
        out.writeObject("world", world);
        out.writeObject("owner", owner);
        if (world != null) ContactForm.write(core, world.space.table.step, out);
    }

    @Override
    public void readState(StateReader in, int version) {
        core.revision++;
        form.read(core, in);
        world = in.readNullable(RigidWorld.class);
        owner = in.readNullable(Object.class);
        if (world == null) return;
        world.restoration.changed.add(core);
        if (version > 1) world.restoration.contacts.read(core.slot, in);
    }

    @Override
    public String toString() {
        return "the " + kind().name().toLowerCase(Locale.ROOT) + " body at " + core.position;
    }
}
