package dev.tickwork.physics;

import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.broadphase.BoxIndex;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import dev.tickwork.physics.internal.geometry.OpenCells;
import dev.tickwork.physics.internal.geometry.TileCells;
import org.jspecify.annotations.Nullable;

/**
 * The short path for the commonest case: a body in flight with nothing near. It is moved in one go, by the very sums
 * that {@code DynamicSolver} would do, so which path a body takes never shows in a result.
 *
 * <p>A body that only static things can block glides before all others. Nothing that moves can meet it, so its proxy is
 * left behind until {@link Space#catchUp} is called. If its velocity is steady it also looks ahead, and then coasts
 * through the steps that it found clear. Any other body waits for its turn.
 */
final class FreeFlight {
    /** A power of two. A longer look lasts longer, but its box more often holds a corner that the path misses. */
    private static final int LOOK_AHEAD = 8;

    /** Keeps the rounding that adds up over the steps far below {@link NarrowPhase#BAND}. */
    private static final int MOST_COASTED = 1024;

    private final OpenCells open = new OpenCells();
    private final World world;
    private final Space space;
    private final ProxyList turns;
    private final ActiveBodyList active;
    private double seconds;
    private double gravityX;
    private double gravityY;
    private int movingLayers;
    private int sensedLayers;

    // The step that was last worked out.
    private double dx;
    private double dy;
    private double gainX;
    private double gainY;

    FreeFlight(World world, Space space, ProxyList turns, ActiveBodyList active) {
        this.world = world;
        this.space = space;
        this.turns = turns;
        this.active = active;
    }

    void begin(double seconds, int sensedLayers, boolean staticsChanged) {
        if (staticsChanged || seconds != this.seconds) {
            for (int i = 0; i < space.movers.size; i++) space.moverBodies[i].clearSteps = Body.STEERED;
        }
        this.seconds = seconds;
        this.sensedLayers = sensedLayers;
        gravityX = world.gravityX();
        gravityY = world.gravityY();
        movingLayers = space.dynamicLayers;
        for (int i = 0; i < space.kinematics.size; i++) movingLayers |= space.kinematics.items[i].layer;
    }

    /** Steps or gives a turn to each mover from this one on, until one needs the long path. Returns that one's index. */
    int glideFrom(int first) {
        int count = space.movers.size;
        for (int i = coastFrom(first); i < count; i = coastFrom(i + 1)) {
            if (!glideOrWait(space.movers.items[i], space.moverBodies[i])) return i;
        }
        return count;
    }

    private int coastFrom(int first) {
        Body[] bodies = space.moverBodies;
        int count = space.movers.size;
        for (int i = first; i < count; i++) {
            Body body = bodies[i];
            if (body.clearSteps <= 0
                    || ((body.mask & movingLayers) | (body.layer & sensedLayers)) != 0
                    || !body.isAtPosition()) {
                return i;
            }
            body.clearSteps--;
            body.place(body.x + body.velocityX * seconds, body.y + body.velocityY * seconds);
        }
        return count;
    }

    private boolean glideOrWait(Proxy proxy, Body body) {
        boolean steady = body.clearSteps == 0;
        body.clearSteps = 0;
        if (!isPlain(proxy, body)) return false;
        if (body.settled) return letSleep(proxy, body.ground);
        if (body.ground != null || body.jammed) return false;
        proxy.asleep = false;
        proxy.skipped = false;
        if ((body.mask & movingLayers) == 0) {
            if (!workOutStep(body) || !isClear(body, 1)) return false;
            if (steady && gainX == 0 && gainY == 0) body.clearSteps = countClearSteps(body) - 1;
            takeStep(body);
            return true;
        }
        if (body.oneWay) return false; // What lands on it asks where it started from.
        if (space.lagging) ProxySync.catchUp(space, proxy);
        turns.add(proxy);
        return true;
    }

    /** Leaves a body at rest out of the plan until something wakes it, unless its ground may carry it off. */
    private boolean letSleep(Proxy proxy, @Nullable Body ground) {
        if (ground != null && ground.mayCarry()) return false;
        active.noteAsleep(proxy);
        turns.add(proxy);
        return true;
    }

    /** Steps a body whose turn has come and that nothing has met so far, or changes nothing and returns false. */
    boolean glideAmongOthers(Proxy proxy) {
        Body body = proxy.body;
        if (!workOutStep(body) || !isClear(body, 1) || !space.isAlone(proxy, dx, dy)) return false;
        takeStep(body);
        proxy.x = body.x;
        proxy.y = body.y;
        proxy.startX = body.x;
        proxy.startY = body.y;
        space.moved(proxy);
        return true;
    }

    private boolean isPlain(Proxy proxy, Body body) {
        return ((body.layer & sensedLayers) | body.passThrough) == 0
                && !body.crushed
                && body.kind == Body.Kind.DYNAMIC
                && body.world == world
                && body.proxy == proxy
                && body.isAtPosition();
    }

