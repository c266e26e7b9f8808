package dev.tickwork.physics;

/**
 * The short path for the commonest case: a body in flight that only static things can block, with none of them near. It
 * is moved in one go, by the very sums that {@link Mover} would do, so which path a body takes never shows in a result.
 * Nothing that moves can meet such a body, so its proxy is left behind until {@link Space#catchUp} is called.
 */
final class Glider {
    private final World world;
    private final Space space;
    private double seconds;
    private double gravityX;
    private double gravityY;
    private int movingLayers;

    Glider(World world, Space space) {
        this.world = world;
        this.space = space;
    }

    void begin(double seconds, double gravityX, double gravityY) {
        this.seconds = seconds;
        this.gravityX = gravityX;
        this.gravityY = gravityY;
        movingLayers = space.dynamicLayers;
        for (int i = 0; i < space.kinematics.size; i++) movingLayers |= space.kinematics.items[i].layer;
    }

    /** Steps the movers from this turn on until one needs the long path, and returns that one's turn. */
    int glideFrom(int first) {
        Proxy[] proxies = space.movers.items;
        Body[] bodies = space.moverBodies;
        int count = space.movers.size;
        for (int turn = first; turn < count; turn++) {
            if (!glide(proxies[turn], bodies[turn])) return turn;
        }
        return count;
    }

    /** Makes the body's whole step and returns true, or changes nothing and returns false. */
    private boolean glide(Proxy proxy, Body body) {
        if ((body.mask & movingLayers) != 0 || body.ground != null || body.crushed) return false;
        if (body.kind != Body.Kind.DYNAMIC || body.world != world || body.proxy != proxy || !body.isAtPosition()) {
            return false;
        }
        double velocityX = body.velocityX;
        double velocityY = body.velocityY;
        double pullX = body.accelerationX + gravityX * body.gravityScale;
        double pullY = body.accelerationY + gravityY * body.gravityScale;
        double endX = velocityX + pullX * seconds;
        double endY = velocityY + pullY * seconds;
        double squared = velocityX * velocityX + velocityY * velocityY;
        double limit = (double) body.maxSpeed * body.maxSpeed;
        if (squared == 0 || squared > limit || endX * endX + endY * endY > limit || body.settled) return false;
        double dx = (velocityX + 0.0 + pullX * seconds * 0.5) * seconds;
        double dy = (velocityY + 0.0 + pullY * seconds * 0.5) * seconds;
        double x = body.x + dx;
        double y = body.y + dy;
        if (Math.abs(x) > World.MAX_COORDINATE || Math.abs(y) > World.MAX_COORDINATE) return false;
        // The middle of the move and half its extent, which needs no branch on the direction.
        double halfWidth = (body.width + Math.abs(dx)) * 0.5 + Probe.BAND;
        double halfHeight = (body.height + Math.abs(dy)) * 0.5 + Probe.BAND;
        double middleX = body.x + (body.width + dx) * 0.5;
        double middleY = body.y + (body.height + dy) * 0.5;
        if (!isClear(middleX - halfWidth, middleY - halfHeight, middleX + halfWidth, middleY + halfHeight))
            return false;

        body.velocityX = Response.settle(endX);
        body.velocityY = Response.settle(endY);
        body.place(x, y);
        proxy.asleep = false;
        proxy.skipped = false;
        return true;
    }

    private boolean isClear(double left, double top, double right, double bottom) {
        BroadPhase index = space.solidIndex;
        // One solid is nearly always a level's tile grid, and looking that up would cost as much as the rest.
        if (index.size == 1) return isClearOf(space.get(index.members[0]), left, top, right, bottom);
        for (int i = Space.search(index, left, top, right - left, bottom - top, 0, 0) - 1; i >= 0; i--) {
            if (!isClearOf(space.get(index.found[i]), left, top, right, bottom)) return false;
        }
        return true;
    }

    private static boolean isClearOf(Proxy solid, double left, double top, double right, double bottom) {
        TileGrid tiles = solid.tiles;
        if (tiles != null) return tiles.isClear(left - solid.x, top - solid.y, right - solid.x, bottom - solid.y);
        return right < solid.x || left > solid.x + solid.width || bottom < solid.y || top > solid.y + solid.height;
    }
}
