package dev.tickwork.rigid;

import dev.tickwork.math.Outlined;
import dev.tickwork.memory.Container;
import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.rigid.internal.Space;
import dev.tickwork.rigid.internal.Tracer;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.geometry.Piece;
import dev.tickwork.rigid.internal.geometry.Pose;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Constraint;
import dev.tickwork.rigid.internal.model.Endings;
import dev.tickwork.rigid.internal.solver.Substeps;
import dev.tickwork.rigid.internal.state.Restoration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Rigid bodies and their joints. A world is state: after a rollback or a load it goes on bit for bit as it would have.
 * Steps and queries make no garbage once it has grown to its load.
 */
public final class RigidWorld implements Container, Restorable, Outlined {
    /** A mask that holds every layer. */
    public static final int ALL_LAYERS = -1;

    static final float MIN_STEP = 1e-5f;
    private static final float MAX_GRAVITY = 1e7f;
    private static final int MAX_SUBSTEPS = 64;

    /** About as many as a tight heap has. */
    private static final int PAIRS_PER_BODY = 4;

    final Space space = new Space();
    final ContactLists contacts = new ContactLists(space);

    final Restoration restoration = new Restoration();
    private final Bag<Body> listedBodies = new Bag<>();
    private final Bag<Constraint> listedJoints = new Bag<>();
    private final RigidHit hit = new RigidHit(space.queries);
    private final Pose castFrom = new Pose();
    private final Tracer tracer = new Tracer();

    /** Makes an empty world with no gravity. */
    public RigidWorld() {}

    /** Sets gravity, in pixels a second squared. A change wakes every body. */
    public RigidWorld setGravity(float x, float y) {
        Checks.within("Gravity", x, MAX_GRAVITY);
        Checks.within("Gravity", y, MAX_GRAVITY);
        if (x != space.gravityX || y != space.gravityY) wakeAll();
        space.gravityX = x;
        space.gravityY = y;
        return this;
    }

    public float gravityX() {
        return space.gravityX;
    }

    public float gravityY() {
        return space.gravityY;
    }

    /**
     * Sets how many parts a step is solved in, from 1 to 64. More are slower, and stiffer. Until this is
     * called, the world takes from 4 to 16, as its gravity and the size of its bodies need.
     */
    public RigidWorld setSubsteps(int substeps) {
        space.substeps = Checks.between("The number of substeps", substeps, 1, MAX_SUBSTEPS);
        return this;
    }

    /** Sets whether bodies that lie still go to sleep, as they do by default. */
    public RigidWorld setSleeping(boolean sleeping) {
        if (space.sleeping && !sleeping) wakeAll();
        space.sleeping = sleeping;
        return this;
    }

    /**
     * Makes room for so many bodies of one piece each, with as many joints, so that even the first collapse makes no
     * garbage. It changes no result, and is not state: a world that was loaded from bytes grows as it needs to.
     */
    public RigidWorld reserve(int bodies) {
        int pairs = PAIRS_PER_BODY * Checks.between("The number of bodies", bodies, 0, Checks.MAX_BODIES);
        RigidBody any = RigidBody.fixed(0, 0, Shape.circle(1));
        space.reserve(bodies, pairs, any.core);
        contacts.reserve(pairs, any);
        return this;
    }

    private void wakeAll() {
        for (int i = 0; i < bodyCount(); i++) {
            if (body(i).core.isDynamic()) body(i).wake();
        }
    }

    /**
     * Moves everything on by up to a second. Use the same length every time. A step of 0 does nothing.
     *
     * @throws IllegalStateException if too many pieces overlap. No body has moved then, and the world can go on.
     */
    public void step(float seconds) {
        if (seconds == 0) return;
        Checks.between("A step's length in seconds", seconds, MIN_STEP, 1f);
        contacts.recycle();
        try {
            space.step(seconds);
        } finally {
            for (int i = 0; i < brokenJointCount(); i++) {
                // A step that was refused at its start still lists the last one's, which may have been added again.
                if (brokenJoint(i).world() == null) brokenJoint(i).world = null;
            }
        }
    }

    // Bodies and joints

    /** Adds a body that is in no world, and returns it. */
    public RigidBody add(RigidBody body) {
        if (body.world() != null)
            throw new IllegalArgumentException("Cannot add " + body + ", which is already in a world");
        space.add(body.core);
        body.world = this;
        contacts.outdate();
        return body;
    }

    /** Removes a body and its joints, and returns whether it was here. It is safe while reading contacts. */
    public boolean remove(RigidBody body) {
        if (body.world() != this) return false;
        space.refuseOrphans();
        for (Constraint joint = body.core.joints; joint != null; joint = body.core.joints) remove((Joint) joint.handle);
        space.remove(body.core);
        body.world = null;
        body.removals++;
        contacts.outdate();
        return true;
    }

