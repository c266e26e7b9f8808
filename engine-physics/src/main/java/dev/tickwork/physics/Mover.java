package dev.tickwork.physics;

/**
 * Moves one dynamic body through a step, from hit to hit in the order of time, while the others hold still. Since it
 * only ever advances to the next hit, it cannot pass through anything or end inside it.
 */
final class Mover {
    /** Past this many hits in a step, a body waits out the rest of it. */
    private static final int MAX_HITS = 512;

    /** The same for one that lies inside a throng, where each look is dear and nearly every move ends at once. */
    private static final int MAX_HITS_IN_THRONG = 2;

    /** Two surfaces met in turn this often, with no headway, are a wedge. Bounces get longer to find a way out. */
    private static final int MAX_STALLS = 4;

    private static final int MAX_BOUNCING_STALLS = 64;
    /** Facing walls with less play than this, in px, guide a body instead of rattling it. */
    private static final double SNUG = 0.125;

    /** How many bodies in a row can be asked to get out of the way first. */
    private static final int MAX_DEPTH = 64;

    /** Just over the tangent of the steepest ground. */
    private static final double STEEPEST = 1.75;

    private final Space space;
    private final Caster caster;
    private final Ledger ledger;
    private final Response response;
    private final Trails trails;
    private final Escape escape;
    double seconds;

    Mover(Space space, Caster caster, Ledger ledger, Response response, Trails trails) {
        this.space = space;
        this.caster = caster;
        this.ledger = ledger;
        this.response = response;
        this.trails = trails;
        escape = new Escape(space, caster, ledger);
    }

    void move(Proxy mover, int depth) {
        mover.started = true;
        if (mover.asleep) {
            mover.skipped = true;
            return;
        }
        cast(mover, seconds);
        if (caster.hitCount == 0 && caster.overlapCount == 0) advance(mover, 1, seconds);
        else moveAmongObstacles(mover, depth);
        if (mover.body.walker) keepToGround(mover);
        if (!(Math.abs(mover.x) <= World.MAX_COORDINATE && Math.abs(mover.y) <= World.MAX_COORDINATE)) {
            keepInRange(mover);
        }
        space.moved(mover);
    }

    /** Stops a body at the edge of the usable range. */
    static void keepInRange(Proxy mover) {
        if (Math.abs(mover.x) > World.MAX_COORDINATE) {
            mover.x = Math.copySign(World.MAX_COORDINATE, mover.x);
            mover.velocityX = 0;
        }
        if (Math.abs(mover.y) > World.MAX_COORDINATE) {
            mover.y = Math.copySign(World.MAX_COORDINATE, mover.y);
            mover.velocityY = 0;
        }
    }

    private void moveAmongObstacles(Proxy mover, int depth) {
        if (caster.overlapCount > 0) {
            escape.free(mover);
            trails.mark(mover, 0);
            cast(mover, seconds);
        }
        int maxHits = isInThrong() ? MAX_HITS_IN_THRONG : MAX_HITS;
        double left = seconds;
        double lastNormalX = 0;
        double lastNormalY = 0;
        int stalls = 0;
        int bouncingStalls = 0;
        boolean wedgeMoves = false;
        for (int hits = 0; hits < maxHits; hits++) {
            if (hits > 0) cast(mover, left);
            Impact hit = caster.first();
            if (hit == null) {
                advance(mover, 1, left);
                return;
            }
            Proxy other = hit.other;
            double normalX = hit.normalX;
            double normalY = hit.normalY;
            if (depth < MAX_DEPTH && goesFirst(other, mover, normalX, normalY)) {
                space.moved(mover);
                move(other, depth + 1);
                continue;
            }
            double approach = -(caster.probe.dx * normalX + caster.probe.dy * normalY) * hit.time;
            if (hit.time > 0) {
                advance(mover, hit.time, left);
                left -= left * hit.time;
                trails.mark(mover, 1 - left / seconds);
                stalls = 0;
                bouncingStalls = 0;
                wedgeMoves = false;
            }
            ledger.recordHits(mover, caster, hit);
            boolean snug = approach < SNUG && normalX * lastNormalX + normalY * lastNormalY < -1 + Probe.TIE;
            if (snug && mover.velocityX * normalX + mover.velocityY * normalY < 0 && !other.isDynamic) {
                Response.hold(mover, normalX, normalY);
                bouncingStalls++;
            } else if (response.apply(mover, other, normalX, normalY, left)) {
                bouncingStalls++;
            } else {
                stalls++;
                wedgeMoves |= !other.isStatic && (other.velocityX != 0 || other.velocityY != 0);
            }
            if (stalls > MAX_STALLS || bouncingStalls > MAX_BOUNCING_STALLS) {
                if (bouncingStalls == 0 && !wedgeMoves) {
                    mover.velocityX = 0;
                    mover.velocityY = 0;
                }
                return;
            }
            lastNormalX = normalX;
            lastNormalY = normalY;
        }
    }

    private boolean isInThrong() {
        int others = 0;
        for (int i = 0; i < caster.overlapCount; i++) others += caster.overlaps[i].other.isDynamic ? 1 : 0;
        return others > Escape.THRONG;
    }

    // A body underneath, or one heading the same way, moves first. Then stacks and queues travel as one.
    private boolean goesFirst(Proxy other, Proxy mover, double normalX, double normalY) {
        return other.isDynamic
                && !other.started
                && !other.asleep
                && (response.supports(mover, normalX, normalY) || other.paceAlong(normalX, normalY, seconds) < 0);
    }

    private void cast(Proxy mover, double left) {
        caster.cast(mover, mover.x, mover.y, mover.paceX(left) * left, mover.paceY(left) * left, null);
    }

    /** Makes a share of the move that was just cast. Moving at the mean velocity traces a fall's parabola exactly. */
    private void advance(Proxy mover, double share, double left) {
        mover.x += caster.probe.dx * share;
        mover.y += caster.probe.dy * share;
        mover.velocityX += mover.accelerationX * left * share;
        mover.velocityY += mover.accelerationY * left * share;
    }

    /** Pulls a walker that has not jumped back down onto ground that fell away under it. */
    private void keepToGround(Proxy mover) {
        boolean stood = mover.ground != null || (mover.body.ground != null && mover.body.velocityY >= 0);
        if (!stood || mover.velocityY < 0) return;
        double drop = Math.abs(mover.x - mover.startX) * STEEPEST + Math.max(mover.startY - mover.y, 0) + Probe.BAND;
        // Ground is what is under it now, not what it set off from.
        mover.ground = null;
        caster.cast(mover, mover.x, mover.y, 0, drop, null);
        Impact hit = caster.first();
        if (hit == null || hit.normalY >= -Probe.WALKABLE) return;
        mover.y += drop * hit.time;
        ledger.recordHits(mover, caster, hit);
        mover.ground = hit.other;
        if (!hit.other.isDynamic || hit.other.velocityY <= 0) mover.velocityY = 0;
    }
}
