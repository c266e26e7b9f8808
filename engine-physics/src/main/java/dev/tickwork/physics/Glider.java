package dev.tickwork.physics;

import org.jspecify.annotations.Nullable;

/**
 * The short path for the commonest case: a body in flight with nothing near. It is moved in one go, by the very sums
 * that {@link Mover} would do, so which path a body takes never shows in a result.
 *
 * <p>A body that only static things can block glides before all others. Nothing that moves can meet it, so its proxy is
 * left behind until {@link Space#catchUp} is called. Any other waits for its turn.
 */
final class Glider {
    private final World world;
    private final Space space;
    private final Proxies turns;
    private final Clearings clearings = new Clearings();
    private double seconds;
    private double gravityX;
    private double gravityY;
    private int movingLayers;
    private int sensedLayers;

    Glider(World world, Space space, Proxies turns) {
        this.world = world;
        this.space = space;
        this.turns = turns;
    }

    void reserve(int bodies) {
        clearings.reserve(bodies);
    }

    void begin(double seconds, int sensedLayers) {
        this.seconds = seconds;
        this.sensedLayers = sensedLayers;
        gravityX = world.gravityX();
        gravityY = world.gravityY();
        reserve(space.movers.items.length);
        clearings.begin(space.level == null ? null : space.level.tiles);
        movingLayers = space.dynamicLayers;
        for (int i = 0; i < space.kinematics.size; i++) movingLayers |= space.kinematics.items[i].layer;
    }

    /** Steps or gives a turn to each mover from this one on, until one needs the long path. Returns that one's index. */
    int glideFrom(int first) {
        Proxy[] proxies = space.movers.items;
        Body[] bodies = space.moverBodies;
        int count = space.movers.size;
        for (int i = first; i < count; i++) {
            Proxy proxy = proxies[i];
            Body body = bodies[i];
            if (!isInFlight(proxy, body)) return i;
            if ((body.mask & movingLayers) == 0) {
                if (!glide(i, body, null)) return i;
            } else {
                if (body.oneWay) return i; // What lands on it asks where it started from.
                if (space.lagging) space.catchUp(proxy);
                turns.add(proxy);
            }
        }
        return count;
    }

    /** Is {@link #glide} for a body whose turn has come, and that nothing has met so far. */
    boolean glideAmongOthers(Proxy proxy) {
        Body body = proxy.body;
        if (!glide(proxy.turn, body, proxy)) return false;
        proxy.x = body.x;
        proxy.y = body.y;
        proxy.startX = body.x;
        proxy.startY = body.y;
        space.moved(proxy);
        return true;
    }

    private boolean isInFlight(Proxy proxy, Body body) {
        return ((body.layer & sensedLayers) | body.passThrough) == 0
                && body.ground == null
                && !body.crushed
                && !body.settled
                && body.kind == Body.Kind.DYNAMIC
                && body.world == world
                && body.proxy == proxy
                && body.isAtPosition();
    }

    /**
     * Makes the body's whole step and returns true, or changes nothing and returns false.
     *
     * @param amongOthers its proxy, if other dynamic bodies may be in the way
     */
    private boolean glide(int turn, Body body, @Nullable Proxy amongOthers) {
        double velocityX = body.velocityX;
        double velocityY = body.velocityY;
        double gainX = (body.accelerationX + gravityX * body.gravityScale) * seconds;
        double gainY = (body.accelerationY + gravityY * body.gravityScale) * seconds;
        double endX = velocityX + gainX;
        double endY = velocityY + gainY;
        double squared = velocityX * velocityX + velocityY * velocityY;
        double endSquared = endX * endX + endY * endY;
        double limit = (double) body.maxSpeed * body.maxSpeed;
        if (squared == 0 || endSquared == 0 || squared > limit || endSquared > limit) return false;
        // One that is met later in the step must still have the velocity that is rounded only at its end.
        if (isRounded(endX) || isRounded(endY)) return false;
        double dx = (velocityX + 0.0 + gainX * 0.5) * seconds;
        double dy = (velocityY + 0.0 + gainY * 0.5) * seconds;
        double x = body.x + dx;
        double y = body.y + dy;
        if (Math.abs(x) > World.MAX_COORDINATE || Math.abs(y) > World.MAX_COORDINATE) return false;
        // The middle of the move and half its extent, which needs no branch on the direction.
        double halfWidth = (body.width + Math.abs(dx)) * 0.5 + Probe.BAND;
        double halfHeight = (body.height + Math.abs(dy)) * 0.5 + Probe.BAND;
        double middleX = body.x + (body.width + dx) * 0.5;
        double middleY = body.y + (body.height + dy) * 0.5;
        double left = middleX - halfWidth;
        double top = middleY - halfHeight;
        double right = middleX + halfWidth;
        double bottom = middleY + halfHeight;
        if (!isClear(turn, left, top, right, bottom)) return false;
        if (amongOthers != null && !space.isAlone(amongOthers, left, top, right, bottom)) return false;

        body.velocityX = endX + 0.0;
        body.velocityY = endY + 0.0;
        body.place(x, y);
        return true;
    }

    private static boolean isRounded(double velocity) {
        return Math.abs(velocity) < Probe.TIE && velocity != 0;
    }

    private boolean isClear(int turn, double left, double top, double right, double bottom) {
        BroadPhase index = space.solidIndex;
        // One solid is nearly always a level's tile grid, and looking that up would cost as much as the rest.
        if (index.size == 1) return isClearOf(turn, space.get(index.members[0]), left, top, right, bottom);
        for (int i = Space.search(index, left, top, right - left, bottom - top, 0, 0) - 1; i >= 0; i--) {
            if (!isClearOf(turn, space.get(index.found[i]), left, top, right, bottom)) return false;
        }
        return true;
    }

    private boolean isClearOf(int turn, Proxy solid, double left, double top, double right, double bottom) {
        TileGrid tiles = solid.tiles;
        if (tiles != null)
            return clearings.isClear(turn, tiles, left - solid.x, top - solid.y, right - solid.x, bottom - solid.y);
        return right < solid.x || left > solid.x + solid.width || bottom < solid.y || top > solid.y + solid.height;
    }
}
