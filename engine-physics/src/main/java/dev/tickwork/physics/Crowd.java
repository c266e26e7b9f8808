package dev.tickwork.physics;

import dev.tickwork.math.Outlined;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.crowd.DrawnPositions;
import dev.tickwork.physics.internal.crowd.Members;
import dev.tickwork.physics.internal.crowd.NeighbourGrid;
import dev.tickwork.physics.internal.crowd.Separation;
import dev.tickwork.physics.internal.crowd.Walls;
import org.jspecify.annotations.Nullable;

/**
 * Thousands of circles that push each other apart softly and are stopped hard by walls. A member is a number, its id.
 *
 * <pre>{@code
 * long bat = crowd.add(x, y, 4);
 * for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) crowd.steer(id, hero.x(), hero.y(), 60);
 * crowd.step(tick.seconds());
 * }</pre>
 *
 * <p>Using the id of a member that was removed throws, apart from {@link #contains}, {@link #remove} and {@link #next}.
 *
 * @param <T> the game's class for what a member stands for, if it uses {@link #setOwner}
 */
public final class Crowd<T> implements Container, Outlined {
    /** The id of no member. */
    public static final long NONE = 0;

    /** The most members in a crowd. */
    public static final int MAX_MEMBERS = 1 << 20;

    /** The smallest radius, in pixels. */
    public static final float MIN_RADIUS = 0.5f;

    /** The largest radius, in pixels. */
    public static final float MAX_RADIUS = 256;

    /** The highest speed along either axis, in pixels a second. */
    public static final float MAX_SPEED = 10_000;

    // A shove loses its speed at this rate a second, and ends below the speed that follows.
    private static final float SHOVE_DRAG = 8;
    private static final float SLOWEST_SHOVE = 1;

    /** The speed that a crushed member gains for each pixel that it is pushed. */
    private static final float BURST = 30;

    final Members members = new Members();
    final NeighbourGrid neighbours = new NeighbourGrid(members);
    private final Separation separation = new Separation(members);
    private final DrawnPositions drawn = new DrawnPositions(members);
    private final Walls walls = new Walls();
    private @Nullable TileGrid tiles;

    /** Makes an empty crowd with no walls. */
    public Crowd() {}

    /** Keeps members inside a grid and out of its cells. A cell with any shape counts as a whole block. */
    public Crowd<T> setWalls(@Nullable TileGrid grid) {
        tiles = grid;
        return this;
    }

    /** Makes room for this many members now, so that adding, stepping and finding them makes no garbage. */
    public Crowd<T> reserve(int count) {
        members.reserve((int) Require.within("the number of members", count, 0, MAX_MEMBERS));
        return this;
    }

    /** Adds a circle by its centre, at rest, on layer 1 and as heavy as its area, and returns its id. */
    public long add(float x, float y, float radius) {
        int slot = members.add(Require.coordinate("x", x), Require.coordinate("y", y), Members.radius(radius));
        neighbours.added(slot);
        drawn.jumped(slot);
        return members.id(slot);
    }

    /** Removes a member, and returns whether it was there. That is safe in the middle of a loop or a query's results. */
    public boolean remove(long id) {
        if (!contains(id)) return false;
        neighbours.removed((int) id);
        members.remove((int) id);
        return true;
    }

    public void clear() {
        for (long id = first(); id != NONE; id = next(id)) remove(id);
    }

    public boolean contains(long id) {
        return members.contains(id);
    }

    public int size() {
        return members.size;
    }

    /** Returns the first member in a fixed order, or {@link #NONE}. */
    public long first() {
        return members.idFrom(0);
    }

    /** Returns the member after {@code id}, or {@link #NONE}. One that is added during a loop may or may not be met. */
    public long next(long id) {
        return members.idFrom(((int) id & (MAX_MEMBERS - 1)) + 1);
    }

    /** Returns the x of a member's centre. */
    public float x(long id) {
        return members.x[members.slot(id)];
    }

    /** Returns the y of a member's centre. */
    public float y(long id) {
        return members.y[members.slot(id)];
    }

    /** Returns a member's centre for {@code draw}, which blends it between ticks. It is no state, so do not keep it. */
    public Position drawnAt(long id) {
        return drawn.of(members.slot(id));
    }

    /** Jumps to a place: no frame shows the member on the way there. */
    public Crowd<T> teleport(long id, float x, float y) {
        int slot = members.slot(id);
        Require.coordinate("x", x);
        Require.coordinate("y", y);
        neighbours.removed(slot);
        members.x[slot] = x;
        members.y[slot] = y;
        neighbours.added(slot);
        drawn.jumped(slot);
        return this;
    }

    public float radius(long id) {
        return members.radius[members.slot(id)];
    }

    /** Changes a member's size, and leaves its mass. */
    public Crowd<T> setRadius(long id, float radius) {
        members.radius[members.slot(id)] = Members.radius(radius);
        neighbours.resized(radius);
        return this;
    }

    public float mass(long id) {
        return members.mass[members.slot(id)];
    }

    /** Sets how hard a member is to push, from 0.001 to a billion. The lighter of two gives way. */
    public Crowd<T> setMass(long id, float mass) {
        members.mass[members.slot(id)] = Members.mass(mass);
        return this;
    }

    public int layer(long id) {
        return members.layer[members.slot(id)];
    }

    /** Sets the bits by which queries find a member. Members push each other whatever their layers. */
    public Crowd<T> setLayer(long id, int layer) {
        members.layer[members.slot(id)] = layer;
        return this;
    }

    @SuppressWarnings("unchecked") // Only setOwner fills the column.
    public @Nullable T owner(long id) {
        return (T) members.owner[members.slot(id)];
    }

    /** Keeps the game's own object with a member. */
    public Crowd<T> setOwner(long id, @Nullable T owner) {
        members.setOwner(members.slot(id), owner);
        return this;
    }

