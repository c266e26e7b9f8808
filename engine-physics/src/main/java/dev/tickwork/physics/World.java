package dev.tickwork.physics;

import dev.tickwork.math.Outlined;
import dev.tickwork.memory.Container;
import dev.tickwork.memory.Correction;
import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.internal.DebugTrace;
import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.bodies.PathHistory;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.solver.Corrections;
import dev.tickwork.physics.internal.solver.ShapeCaster;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Moves {@link Body bodies}, keeps them out of each other at any speed, and reports their {@link Contact contacts}.
 *
 * <pre>{@code
 * World world = new World().setGravity(0, 900);
 * world.add(Body.fixed(0, 170, 320, 10));
 * Body ball = world.add(Body.dynamic(150, 20, 8, 8).asCircle().setRestitution(0.8f));
 * world.step(1 / 60f);
 * }</pre>
 *
 * <p>The same calls give the same bits on every JVM. A world is game state, and belongs to one thread.
 */
public final class World implements Container, Restorable, Outlined, Correction.Witness {
    /** A mask that matches every layer. */
    public static final int ALL_LAYERS = -1;

    /** How far from the origin a body's corner can be, in px each way. A body that gets there stops. */
    public static final float MAX_COORDINATE = 2_000_000;

    /** The smallest width or height of a body, in px. */
    public static final float MIN_SIZE = 1 / 16f;

    /** The largest width or height of a body, in px. */
    public static final float MAX_SIZE = 2 * MAX_COORDINATE;

    /** The highest speed in px/s, and the highest acceleration in px/s². */
    public static final float MAX_SPEED = 10_000_000;

    private final Space space = new Space(ProxySync::proxyOf);
    private final ContactCache contactCache = new ContactCache(space);
    private final PathHistory pathHistory = new PathHistory();
    private final ActiveBodyList active = new ActiveBodyList(pathHistory);
    private final Corrections corrections = new Corrections();
    private final ShapeCaster caster = new ShapeCaster(space, contactCache, active, corrections);
    private final Queries queries = new Queries(space, caster);
    private final Stepper stepper = new Stepper(this, space, contactCache, caster, active, pathHistory, corrections);
    private float gravityX;
    private float gravityY;
    private float plannedSeconds;
    private boolean planOutdated;

    /** Makes an empty world with no gravity. */
    public World() {
        reserve(128);
    }

    public float gravityX() {
        return gravityX;
    }

    public float gravityY() {
        return gravityY;
    }

    /** Sets the acceleration of every dynamic body, in px/s². */
    public World setGravity(float x, float y) {
        Require.speed("gravity x", x);
        Require.speed("gravity y", y);
        if (x == gravityX && y == gravityY) return this;
        gravityX = x;
        gravityY = y;
        for (int i = 0; i < bodyCount(); i++) body(i).changed();
        return this;
    }

    /** Makes room for this many bodies and as many contacts now. Without it, the world grows when it has to. */
    public World reserve(int bodies) {
        Require.within("the number of bodies", bodies, 0, BroadPhase.MAX_ID);
        space.reserve(bodies);
        contactCache.reserve(bodies);
        stepper.reserve(bodies);
        return this;
    }

    // Bodies

    /** Adds a body that is in no world, and returns it. */
    public Body add(Body body) {
        if (body.world != null) throw new IllegalStateException(body + " is already in a world");
        body.followPosition();
        body.world = this;
        body.jammed = false;
        body.disturb();
        ProxySync.bind(space, space.append(body));
        outdatePlan();
        return body;
    }

    /**
     * Removes a body at once, which is safe in a loop over contacts. What it touched gets an ended contact in the next
     * step. Returns false, doing nothing, if the body is not in this world.
     */
    public boolean remove(Body body) {
        if (body.world != this) return false;
        Proxy proxy = ProxySync.proxyOf(body);
        contactCache.forget(proxy);
        space.remove(proxy);
        detach(body);
        outdatePlan();
        return true;
    }

    /** Removes every body and contact. */
    public void clear() {
        for (int i = 0; i < bodyCount(); i++) {
            if (body(i).world == this) detach(body(i));
        }
        space.reset(0);
        contactCache.forgetAll();
        outdatePlan();
    }

