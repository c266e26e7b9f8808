package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.PhysicsCorrection;
import dev.tickwork.physics.World;
import dev.tickwork.physics.internal.bodies.PathHistory;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Moves one dynamic body through a step, from hit to hit in the order of time, while the others hold still. Since it
 * only ever advances to the next hit, it cannot pass through anything or end inside it.
 */
public final class DynamicSolver {
    /** Past this many hits in a step, a body waits out the rest of it. */
    private static final int MAX_HITS = 512;

    /** The same for one that lies inside a throng, where each look is dear and nearly every move ends at once. */
    private static final int MAX_HITS_IN_THRONG = 2;

    /** Two surfaces met in turn this often, with no headway, are a wedge. Bounces get longer to find a way out. */
    private static final int MAX_STALLS = 4;

    private static final int MAX_BOUNCING_STALLS = 64;
    /** Facing walls with less play than this, in px, guide a body instead of rattling it. */
    private static final double SNUG = 0.125;

    /** Without {@link PhysicsCorrection#STACKS}, how many bodies in a row can be asked to move first. */
    private static final int MAX_DEPTH = 64;

    /** Just over the tangent of the steepest ground. */
    private static final double STEEPEST = 1.75;

    /** How far a body has got with its step. It is kept while the body waits for another to move first. */
    private static final class Move {
        Proxy mover;
        int hits;
        int maxHits;
        double left;
        double lastNormalX;
        double lastNormalY;
        int stalls;
        int bouncingStalls;
        boolean wedgeMoves;

        Move(Proxy mover) {
            this.mover = mover;
        }

        void madeHeadway() {
            stalls = 0;
            bouncingStalls = 0;
            wedgeMoves = false;
        }
    }

    private final Space space;
    private final ShapeCaster caster;
    private final ContactRecorder recorder;
    private final CollisionResponse response;
    private final PathHistory pathHistory;
    private final Depenetration depenetration;
    private final LipFinder lips;
    private final JamDetector jams;
    private final Corrections corrections;
    // The bodies that wait, each for the next. A train can be far longer than the call stack is deep.
    private Move[] moves = {};
    private int waiting;
    public double seconds;

    public DynamicSolver(
            Space space,
            ShapeCaster caster,
            ContactRecorder recorder,
            CollisionResponse response,
            PathHistory pathHistory,
            LipFinder lips,
            JamDetector jams,
            Corrections corrections) {
        this.space = space;
        this.caster = caster;
        this.recorder = recorder;
        this.response = response;
        this.pathHistory = pathHistory;
        this.lips = lips;
        this.jams = jams;
        this.corrections = corrections;
        depenetration = new Depenetration(space, caster, recorder);
        growMoves(new Proxy(-1, space.nobody));
    }

    public void move(Proxy mover) {
        waiting = 0;
        Proxy ahead = start(mover);
        while (ahead != null || waiting > 0) ahead = ahead != null ? start(ahead) : proceed(moves[--waiting]);
    }

    /** Begins a body's step. Returns one that it must wait for, or null if it is done. */
    private @Nullable Proxy start(Proxy mover) {
        mover.started = true;
        if (mover.asleep) {
            mover.skipped = true;
            return null;
        }
        cast(mover, seconds);
        if (caster.hitCount == 0 && caster.overlapCount == 0 && !caster.cutsOneWayEdge) {
            advance(mover, 1, seconds);
            finish(mover);
            return null;
        }
        if (caster.overlapCount > 0) {
            depenetration.free(mover);
            pathHistory.mark(mover, 0);
            cast(mover, seconds);
        }
        if (waiting == moves.length) growMoves(mover);
        Move move = moves[waiting];
        move.mover = mover;
        move.hits = 0;
        move.maxHits = isInThrong() ? MAX_HITS_IN_THRONG : MAX_HITS;
        move.left = seconds;
        move.lastNormalX = 0;
        move.lastNormalY = 0;
        move.madeHeadway();
        mover.stuck = jams.isInPlace(mover);
        return proceed(move);
    }

    private void growMoves(Proxy placeholder) {
        int old = moves.length;
        moves = Arrays.copyOf(moves, Math.max(2 * MAX_DEPTH, 2 * old));
        for (int i = old; i < moves.length; i++) moves[i] = new Move(placeholder);
    }