    void renew(RigidBody body) {
        space.renew(body.core);
        contacts.outdate();
    }

    /** Adds a joint whose bodies are both in this world, and returns it. */
    public Joint add(Joint joint) {
        if (joint.world() != null)
            throw new IllegalArgumentException("Cannot add " + joint + ", which is already in a world");
        RigidBody stray = joint.first().world() != this ? joint.first() : joint.second();
        if (stray.world() != this) {
            throw new IllegalArgumentException(
                    "Cannot add " + joint + ": " + stray + " was removed from this world, or is not added yet");
        }
        space.add(joint.core);
        joint.world = this;
        joint.core.broken = false;
        return joint;
    }

    /** Removes a joint, and returns whether it was here. */
    public boolean remove(Joint joint) {
        if (joint.world() != this) return false;
        space.remove(joint.core);
        joint.world = null;
        return true;
    }

    /** Removes every body and joint, with no ended contacts to follow. */
    public void clear() {
        space.refuseOrphans();
        while (jointCount() > 0) remove(joint(jointCount() - 1));
        while (bodyCount() > 0) remove(body(bodyCount() - 1));
        space.endings.clear();
        space.broken.clear();
    }

    public int bodyCount() {
        return space.table.bodies.size();
    }

    /** Returns a body by its place in the order of adding. */
    public RigidBody body(int index) {
        return RigidBody.of(space.table.bodies.get(Objects.checkIndex(index, bodyCount())));
    }

    public int jointCount() {
        return space.table.joints.size();
    }

    /** Returns a joint by its place in the order of adding. */
    public Joint joint(int index) {
        return (Joint) space.table.joints.get(Objects.checkIndex(index, jointCount())).handle;
    }

    // What happened in the last step

    /** Returns the first of all contacts, sleeping ones included, or null. Their order is the same on every machine. */
    public @Nullable RigidContact firstContact() {
        return contacts.all();
    }

    /** Returns the first of the contacts that ended in the last step or by a change just before it, or null. */
    public @Nullable RigidContact firstEndedContact() {
        return contacts.ended();
    }

    /** Returns how many joints broke in the last step. They have left the world. */
    public int brokenJointCount() {
        return space.broken.size();
    }

    public Joint brokenJoint(int index) {
        return (Joint) space.broken.get(Objects.checkIndex(index, brokenJointCount())).handle;
    }

    // Queries

    /** Replaces a list's contents with the bodies on these layers that cover a point, sensors included. */
    public List<RigidBody> bodiesAt(float x, float y, int mask, List<RigidBody> into) {
        return bodiesInCircle(x, y, 0, mask, into);
    }

    /** Is {@link #bodiesAt} for those that overlap a circle around (x, y). */
    public List<RigidBody> bodiesInCircle(float x, float y, float radius, int mask, List<RigidBody> into) {
        probeCircle(x, y, radius);
        return overlap(mask, into);
    }

    /** Is {@link #bodiesAt} for those that overlap an upright box. */
    public List<RigidBody> bodiesInBox(
            float left, float top, float width, float height, int mask, List<RigidBody> into) {
        space.queries.probe.setBox(
                Checks.coordinate("A box's left", left),
                Checks.coordinate("A box's top", top),
                extent("A box's width", width),
                extent("A box's height", height));
        return overlap(mask, into);
    }

    private List<RigidBody> overlap(int mask, List<RigidBody> into) {
        space.queries.overlap(mask);
        into.clear();
        for (int i = 0; i < space.queries.bodies.size(); i++) into.add(RigidBody.of(space.queries.bodies.get(i)));
        return into;
    }

    /**
     * Returns the first body on these layers that the line from (x, y) to (x + dx, y + dy) hits, or null. It passes
     * sensors, what it starts inside, and one-way surfaces unless it comes from above.
     */
    public @Nullable RigidHit raycast(float x, float y, float dx, float dy, int mask) {
        probeCircle(x, y, 0);
        beginCast(dx, dy);
        space.queries.cast(dx, dy, mask);
        return space.queries.hit == null ? null : hit;
    }

    /** Is {@link #raycast} for a shape that starts with its origin at (x, y), turned by an angle. */
    public @Nullable RigidHit sweep(Shape shape, float x, float y, float angle, float dx, float dy, int mask) {
        castFrom.x = Checks.coordinate("A query's x", x);
        castFrom.y = Checks.coordinate("A query's y", y);
        castFrom.setAngle(Checks.angle(angle));
        beginCast(dx, dy);
        for (Piece piece : shape.pieces) {
            space.queries.probe.place(piece, 0, 0, castFrom);
            space.queries.cast(dx, dy, mask);
        }
        return space.queries.hit == null ? null : hit;
    }

