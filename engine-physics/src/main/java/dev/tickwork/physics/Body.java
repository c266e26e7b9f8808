package dev.tickwork.physics;

import dev.tickwork.math.Position;
import dev.tickwork.memory.Restorable;
import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import org.jspecify.annotations.Nullable;

/**
 * A box, circle or tile grid that a {@link World} moves and collides. Lengths are pixels, times are seconds, y grows
 * downward, and every shape is placed by the top-left corner of its bounds. Setters return the body, so they chain.
 *
 * <p>A body can be added, removed and added again, so a pooled object can own one for good. Remove it from the world
 * before releasing its owner.
 */
public final class Body implements Restorable {
    /** How a body moves. */
    public enum Kind {
        /** Stays where it is put: walls, floors, bricks. */
        STATIC,
        /** Moves by its velocity whatever is in the way, pushing and carrying dynamic bodies: paddles, lifts. */
        KINEMATIC,
        /** Falls, and is stopped and bounced by what it hits. */
        DYNAMIC
    }

    /** The {@link #clearSteps} of a body that was changed since the last step, and so will probably be again. */
    static final int STEERED = -1;

    private final Position position = new Position();
    Kind kind = Kind.STATIC;
    // The position before it is rounded to floats, so that motion is as exact a million pixels out as at the origin.
    double x;
    double y;
    double velocityX;
    double velocityY;
    float width = 1;
    float height = 1;
    float accelerationX;
    float accelerationY;
    float gravityScale = 1;
    float maxSpeed = World.MAX_SPEED;
    float restitution;
    float friction;
    float mass = 1;
    float surfaceSpeed;
    int layer = 1;
    int mask = World.ALL_LAYERS;
    int passThrough;
    boolean circle;
    boolean oneWay;
    boolean walker;
    boolean crushed;
    // The last step left it as it was, and nothing has changed it since. A settled dynamic body is not simulated.
    boolean settled;

    /** It is stuck in a heap that would not have come to rest by itself: see {@code JamDetector}. Its world stores this. */
    transient boolean jammed;

    @Nullable
    TileGrid tiles;

    @Nullable
    Body ground;

    @Nullable
    World world;

    private @Nullable Object owner;

    transient @Nullable Proxy proxy;

    /** How many more steps it is known to fly free, unless it or a static body changes: see {@link FreeFlight}. */
    transient int clearSteps;

    private Body() {}

    private Body(Kind kind, float x, float y, float width, float height) {
        this.kind = kind;
        friction = kind == Kind.DYNAMIC ? 0 : 1;
        setSize(width, height);
        teleport(x, y);
    }

    /** Makes a {@linkplain Kind#STATIC static} box. */
    public static Body fixed(float x, float y, float width, float height) {
        return new Body(Kind.STATIC, x, y, width, height);
    }

    /** Makes a {@linkplain Kind#KINEMATIC kinematic} box. */
    public static Body kinematic(float x, float y, float width, float height) {
        return new Body(Kind.KINEMATIC, x, y, width, height);
    }

    /** Makes a {@linkplain Kind#DYNAMIC dynamic} box. */
    public static Body dynamic(float x, float y, float width, float height) {
        return new Body(Kind.DYNAMIC, x, y, width, height);
    }

    /** Makes a static body shaped by the cells of {@code grid}. A grid shapes one body only. */
    public static Body tiles(float x, float y, TileGrid grid) {
        if (grid.body != null) throw new IllegalArgumentException("This TileGrid already shapes " + grid.body);
        Body body = fixed(x, y, grid.columns() * grid.cellWidth(), grid.rows() * grid.cellHeight());
        body.tiles = grid;
        grid.attach(body);
        return body;
    }

    public Kind kind() {
        return kind;
    }

    /** Returns the world that the body is in, or null before it is added and after it is removed. */
    public @Nullable World world() {
        return world;
    }

    /** Returns the game's own object that this body stands for. */
    public @Nullable Object owner() {
        return owner;
    }

    /** Attaches a game's own object, which becomes part of the world's state. */
    public Body setOwner(@Nullable Object owner) {
        this.owner = owner;
        return this;
    }

    // Place and shape

    /**
     * Returns the top-left corner, for drawing. Move the body with its own methods: a change made through the position
     * is not seen by queries until the next step.
     */
    public Position position() {
        return position;
    }

    public float x() {
        return position.x();
    }

    public float y() {
        return position.y();
    }

    public float width() {
        return width;
    }

    public float height() {
        return height;
    }

    public float right() {
        return x() + width;
    }

    public float bottom() {
        return y() + height;
    }

    public float centerX() {
        return x() + width / 2;
    }

    public float centerY() {
        return y() + height / 2;
    }

    /** Puts the corner at (x, y) at once, gliding on screen. Nothing on the way is hit; see {@link #arriveAt}. */
    public Body moveTo(float x, float y) {
        Require.coordinate("x", x);
        Require.coordinate("y", y);
        // A coordinate that is handed back unchanged keeps the precision that a float cannot hold.
        place(x == (float) this.x ? this.x : x, y == (float) this.y ? this.y : y);
        return changed();
    }

