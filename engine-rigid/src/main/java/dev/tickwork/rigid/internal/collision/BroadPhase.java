package dev.tickwork.rigid.internal.collision;

import dev.tickwork.rigid.internal.geometry.Bounds;
import dev.tickwork.rigid.internal.geometry.Checks;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.Proxy;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a {@link Pair} for every two pieces that may meet and whose fat boxes overlap. It is only a cache: it may hold
 * more pairs than are needed, and which ones depends on its history.
 */
public final class BroadPhase implements Body.Attachment {
    /** A fat box's room on every side, in units of its body. */
    private static final float ROOM = 0.05f;

    /** A fat box reaches this many steps ahead. */
    private static final float LOOK_AHEAD = 2.5f;

    /** Before one search makes this many pairs, the limits are checked. */
    private static final int MANY_PAIRS = Checks.MAX_BODY_PAIRS / 2;

    /** A body with this many pairs gets its new ones in order, since searching its list for each would be quadratic. */
    private static final int LONG_LIST = 32;

    private final BoxTree tree = new BoxTree();
    private final Bag<Proxy> moved = new Bag<>();
    private final Bag<Pair> spare = new Bag<>();
    private final Bag<Pair> waiting = new Bag<>();

    /** The pair last looked for, from which the search for a later one can start. */
    private @Nullable Pair recent;

    private final Bounds before = new Bounds();
    private int sensorPairs;
    private int pairs;

    /** A float's bits grow about as its logarithm, and their sum is exact in any order. */
    private long unitBits;

    private int dynamicBodies;

    /** How many bodies own more pairs than the limit, needless ones included. */
    private int crowdedBodies;

    /** Whether a pool has reset a body or joint that is still here. */
    public boolean orphaned;

    @Override
    public void orphan() {
        orphaned = true;
    }

    public void reserve(int pieces, int pairCount, Proxy any) {
        tree.reserve(2 * pieces);
        moved.reserve(2 * pieces);
        waiting.reserve(pairCount);
        spare.reserve(pairCount);
        while (pairs + spare.size() < pairCount) spare.add(new Pair(any, any));
    }

    public void attach(Body body) {
        if (body.attachment != null) body.attachment.detach(body);
        body.attachment = this;
        body.attachedSlot = body.slot;
        body.stale = false;
        body.attachedUnit = Float.floatToIntBits(body.unit);
        countUnit(body, 1);
        body.makeProxies();
        for (Proxy proxy : body.proxies) proxy.paired.clear();
        refit(body);
    }

    @Override
    public void detach(Body body) {
        for (Pair pair = Pair.first(body); pair != null; pair = Pair.first(body)) remove(pair);
        for (Proxy proxy : body.proxies) tree.remove(proxy);
        body.attachment = null;
        body.revision++;
        countUnit(body, -1);
    }

    private void countUnit(Body body, int sign) {
        if (body.attachedUnit == 0) return;
        unitBits += (long) sign * body.attachedUnit;
        dynamicBodies += sign;
    }

    /** Returns about the geometric mean of the dynamic bodies' units. It follows from state alone. */
    public float usualUnit() {
        return dynamicBodies == 0 ? Float.MAX_VALUE : Float.intBitsToFloat((int) (unitBits / dynamicBodies));
    }

    /** Follows a body that was put somewhere. */
    public void refit(Body body) {
        for (Proxy proxy : body.proxies) {
            proxy.follow();
            proxy.swept.set(proxy.tight);
            enclose(proxy, 0, 0);
        }
    }

    /** Follows a body that the solver moved, or that was then stopped short. */
    public void sweep(Body body, boolean again) {
        float turn = (float) (body.angle - body.startAngle);
        // A corner's arc strays this far from its chord.
        float bulge = body.reach * Math.min(2, turn * turn / 7);
        for (Proxy proxy : body.proxies) {
            before.set(again ? proxy.swept : proxy.tight);
            proxy.follow();
            proxy.swept.set(proxy.tight);
            proxy.swept.include(before);
            proxy.swept.grow(bulge);
            enclose(
                    proxy,
                    0.5f * (proxy.tight.left + proxy.tight.right - before.left - before.right),
                    0.5f * (proxy.tight.top + proxy.tight.bottom - before.top - before.bottom));
        }
    }