    public int bodyCount() {
        return space.size();
    }

    /** Returns a body by its place in the order they were added. */
    public Body body(int index) {
        space.tidy();
        return space.all.items[Objects.checkIndex(index, space.size())].body;
    }

    // Stepping

    /** Advances by up to one second: {@link #detect} and {@link #resolve} in one call. */
    public void step(float seconds) {
        step(seconds, Collections.emptySet());
    }

    /**
     * Is {@link #step(float)} with some faults of the first release left in, so that a game's old replays still verify.
     * The choice is an argument and not state: it changes no hash, and no old save can undo it.
     */
    public void step(float seconds, Set<PhysicsCorrection> without) {
        corrections.leaveOut(without);
        stepper.step(requireStep(seconds));
    }

    /**
     * Works out the next step and changes no body. Returns the first contact that it would make, or null. Before {@link
     * #resolve}, in the same tick, the game can {@linkplain Contact#ignore ignore} contacts and change or remove bodies.
     */
    public @Nullable Contact detect(float seconds) {
        return detect(seconds, Collections.emptySet());
    }

    /** Is {@link #detect(float)} without some corrections, which {@link #resolve} then leaves out too. */
    public @Nullable Contact detect(float seconds, Set<PhysicsCorrection> without) {
        plannedSeconds = requireStep(seconds);
        corrections.leaveOut(without);
        stepper.plan(seconds);
        stepper.hidePlan();
        planOutdated = false;
        contactCache.planned.pending = true;
        return contactCache.planned.first();
    }

    /** Carries out the step that {@link #detect} worked out, working it out afresh if anything has changed. */
    public void resolve() {
        if (!contactCache.planned.pending)
            throw new IllegalStateException("Call detect before resolve, in the same tick");
        if (contactCache.collectIgnored() || planOutdated) stepper.plan(plannedSeconds);
        else stepper.showPlan();
        stepper.commit();
    }

    /**
     * Returns the first contact of the last step, or null. Those that ended come first, and then the rest, by the order
     * in which their bodies were added.
     */
    public @Nullable Contact firstContact() {
        return contactCache.last.first();
    }

    // Queries

    /** Replaces the contents of {@code out} with the bodies at a point, edges included, and returns it. */
    public List<Body> bodiesAt(float x, float y, int mask, List<Body> out) {
        return queries.atPoint(Require.coordinate("x", x), Require.coordinate("y", y), mask, out);
    }

    /**
     * Replaces the contents of {@code out} with the bodies that overlap a box and are on a layer of {@code mask}, in the
     * order they were added, and returns it. Sensors are included.
     */
    public List<Body> bodiesInBox(float x, float y, float width, float height, int mask, List<Body> out) {
        Require.box(x, y, width, height);
        return queries.inShape(x, y, width, height, false, mask, out);
    }

    /** Is {@link #bodiesInBox} for a circle. */
    public List<Body> bodiesInCircle(float centerX, float centerY, float radius, int mask, List<Body> out) {
        Require.circle(centerX, centerY, radius);
        double size = 2.0 * radius;
        return queries.inShape((double) centerX - radius, (double) centerY - radius, size, size, true, mask, out);
    }

    /**
     * Returns the first body on a layer of {@code mask} between two points, or null. The ray passes sensors, what it
     * starts inside, and one-way platforms from below.
     */
    public @Nullable Hit raycast(float fromX, float fromY, float toX, float toY, int mask) {
        double dx = (double) Require.coordinate("toX", toX) - Require.coordinate("fromX", fromX);
        double dy = (double) Require.coordinate("toY", toY) - Require.coordinate("fromY", fromY);
        return queries.ray(fromX, fromY, dx, dy, mask);
    }

    /** Is {@link #raycast} for a box that moves by (dx, dy). */
    public @Nullable Hit sweepBox(float x, float y, float width, float height, float dx, float dy, int mask) {
        Require.box(x, y, width, height);
        return queries.box(x, y, width, height, Require.distance("dx", dx), Require.distance("dy", dy), mask);
    }