    public long tag(long id) {
        return members.tag[members.slot(id)];
    }

    /** Keeps a number of the game's own with a member, such as its entity. It starts as 0. */
    public Crowd<T> setTag(long id, long tag) {
        members.tag[members.slot(id)] = tag;
        return this;
    }

    /** Returns the velocity that a member wants, whether or not something is in its way. */
    public float velocityX(long id) {
        return members.velocityX[members.slot(id)];
    }

    public float velocityY(long id) {
        return members.velocityY[members.slot(id)];
    }

    /** Sets the velocity that a member wants, in pixels a second. It waits behind those in its way. */
    public Crowd<T> setVelocity(long id, float x, float y) {
        int slot = members.slot(id);
        Members.speed("the velocity's y", y);
        members.velocityX[slot] = Members.speed("the velocity's x", x);
        members.velocityY[slot] = y;
        return this;
    }

    /** Heads a member straight for a point. A negative speed flees. */
    public Crowd<T> steer(long id, float x, float y, float speed) {
        head(members.slot(id), Require.coordinate("x", x), Require.coordinate("y", y), speed);
        return this;
    }

    /** Heads a member round the walls to a field's nearest goal, or stops it if the field has none. */
    public Crowd<T> steer(long id, FlowField field, float speed) {
        int slot = members.slot(id);
        field.aimFrom(members.x[slot], members.y[slot]);
        head(slot, field.aimX, field.aimY, speed);
        return this;
    }

    private void head(int slot, float x, float y, float speed) {
        Members.speed("speed", speed);
        float dx = x - members.x[slot];
        float dy = y - members.y[slot];
        // Within a pixel of the point it slows, so that it comes to rest there.
        float squared = dx * dx + dy * dy;
        float scale = squared > 1 ? speed / (float) Math.sqrt(squared) : speed;
        members.velocityX[slot] = Members.limited(dx * scale);
        members.velocityY[slot] = Members.limited(dy * scale);
    }

    /** Knocks a member back. The velocity adds to its own, pushes through others, and fades after an eighth of it in pixels. */
    public Crowd<T> shove(long id, float velocityX, float velocityY) {
        int slot = members.slot(id);
        Members.speed("the shove's x", velocityX);
        Members.speed("the shove's y", velocityY);
        members.shoveX[slot] = Members.limited(members.shoveX[slot] + velocityX);
        members.shoveY[slot] = Members.limited(members.shoveY[slot] + velocityY);
        return this;
    }

    /** Returns the member on one of these layers whose centre is nearest to a point and within range, or {@link #NONE}. */
    public long nearest(float x, float y, float range, int layers) {
        Require.coordinate("x", x);
        Require.coordinate("y", y);
        int slot = neighbours.nearest(x, y, Require.within("range", range, 0, Float.POSITIVE_INFINITY), layers);
        return slot < 0 ? NONE : members.id(slot);
    }

    /** Moves every member, by up to a second. */
    public void step(float seconds) {
        Require.within("seconds", seconds, 0, 1);
        separation.measure();
        if (tiles != null)
            walls.use(tiles.cells, tiles.stateRevision(), tiles.cellX(0), tiles.cellY(0), members.capacity());
        Members all = members;
        for (int slot = 0; slot < all.end; slot++) {
            if (!all.isLive(slot)) continue;
            float free = separation.freedom(slot) * seconds;
            float dx = all.velocityX[slot] * free + separation.pushX(slot);
            float dy = all.velocityY[slot] * free + separation.pushY(slot);
            if (separation.isCrushed(slot)) burstOut(slot);
            if (all.shoveX[slot] != 0 || all.shoveY[slot] != 0) {
                dx += all.shoveX[slot] * seconds;
                dy += all.shoveY[slot] * seconds;
                fadeShove(slot, seconds);
            }
            if (tiles == null) {
                all.x[slot] = inWorld(all.x[slot] + dx);
                all.y[slot] = inWorld(all.y[slot] + dy);
            } else {
                walls.move(slot, all.x[slot], all.y[slot], all.radius[slot], dx, dy);
                all.x[slot] = inWorld(walls.x);
                all.y[slot] = inWorld(walls.y);
            }
        }
        neighbours.forget();
        drawn.follow();
    }

    /** Pushes alone would take many seconds to spread a heap, so one that is deep in others gathers speed. */
    private void burstOut(int slot) {
        members.shoveX[slot] = Members.limited(members.shoveX[slot] + separation.pushX(slot) * BURST);
        members.shoveY[slot] = Members.limited(members.shoveY[slot] + separation.pushY(slot) * BURST);
    }

    private void fadeShove(int slot, float seconds) {
        float kept = Math.max(0, 1 - SHOVE_DRAG * seconds);
        float x = members.shoveX[slot] * kept;
        float y = members.shoveY[slot] * kept;
        boolean spent = x * x + y * y < SLOWEST_SHOVE * SLOWEST_SHOVE;
        members.shoveX[slot] = spent ? 0 : x;
        members.shoveY[slot] = spent ? 0 : y;
    }

    private static float inWorld(float value) {
        return Math.abs(value) <= World.MAX_COORDINATE ? value : Math.copySign(World.MAX_COORDINATE, value);
    }

    /** Called by the debug overlay. */
    @Override
    public void outline(Pen pen) {
        drawn.outline(pen);
    }

    /** Called by the engine. */
    @Override
    public void writeState(StateWriter out) {
        out.writeObject("walls", tiles);
        members.write(out);
    }

    /** Called by the engine. */
    @Override
    public void readState(StateReader in, int version) {
        tiles = in.readNullable(TileGrid.class);
        members.read(in);
        neighbours.forget();
        drawn.follow();
    }
}