    private void beginCast(float dx, float dy) {
        Checks.within("A cast's length", dx, 2 * Checks.MAX_COORDINATE);
        Checks.within("A cast's length", dy, 2 * Checks.MAX_COORDINATE);
        space.queries.beginCast();
    }

    /**
     * Strikes each dynamic body on these layers at its nearest point to (x, y), away from there. The impulse fades to
     * nothing at the radius, and walls do not shield from it. A negative one pulls.
     */
    public void explode(float x, float y, float radius, float impulse, int mask) {
        probeCircle(x, y, 0);
        space.queries.explode(
                Checks.size("An explosion's radius", radius),
                Checks.within("An impulse", impulse, Checks.HUGE),
                false,
                mask,
                space.table);
    }

    /** Is {@link #explode} with a speed in place of the impulse, so that a pebble and a boulder fly equally fast. */
    public void blast(float x, float y, float radius, float speed, int mask) {
        probeCircle(x, y, 0);
        space.queries.explode(
                Checks.size("An explosion's radius", radius),
                Checks.within("A speed", speed, Checks.MAX_SPEED),
                true,
                mask,
                space.table);
    }

    private void probeCircle(float x, float y, float radius) {
        space.queries.probe.setCircle(
                Checks.coordinate("A query's x", x), Checks.coordinate("A query's y", y), extent("A radius", radius));
    }

    private static float extent(String what, float value) {
        return Checks.between(what, value, 0, 2 * Checks.MAX_COORDINATE);
    }

    @Override
    public void outline(Outlined.Pen pen) {
        tracer.trace(space, pen);
    }

    // State

    @Override
    public int stateVersion() {
        return 2;
    }

    @Override
    public void writeState(StateWriter out) {
        out.writeFloat("gravityX", space.gravityX);
        out.writeFloat("gravityY", space.gravityY);
        out.writeInt("substeps", space.substeps);
        out.writeBoolean("sleeping", space.sleeping);
        space.table.bodyHandles.write("bodyCount", "bodies", out);
        space.table.jointHandles.write("jointCount", "joints", out);
        out.writeInt("brokenJointCount", brokenJointCount());
        for (int i = 0; i < brokenJointCount(); i++) out.writeObject("brokenJoints", brokenJoint(i));
        out.writeInt("endedCount", space.endings.size());
        out.writeInt("endedReported", space.endings.reported);
        for (int i = 0; i < space.endings.size(); i++) {
            Endings.Ending ending = space.endings.get(i);
            out.writeObject("endedOther", ending.a.handle);
            out.writeInt("endedOtherShape", ending.shapeA);
            out.writeObject("endedBody", ending.b.handle);
            out.writeInt("endedShape", ending.shapeB);
            out.writeBoolean("endedSensor", ending.sensor);
        }
    }

    @Override
    public void readState(StateReader in, int version) {
        space.gravityX = Checks.within("Gravity", in.readFloat(), MAX_GRAVITY);
        space.gravityY = Checks.within("Gravity", in.readFloat(), MAX_GRAVITY);
        space.substeps = Checks.between("The number of substeps", in.readInt(), Substeps.AUTOMATIC, MAX_SUBSTEPS);
        space.sleeping = in.readBoolean();
        restoration.bodyHandles.read(in);
        restoration.jointHandles.read(in);
        space.broken.clear();
        for (int left = in.readCount(); left > 0; left--) space.broken.add(in.readObject(Joint.class).core);
        if (version == 1) restoration.contacts.readAll(in);
        space.endings.clear();
        int ended = in.readCount();
        int reported = Checks.between("The number of ended contacts", in.readInt(), 0, ended);
        for (int i = 0; i < ended; i++) {
            space.endings.add(
                    in.readObject(RigidBody.class).core,
                    in.readInt(),
                    in.readObject(RigidBody.class).core,
                    in.readInt(),
                    in.readBoolean());
        }
        space.endings.reported = reported;
    }

    @Override
    public void afterRestore() {
        if (!restoration.fits(space.table, space.broadPhase)) relist();
        restoration.refresh(space.table, space.broadPhase);
        contacts.recycle();
    }

    private void relist() {
        listedBodies.clear();
        for (int i = 0; i < restoration.bodyHandles.size(); i++) {
            RigidBody body = restoration.bodyHandles.get(i, RigidBody.class);
            if (body.world != this)
                throw new IllegalArgumentException(body + " is listed in a world that it is not in");
            listedBodies.add(body.core);
        }
        listedJoints.clear();
        for (int i = 0; i < restoration.jointHandles.size(); i++) {
            Joint joint = restoration.jointHandles.get(i, Joint.class);
            joint.world = this;
            listedJoints.add(joint.core);
        }
        restoration.relist(space.table, space.broadPhase, listedBodies, listedJoints);
    }
}