    private void enclose(Proxy proxy, float dx, float dy) {
        Bounds fat = proxy.fat;
        // A box that a fast move left far too large would go on making needless pairs.
        if (proxy.leaf >= 0 && fat.contains(proxy.swept) && fat.halfPerimeter() <= 4 * proxy.swept.halfPerimeter())
            return;
        fat.set(proxy.swept);
        fat.grow(ROOM * proxy.body.unit);
        fat.extend(LOOK_AHEAD * dx, LOOK_AHEAD * dy);
        if (proxy.leaf >= 0) tree.move(proxy);
        else tree.insert(proxy);
        proxy.moved = true;
        moved.add(proxy);
    }

    /**
     * Makes the pairs of the pieces whose fat boxes have changed, and throws if the world is past its limits.
     *
     * @param alongPaths whether the solver has moved the bodies, so that their paths count toward the limits
     */
    public void findPairs(Bag<Body> bodies, boolean alongPaths) {
        int had = pairs;
        boolean checked = false;
        for (int i = 0; i < moved.size(); i++) {
            Proxy proxy = moved.get(i);
            if (proxy.leaf < 0 || proxy.body.attachment != this) continue;
            int count = tree.query(proxy.fat, 0, 0);
            if (!checked && pairs - had + waiting.size() + count > MANY_PAIRS) {
                linkWaiting();
                checkLimits(bodies, alongPaths);
                checked = true;
                count = tree.query(proxy.fat, 0, 0);
            }
            proxy.moved = false;
            for (int j = 0; j < count; j++) {
                Proxy other = tree.found(j);
                // One that still waits will find this one in its turn, and two that overlapped before have their pair.
                if (!other.moved && !proxy.paired.overlaps(other.paired) && mayMeet(proxy, other)) meet(proxy, other);
            }
        }
        linkWaiting();
        for (int i = 0; i < moved.size(); i++) {
            Proxy proxy = moved.get(i);
            if (proxy.body.attachment == this) proxy.paired.set(proxy.fat);
        }
        moved.clear();
        if (!checked && (crowdedBodies > 0 || pairs > Checks.MAX_WORLD_PAIRS)) checkLimits(bodies, alongPaths);
    }