    /** Returns false if the step is no plain one: the body starts or stops, or its velocity is limited or rounded. */
    private boolean workOutStep(Body body) {
        gainX = (body.accelerationX + gravityX * body.gravityScale) * seconds;
        gainY = (body.accelerationY + gravityY * body.gravityScale) * seconds;
        dx = (body.velocityX + 0.0 + gainX * 0.5) * seconds;
        dy = (body.velocityY + 0.0 + gainY * 0.5) * seconds;
        double endX = body.velocityX + gainX;
        double endY = body.velocityY + gainY;
        return isFree(body, body.velocityX, body.velocityY)
                && isFree(body, endX, endY)
                && !isRounded(endX)
                && !isRounded(endY);
    }

    private static boolean isFree(Body body, double velocityX, double velocityY) {
        double squared = velocityX * velocityX + velocityY * velocityY;
        return squared != 0 && squared <= (double) body.maxSpeed * body.maxSpeed;
    }

    private static boolean isRounded(double velocity) {
        return Math.abs(velocity) < NarrowPhase.TIE && velocity != 0;
    }

    private void takeStep(Body body) {
        // Adding zero turns -0 into 0, as the long path does.
        body.velocityX = body.velocityX + gainX + 0.0;
        body.velocityY = body.velocityY + gainY + 0.0;
        body.place(body.x + dx, body.y + dy);
    }

    private int countClearSteps(Body body) {
        if (space.solidIndex.size == 1) {
            int steps = countStepsInOpenCells(body, space.get(space.solidIndex.members[0]));
            if (steps > 0) return steps;
        }
        int clear = 1;
        for (int more = LOOK_AHEAD; more > 0; more >>= 1) clear += isClear(body, clear + more) ? more : 0;
        return clear;
    }

    /** Is quicker than trying numbers of steps. Returns 0 unless the solid is a grid and the body is inside it. */
    private int countStepsInOpenCells(Body body, Proxy solid) {
        double left = body.x - solid.x - NarrowPhase.BAND;
        double top = body.y - solid.y - NarrowPhase.BAND;
        double right = left + body.width + 2 * NarrowPhase.BAND;
        double bottom = top + body.height + 2 * NarrowPhase.BAND;
        TileCells tiles = solid.tiles;
        if (tiles == null
                || !open.cover(
                        tiles,
                        left + Space.backward(dx),
                        top + Space.backward(dy),
                        right + Space.forward(dx),
                        bottom + Space.forward(dy))) {
            return 0;
        }
        if (dx < 0) open.growLeft();
        else open.growRight();
        if (dy < 0) open.growUp();
        else open.growDown();
        double across = (dx < 0 ? left - open.left() : open.right() - right) / (Math.abs(dx) + NarrowPhase.STILL);
        double down = (dy < 0 ? top - open.top() : open.bottom() - bottom) / (Math.abs(dy) + NarrowPhase.STILL);
        int steps = (int) Math.min(Math.min(across, down), MOST_COASTED);
        return staysInRange(body, dx * steps, dy * steps) ? steps : 0;
    }

    private static boolean staysInRange(Body body, double moveX, double moveY) {
        return Math.abs(body.x + moveX) <= World.MAX_COORDINATE - 1
                && Math.abs(body.y + moveY) <= World.MAX_COORDINATE - 1;
    }

    /** Returns true only if so many steps like this one stay in range, and away from all that is not dynamic. */
    private boolean isClear(Body body, int steps) {
        double moveX = dx * steps;
        double moveY = dy * steps;
        if (!staysInRange(body, moveX, moveY)) return false;
        double left = body.x + Space.backward(moveX) - NarrowPhase.BAND;
        double top = body.y + Space.backward(moveY) - NarrowPhase.BAND;
        double right = body.x + body.width + Space.forward(moveX) + NarrowPhase.BAND;
        double bottom = body.y + body.height + Space.forward(moveY) + NarrowPhase.BAND;
        BoxIndex index = space.solidIndex;
        // One solid is nearly always a level's tile grid, and looking that up would cost as much as the rest.
        if (index.size == 1) return isClearOf(space.get(index.members[0]), left, top, right, bottom);
        for (int i = Space.search(index, left, top, right - left, bottom - top, 0, 0) - 1; i >= 0; i--) {
            if (!isClearOf(space.get(index.found[i]), left, top, right, bottom)) return false;
        }
        return true;
    }

    private static boolean isClearOf(Proxy solid, double left, double top, double right, double bottom) {
        TileCells tiles = solid.tiles;
        if (tiles != null) return tiles.isClear(left - solid.x, top - solid.y, right - solid.x, bottom - solid.y);
        return right < solid.x || left > solid.x + solid.width || bottom < solid.y || top > solid.y + solid.height;
    }
}