    /** Returns what would first block {@code body} if it moved by (dx, dy), or null. */
    public @Nullable Hit sweep(Body body, float dx, float dy) {
        return sweep(body, 0, 0, dx, dy);
    }

    /** Is {@link #sweep(Body, float, float)} starting from a place that is offset from the body's own. */
    public @Nullable Hit sweep(Body body, float offsetX, float offsetY, float dx, float dy) {
        Require.distance("offsetX", offsetX);
        Require.distance("offsetY", offsetY);
        return queries.body(member(body), offsetX, offsetY, Require.distance("dx", dx), Require.distance("dy", dy));
    }

    /** Returns whether {@code body}, with its corner at (x, y), would be clear of everything that blocks it. */
    public boolean fits(Body body, float x, float y) {
        return queries.fits(member(body), Require.coordinate("x", x), Require.coordinate("y", y));
    }

    /** Called by the debug overlay. */
    @Override
    public void outline(Outlined.Pen pen) {
        DebugTrace.trace(this, pen);
    }

    /** Returns the corrections that have changed one of this object's results. That is not state, and is not stored. */
    @Override
    public List<Correction> correctionsMet() {
        return corrections.met();
    }

    // State

    /** Called by the engine. */
    @Override
    public void writeState(StateWriter out) {
        out.writeFloat("gravityX", gravityX);
        out.writeFloat("gravityY", gravityY);
        out.writeInt("bodyCount", space.size());
        space.tidy();
        boolean anyJammed = false;
        for (int i = 0; i < space.all.size; i++) {
            out.writeObject("bodies", space.allBodies[i]);
            anyJammed |= space.allBodies[i].jammed;
        }
        ContactCodec.write(contactCache.last, space.nobody, out);
        // Last and uncounted, so that a world with no jam keeps the bytes and hash that the first release gave it.
        for (int i = 0; anyJammed && i < space.all.size; i++) {
            if (space.allBodies[i].jammed) out.writeInt("jammedBody", i);
        }
    }

    /** Called by the engine. */
    @Override
    public void readState(StateReader in, int version) {
        gravityX = Require.speed("gravity x", in.readFloat());
        gravityY = Require.speed("gravity y", in.readFloat());
        int count = in.readCount();
        space.reset(count);
        for (int i = 0; i < count; i++) space.append(in.readObject(Body.class)).body.jammed = false;
        contactCache.reset();
        ContactCodec.read(contactCache.last, space.nobody, in);
        while (in.hasMore()) {
            int index = in.readInt();
            if (index < 0 || index >= count) throw new IllegalArgumentException("a jammed body is not in the world");
            space.all.items[index].body.jammed = true;
        }
    }

    /** Called by the engine. */
    @Override
    public void afterRestore() {
        ProxyList all = space.all;
        for (int i = 0; i < all.size; i++) ProxySync.bind(space, all.items[i]);
        for (int i = 0; i < all.size; i++) {
            Body body = all.items[i].body;
            if (body.world != this || body.proxy != all.items[i]) {
                throw new IllegalStateException(body + " is listed twice, or by a world that it is not in");
            }
            if (body.ground != null) member(body.ground);
        }
        ContactCodec.verify(contactCache.last, this, space.nobody);
    }

    void changed(Body body) {
        ProxySync.refresh(space, ProxySync.proxyOf(body));
        outdatePlan();
    }

    void outdatePlan() {
        planOutdated = true;
    }

    @Nullable
    Contact contactsOf(Body body, boolean ended) {
        return Contact.skipStale(contactCache.chainOf(ProxySync.proxyOf(body), ended));
    }

    private Proxy member(Body body) {
        if (body.world != this) throw new IllegalArgumentException(body + " is not in this world");
        return ProxySync.proxyOf(body);
    }

    private static void detach(Body body) {
        body.world = null;
        body.proxy = null;
        body.ground = null;
        body.crushed = false;
        body.settled = false;
    }

    private static float requireStep(float seconds) {
        return Require.within("the step in seconds", seconds, 1e-6f, 1);
    }
}