    /**
     * Counts by exact boxes, so the verdict follows from state alone. Every pair that it counts is also cached, so a
     * cache within the limits needs no count.
     */
    private void checkLimits(Bag<Body> bodies, boolean alongPaths) {
        int total = 0;
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            int own = 0;
            for (Proxy proxy : body.proxies) {
                own += countOwned(proxy, alongPaths);
                if (own > Checks.MAX_BODY_PAIRS) throw crowded(body.handle.toString(), Checks.MAX_BODY_PAIRS);
            }
            total += own;
            if (total > Checks.MAX_WORLD_PAIRS) throw crowded("the world", Checks.MAX_WORLD_PAIRS);
        }
    }

    private int countOwned(Proxy proxy, boolean alongPaths) {
        if (proxy.body.kind == Body.STATIC) return 0;
        Bounds box = alongPaths ? proxy.path() : proxy.tight;
        int owned = 0;
        for (int i = 0, count = tree.query(proxy.fat, 0, 0); i < count; i++) {
            Proxy other = tree.found(i);
            if (isOrdered(other, proxy)
                    && mayMeet(other, proxy)
                    && box.overlaps(alongPaths ? other.path() : other.tight)) owned++;
        }
        return owned;
    }

    private static IllegalStateException crowded(String where, int limit) {
        return new IllegalStateException("More than " + limit + " pairs of pieces overlap in " + where
                + "; spread the bodies out, give them fewer shapes, or keep them apart with layers");
    }

    /** Returns whether the second piece's body is the one to own their pair. */
    private static boolean isOrdered(Proxy p, Proxy q) {
        return p.body.kind != q.body.kind ? p.body.kind < q.body.kind : p.body.slot < q.body.slot;
    }

    public static boolean mayMeet(Proxy p, Proxy q) {
        Body a = p.body;
        Body b = q.body;
        if (a == b || (a.layer & b.mask) == 0 || (b.layer & a.mask) == 0) return false;
        if (a.isDynamic() || b.isDynamic()) return true;
        return (a.kind == Body.KINEMATIC || b.kind == Body.KINEMATIC) && (p.isSensor() || q.isSensor());
    }

    private void meet(Proxy p, Proxy q) {
        Body owner = isOrdered(p, q) ? q.body : p.body;
        if (owner.ownedPairs < LONG_LIST) pairOf(p, q);
        else waiting.add(blank(p, q));
    }

    private void linkWaiting() {
        waiting.sort(Pair.ORDER);
        for (int i = 0; i < waiting.size(); i++) link(waiting.get(i));
        waiting.clear();
    }

    /** Finds or makes the pair of two pieces. Asking in {@link Pair#ORDER} is quick however many a body has. */
    public Pair pairOf(Proxy p, Proxy q) {
        return link(blank(p, q));
    }

    private Pair blank(Proxy p, Proxy q) {
        boolean ordered = isOrdered(p, q);
        Pair pair = spare.size() > 0 ? spare.pop() : new Pair(p, q);
        pair.a = ordered ? p : q;
        pair.b = ordered ? q : p;
        pair.key = pair.a.key();
        return pair;
    }

    /** Enters a pair in its bodies' lists, unless they have one like it. Returns the one that they hold. */
    private Pair link(Pair pair) {
        Proxy b = pair.b;
        Pair previous = recent != null && recent.b.body == b.body && recent.precedes(pair) ? recent : null;
        Pair next = previous != null ? previous.nextOwned : b.body.owned;
        for (; next != null && next.precedes(pair); next = next.nextOwned) previous = next;
        if (next != null && next.a == pair.a && next.b == b) {
            spare.add(pair);
            recent = next;
            return next;
        }
        insert(pair, previous, next);
        recent = pair;
        return pair;
    }

    private void insert(Pair pair, @Nullable Pair previous, @Nullable Pair next) {
        Proxy a = pair.a;
        Proxy b = pair.b;
        pair.forget();
        pairs++;
        if (b.body.ownedPairs++ == Checks.MAX_BODY_PAIRS) crowdedBodies++;
        pair.wall = !a.body.isDynamic();
        if (pair.wall) b.body.wallPairs++;
        pair.sensor = a.isSensor() || b.isSensor();
        pair.oneWay = a.isOneWay() || b.isOneWay();
        if (pair.sensor) sensorPairs++;
        pair.nextOwned = next;
        pair.previousOwned = previous;
        if (next != null) next.previousOwned = pair;
        if (previous == null) b.body.owned = pair;
        else previous.nextOwned = pair;
        pair.previousGuest = null;
        pair.nextGuest = a.body.guests;
        if (pair.nextGuest != null) pair.nextGuest.previousGuest = pair;
        a.body.guests = pair;
    }

    void remove(Pair pair) {
        Body owner = pair.b.body;
        if (pair.matters()) owner.revision++;
        if (pair == recent) recent = null;
        if (pair.previousOwned == null) owner.owned = pair.nextOwned;
        else pair.previousOwned.nextOwned = pair.nextOwned;
        if (pair.nextOwned != null) pair.nextOwned.previousOwned = pair.previousOwned;
        if (pair.previousGuest == null) pair.a.body.guests = pair.nextGuest;
        else pair.previousGuest.nextGuest = pair.nextGuest;
        if (pair.nextGuest != null) pair.nextGuest.previousGuest = pair.previousGuest;
        if (pair.sensor) sensorPairs--;
        if (pair.wall) owner.wallPairs--;
        if (--owner.ownedPairs == Checks.MAX_BODY_PAIRS) crowdedBodies--;
        pairs--;
        spare.add(pair);
    }

    boolean hasSensorPairs() {
        return sensorPairs > 0;
    }

    /** Lists, in no order, at least those pieces that an area meets as it moves by (dx, dy). */
    public void query(Bounds area, float dx, float dy, Bag<Proxy> into) {
        into.clear();
        for (int i = 0, count = tree.query(area, dx, dy); i < count; i++) into.add(tree.found(i));
    }
}