    private void finish(Proxy mover) {
        if (waiting > MAX_DEPTH && mover.hasMoved()) corrections.note(PhysicsCorrection.STACKS);
        if (mover.body.isWalker()) keepToGround(mover);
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

    /** Goes from hit to hit. Returns a body that must move first, or null if the step is done. */
    private @Nullable Proxy proceed(Move move) {
        Proxy mover = move.mover;
        while (move.hits < move.maxHits) {
            if (move.hits++ > 0) cast(mover, move.left);
            CastHit hit = caster.first();
            if (caster.cutsOneWayEdge && boardsOneWay(move, hit)) continue;
            if (hit == null) {
                advance(mover, 1, move.left);
                mover.stuck = mover.stuck && jams.isInPlace(mover);
                break;
            }
            if (goesFirst(hit.other, mover, hit.normalX, hit.normalY)) {
                space.moved(mover);
                waiting++;
                return hit.other;
            }
            if (!climbs(move, hit) && !meet(move, hit)) break;
        }
        finish(mover);
        return null;
    }

    /** Advances to a hit and answers it. Returns false if the body is wedged. */
    private boolean meet(Move move, CastHit hit) {
        Proxy mover = move.mover;
        Proxy other = hit.other;
        double normalX = hit.normalX;
        double normalY = hit.normalY;
        double approach = -(caster.narrowPhase.dx * normalX + caster.narrowPhase.dy * normalY) * hit.time;
        boolean rollsOver = lips.isEdgeUnder(mover, hit, caster.narrowPhase.dx, caster.narrowPhase.dy);
        if (hit.time > 0) {
            advance(mover, hit.time, move.left);
            spend(move, hit.time);
        }
        recorder.recordHits(mover, caster, hit);
        boolean snug =
                approach < SNUG && normalX * move.lastNormalX + normalY * move.lastNormalY < -1 + NarrowPhase.TIE;
        if (rollsOver) {
            corrections.note(PhysicsCorrection.LIPS);
            response.rollOver(mover, hit, lips.upX, lips.upY, move.left);
            move.stalls++;
        } else if (snug && mover.velocityX * normalX + mover.velocityY * normalY < 0 && !other.isDynamic) {
            CollisionResponse.hold(mover, normalX, normalY);
            move.bouncingStalls++;
        } else if (response.apply(mover, other, normalX, normalY, move.left)) {
            move.bouncingStalls++;
        } else {
            move.stalls++;
            move.wedgeMoves |= !other.isStatic && other.hasVelocity();
        }
        if (move.stalls > MAX_STALLS || move.bouncingStalls > MAX_BOUNCING_STALLS) {
            if (move.bouncingStalls == 0 && !move.wedgeMoves) {
                mover.velocityX = 0;
                mover.velocityY = 0;
            }
            jams.noteWedged(mover);
            return false;
        }
        move.lastNormalX = normalX;
        move.lastNormalY = normalY;
        return true;
    }

    /** Climbs onto a one-way shape whose lip would otherwise let a body on the ground slip under its top. */
    private boolean boardsOneWay(Move move, @Nullable CastHit hit) {
        CastHit edge = caster.oneWayEdge;
        return (hit == null || edge.time < hit.time) && move.mover.body.ground() != null && climbs(move, edge);
    }

    /** Takes the body over what it has hit, if that is only a lip. */
    private boolean climbs(Move move, CastHit hit) {
        Proxy mover = move.mover;
        if (!lips.findWayOver(mover, hit, caster.narrowPhase.dx, caster.narrowPhase.dy)) return false;
        corrections.note(PhysicsCorrection.LIPS);
        advance(mover, lips.share, move.left);
        mover.x = lips.x;
        mover.y = lips.y;
        spend(move, lips.share);
        return true;
    }

    private void spend(Move move, double share) {
        move.left -= move.left * share;
        pathHistory.mark(move.mover, 1 - move.left / seconds);
        move.madeHeadway();
        move.mover.stuck = move.mover.stuck && jams.isInPlace(move.mover);
    }

    private boolean isInThrong() {
        int others = 0;
        for (int i = 0; i < caster.overlapCount; i++) others += caster.overlaps[i].other.isDynamic ? 1 : 0;
        return others > Depenetration.THRONG;
    }

    // A body underneath, or one heading the same way, moves first. Then stacks and queues travel as one.
    private boolean goesFirst(Proxy other, Proxy mover, double normalX, double normalY) {
        return other.isDynamic
                && !other.started
                && !other.asleep
                && (waiting < MAX_DEPTH || corrections.applies(PhysicsCorrection.STACKS))
                && (response.supports(mover, normalX, normalY) || other.paceAlong(normalX, normalY, seconds) < 0);
    }

    private void cast(Proxy mover, double left) {
        caster.cast(mover, mover.x, mover.y, mover.paceX(left) * left, mover.paceY(left) * left, null);
    }

    /** Makes a share of the move that was just cast. Moving at the mean velocity traces a fall's parabola exactly. */
    private void advance(Proxy mover, double share, double left) {
        mover.x += caster.narrowPhase.dx * share;
        mover.y += caster.narrowPhase.dy * share;
        mover.velocityX += mover.accelerationX * left * share;
        mover.velocityY += mover.accelerationY * left * share;
    }

    /** Pulls a walker that has not jumped back down onto ground that fell away under it. */
    private void keepToGround(Proxy mover) {
        boolean stood = mover.ground != null || (mover.body.ground() != null && mover.startVelocityY >= 0);
        if (!stood || mover.velocityY < 0) return;
        double drop =
                Math.abs(mover.x - mover.startX) * STEEPEST + Math.max(mover.startY - mover.y, 0) + NarrowPhase.BAND;
        // Ground is what is under it now, not what it set off from.
        mover.ground = null;
        caster.cast(mover, mover.x, mover.y, 0, drop, null);
        CastHit hit = caster.first();
        if (hit != null && hit.normalY < -NarrowPhase.WALKABLE) {
            mover.y += drop * hit.time;
            recorder.recordHits(mover, caster, hit);
        } else {
            Body lost = mover.body.ground();
            hit = lost == null ? null : lips.findGroundBelow(mover, space.proxyOf(lost), mover.x - mover.startX, drop);
            if (hit == null) return;
            corrections.note(PhysicsCorrection.LIPS);
            mover.x = lips.x;
            mover.y = lips.y;
            recorder.record(mover, hit, true);
        }
        mover.ground = hit.other;
        if (!hit.other.isDynamic || hit.other.velocityY <= 0) mover.velocityY = 0;
    }
}