    /** Puts the corner at (x, y) at once, with no frame showing it on the way. */
    public Body teleport(float x, float y) {
        moveTo(x, y);
        position.teleport(x, y);
        ground = null;
        crushed = false;
        jammed = false;
        return this;
    }

    /** Resizes the body, keeping its top-left corner. */
    public Body setSize(float width, float height) {
        Require.size("width", width);
        Require.size("height", height);
        if (tiles != null) throw new IllegalStateException("A tile grid takes its size from its cells");
        if (circle) requireSquare(width, height);
        this.width = width;
        this.height = height;
        return changed();
    }

    /** Makes a square body the circle that fits inside it. */
    public Body asCircle() {
        if (tiles != null) throw new IllegalStateException("A tile grid cannot be a circle");
        requireSquare(width, height);
        circle = true;
        return changed();
    }

    public boolean isCircle() {
        return circle;
    }

    /** Returns the grid that shapes this body, or null for a box or circle. */
    public @Nullable TileGrid tileGrid() {
        return tiles;
    }

    // Motion

    public float velocityX() {
        return (float) velocityX;
    }

    public float velocityY() {
        return (float) velocityY;
    }

    public float speed() {
        return (float) Math.sqrt(velocityX * velocityX + velocityY * velocityY);
    }

    /** Sets the velocity in px/s. While the body rides a platform or conveyor, this is relative to that. */
    public Body setVelocity(float x, float y) {
        return changeVelocity(Require.speed("velocity x", x), Require.speed("velocity y", y));
    }

    public Body setVelocityX(float x) {
        return changeVelocity(Require.speed("velocity x", x), velocityY);
    }

    public Body setVelocityY(float y) {
        return changeVelocity(velocityX, Require.speed("velocity y", y));
    }

    /** Sets the velocity that brings the corner to (x, y) in {@code seconds}: call it each tick to steer a paddle. */
    public Body arriveAt(float x, float y, float seconds) {
        Require.within("seconds", seconds, Float.MIN_NORMAL, Float.MAX_VALUE);
        double speedX = Require.coordinate("x", x) == x() ? 0 : (x - this.x) / seconds;
        double speedY = Require.coordinate("y", y) == y() ? 0 : (y - this.y) / seconds;
        return changeVelocity(
                Require.within("velocity x", speedX, -World.MAX_SPEED, World.MAX_SPEED),
                Require.within("velocity y", speedY, -World.MAX_SPEED, World.MAX_SPEED));
    }

    public float accelerationX() {
        return accelerationX;
    }

    public float accelerationY() {
        return accelerationY;
    }

    /** Sets a lasting acceleration in px/s², which adds to gravity. */
    public Body setAcceleration(float x, float y) {
        Require.speed("acceleration x", x);
        Require.speed("acceleration y", y);
        if (x == accelerationX && y == accelerationY) return this;
        requireMovable();
        accelerationX = x;
        accelerationY = y;
        return changed();
    }

    public float gravityScale() {
        return gravityScale;
    }

    /** Sets how much of the world's gravity a dynamic body feels: 1 by default, 0 to float, below 0 to rise. */
    public Body setGravityScale(float scale) {
        if (scale == gravityScale) return this;
        gravityScale = Require.within("gravity scale", scale, -1000, 1000);
        return changed();
    }

    public float maxSpeed() {
        return maxSpeed;
    }

    /** Sets the top speed in px/s, in any direction. */
    public Body setMaxSpeed(float speed) {
        maxSpeed = Require.within("top speed", speed, 0, World.MAX_SPEED);
        return changed();
    }

    // Material

    public float restitution() {
        return restitution;
    }

    /** Sets the share of speed kept in a bounce, from 0 (the default) to 1. A pair uses the larger of its two. */
    public Body setRestitution(float restitution) {
        this.restitution = Require.within("restitution", restitution, 0, 1);
        return changed();
    }

    public float friction() {
        return friction;
    }

    /**
     * Sets the coefficient of friction. A pair uses the smaller of its two. It starts at 0 for a dynamic body and 1 for
     * the others, so set it on a crate to make that stop, and on a floor to make ice.
     */
    public Body setFriction(float friction) {
        this.friction = Require.within("friction", friction, 0, 1000);
        return changed();
    }

    public float mass() {
        return mass;
    }

    /** Sets the mass, 1 by default. It matters only when two dynamic bodies meet. */
    public Body setMass(float mass) {
        this.mass = Require.within("mass", mass, 1e-6f, 1e9f);
        return changed();
    }

    public float surfaceSpeed() {
        return surfaceSpeed;
    }

    /** Makes a conveyor: what stands on it is carried to the right at this many px/s, or left if negative. */
    public Body setSurfaceSpeed(float speed) {
        surfaceSpeed = Require.speed("surface speed", speed);
        return changed();
    }

    public boolean isOneWay() {
        return oneWay;
    }

    /** Makes a platform that blocks only what comes down on its top. */
    public Body setOneWay(boolean oneWay) {
        this.oneWay = oneWay;
        return changed();
    }

    public boolean isWalker() {
        return walker;
    }

    /**
     * Makes a dynamic body treat slopes of up to 60° as a character does: it stands still on them, keeps its horizontal
     * speed, and stays on the ground over crests and downhill.
     */
    public Body setWalker(boolean walker) {
        this.walker = walker;
        return changed();
    }

    // What it meets

    public int layer() {
        return layer;
    }

    /** Sets the bits of the layers that the body is on: 1 by default. */
    public Body setLayer(int bits) {
        layer = bits;
        return changed();
    }

    public int mask() {
        return mask;
    }

    /** Sets the layers that it meets: all by default. Two bodies meet when each one's mask has a layer of the other. */
    public Body setMask(int bits) {
        mask = bits;
        return changed();
    }

    public int passThrough() {
        return passThrough;
    }

    /** Sets the layers that it meets without blocking: a coin lands on the floor, yet the player runs through it. */
    public Body setPassThrough(int bits) {
        passThrough = bits;
        return changed();
    }

    public boolean isSensor() {
        return passThrough == World.ALL_LAYERS;
    }

    /** Makes it pass through everything, still reporting contacts: a trigger, a pick-up, a bullet. */
    public Body setSensor(boolean sensor) {
        return setPassThrough(sensor ? World.ALL_LAYERS : 0);
    }

    // What the last step did

    /**
     * Returns the first of what this body hit, pressed on or passed through in the last step, or null. Follow {@link
     * Contact#next} for the rest. A body outside a world has none.
     */
    public @Nullable Contact firstContact() {
        return world == null ? null : world.contactsOf(this, false);
    }

    /** Returns the first contact that this body had in the step before and no longer has, or null. */
    public @Nullable Contact firstEndedContact() {
        return world == null ? null : world.contactsOf(this, true);
    }

    /** Returns this body's contact with {@code other} in the last step, or null if they did not meet. */
    public @Nullable Contact contactWith(Body other) {
        Contact contact = firstContact();
        while (contact != null && contact.other() != other) contact = contact.next();
        return contact;
    }

    /** Returns what the body stands on and rides with, or null. Down is where its gravity pulls, or +y for a walker. */
    public @Nullable Body ground() {
        return ground;
    }

    public boolean isOnGround() {
        return ground != null;
    }

    /** Returns whether the last step stopped it going the way of (dx, dy): (1, 0) asks about a wall on its right. */
    public boolean isBlocked(int dx, int dy) {
        for (Contact contact = firstContact(); contact != null; contact = contact.next()) {
            if (contact.isSolid() && contact.normalX() * dx + contact.normalY() * dy < -NarrowPhase.DIAGONAL)
                return true;
        }
        return false;
    }

    /** Returns whether a kinematic body squeezed it against something in the last step, or still pins it. */
    public boolean isCrushed() {
        return crushed;
    }

    /** Lets go of the one-way platform that it stands on. Returns false, doing nothing, on any other ground. */
    public boolean dropThrough() {
        if (ground == null) return false;
        for (Contact contact = firstContact(); contact != null; contact = contact.next()) {
            if (contact.isSolid() && contact.normalY() < -NarrowPhase.WALKABLE && !contact.isOneWay()) return false;
        }
        // A platform blocks only what starts above it. One that sinks must not get away and catch the body again.
        velocityY = Math.max(velocityY, ground.velocityY);
        ground = null;
        place(x, Math.min(y + 4 * NarrowPhase.BAND, World.MAX_COORDINATE));
        changed();
        return true;
    }

    /** Called by the engine: checks the values that a restore brought. */
    @Override
    public void afterRestore() {
        clearSteps = STEERED;
        BodyCheck.verify(this);
    }

    @Override
    public String toString() {
        String shape = tiles != null ? "tile grid" : circle ? "circle" : "box";
        String of = owner == null ? "" : " of a " + owner.getClass().getSimpleName();
        return kind + " " + width + "x" + height + " " + shape + of + " at " + position;
    }

    void place(double x, double y) {
        this.x = x;
        this.y = y;
        position.moveTo((float) x, (float) y);
    }

    /** Takes over a change that the game made through {@link #position}. */
    void followPosition() {
        if (!isAtPosition()) moveTo(position.x(), position.y());
    }

    /** Returns whether what stands on it may be moved along. */
    boolean mayCarry() {
        return kind != Kind.STATIC || surfaceSpeed != 0;
    }

    boolean isAtPosition() {
        return position.x() == (float) x && position.y() == (float) y;
    }

    /** Makes the next step look at it afresh. */
    void disturb() {
        settled = false;
        clearSteps = STEERED;
    }

    Body changed() {
        disturb();
        if (world != null) world.changed(this);
        return this;
    }

    private Body changeVelocity(double x, double y) {
        if (x == velocityX && y == velocityY) return this;
        requireMovable();
        velocityX = x;
        velocityY = y;
        disturb();
        if (world != null) world.outdatePlan();
        return this;
    }

    private void requireMovable() {
        if (kind == Kind.STATIC) throw new IllegalStateException(this + " cannot move; make it with Body.kinematic");
    }

    private static void requireSquare(float width, float height) {
        if (width != height) {
            throw new IllegalArgumentException("A circle needs equal width and height, not " + width + "x" + height);
        }
    }
}
