package dev.tickwork.physics;

import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.contacts.Manifold;
import dev.tickwork.physics.internal.contacts.ManifoldList;
import dev.tickwork.physics.internal.geometry.NarrowPhase;
import dev.tickwork.physics.internal.solver.CastHit;
import dev.tickwork.physics.internal.solver.ContactPoint;
import dev.tickwork.physics.internal.solver.ContactRecorder;
import dev.tickwork.physics.internal.solver.ShapeCaster;
import org.jspecify.annotations.Nullable;

/** Collects the contacts of the step being planned, and compares them with those of the last. */
final class ContactCache implements ContactRecorder {
    /** The contacts of the last step. */
    ContactChains last;

    ContactChains planned;

    private final Space space;
    private final ManifoldList ignored;
    /** The turns of the movers that have contacts filed under them in this plan. */
    private long[] filed = {};

    private long stamp = 1;
    private boolean chained;

    ContactCache(Space space) {
        this.space = space;
        last = new ContactChains(space.nobody);
        planned = new ContactChains(space.nobody);
        ignored = new ManifoldList(space.nobody);
        ignored.reserve(16);
        ContactPoint.load();
    }

    void reserve(int contacts) {
        last.reserve(contacts);
        planned.reserve(contacts);
        if (filed.length <= contacts >> 6) filed = new long[(contacts >> 6) + 1];
    }

    /** Starts a plan, once the space is tidy. */
    void open() {
        planned.clear();
        int words = (space.moverBodies.length >> 6) + 1;
        if (filed.length < words) filed = new long[words];
    }

    /** Forgets every contact. */
    void reset() {
        last.clear();
        planned.clear();
        ignored.clear();
        unchain();
    }

    /** Lets go of every body, ending any loop over contacts that is under way. A detected step can still be resolved. */
    void forgetAll() {
        boolean pending = planned.pending;
        last.markAllRemoved();
        planned.markAllRemoved();
        reset();
        planned.pending = pending;
    }

    void commit() {
        ContactChains old = last;
        last = planned;
        planned = old;
        last.pending = false;
        unchain();
    }

    /** Returns a body's chain of the last step's contacts, stale ones included. */
    @Nullable
    Contact chainOf(Proxy proxy, boolean ended) {
        if (!chained) {
            chained = true;
            last.chainByBody(stamp);
        }
        return proxy.linkStamp != stamp ? null : ended ? proxy.firstEnded : proxy.firstContact;
    }

    /** Lets go of a body that is leaving the world, and wakes what leant on it. */
    void forget(Proxy proxy) {
        for (Contact contact = chainOf(proxy, false); contact != null; contact = contact.following) {
            Body other = contact.other();
            if (!contact.manifold.isStale() && contact.isSolid() && other.kind == Body.Kind.DYNAMIC) {
                other.settled = false;
                if (other.ground == proxy.body) other.ground = null;
            }
            markRemoved(contact.manifold, proxy.body);
        }
        for (Contact contact = chainOf(proxy, true); contact != null; contact = contact.following) {
            markRemoved(contact.manifold, proxy.body);
        }
        if (planned.pending) {
            for (int i = 0; i < planned.currentCount; i++) markRemoved(planned.current[i], proxy.body);
            for (int i = 0; i < planned.endedCount; i++) markRemoved(planned.ended[i], proxy.body);
        }
    }

    /** Notes the pairs that the game chose to ignore in the detected step, and returns whether there are any. */
    boolean collectIgnored() {
        for (int i = 0; i < planned.currentCount; i++) {
            Manifold manifold = planned.current[i];
            if (!manifold.ignored || manifold.isStale()) continue;
            Manifold copy = ignored.take();
            copy.copy(manifold);
            copy.speed = manifold.speed;
            ignored.list(copy, Contact.Phase.BEGIN);
        }
        return ignored.currentCount > 0;
    }

    @Override
    public boolean isIgnored(Proxy one, Proxy other) {
        for (int i = 0; i < ignored.currentCount; i++) {
            Manifold manifold = ignored.current[i];
            if (manifold.a == one.body ? manifold.b == other.body : manifold.a == other.body && manifold.b == one.body)
                return true;
        }
        return false;
    }

    @Override
    public void recordHits(Proxy mover, ShapeCaster caster, CastHit first) {
        record(mover, first, true);
        for (int i = 0; i < caster.hitCount; i++) {
            CastHit hit = caster.hits[i];
            if (hit.other == first.other || !caster.isTied(hit) || hit.depth <= NarrowPhase.SLOP) continue;
            if (hit.normalX == first.normalX && hit.normalY == first.normalY && isBestOnItsBody(caster, hit)) {
                record(mover, hit, true);
            }
        }
    }

    @Override
    public void record(Proxy mover, CastHit castHit, boolean solid) {
        record(mover, mover.x, mover.y, castHit, castHit.other.x, castHit.other.y, solid);
    }

    @Override
    public void record(Proxy mover, double x, double y, CastHit castHit, double otherX, double otherY, boolean solid) {
        Proxy other = castHit.other;
        boolean leads = mover.leads(other);
        int side = solid && other.tiles != null ? sideOf(castHit.normalX, castHit.normalY) : 0;
        Manifold manifold = leads ? file(mover, other, side) : file(other, mover, side);
        if (manifold == null) return;
        manifold.solid = solid;
        manifold.oneWay = castHit.oneWay || mover.oneWay;
        manifold.normalX = (float) (leads ? castHit.normalX : -castHit.normalX) + 0f;
        manifold.normalY = (float) (leads ? castHit.normalY : -castHit.normalY) + 0f;
        manifold.column = castHit.column;
        manifold.row = castHit.row;
        boolean still = other.isStatic || other.body == mover.body.ground;
        double closingX = (still ? 0 : other.velocityX) - mover.velocityX;
        double closingY = (still ? 0 : other.velocityY) - mover.velocityY;
        double closing = closingX * castHit.normalX + closingY * castHit.normalY;
        manifold.speed = closing > 0 ? (float) closing : 0;
        ContactPoint.locate(manifold, mover, x, y, castHit, otherX, otherY);
    }

    /** Puts the planned contacts in order and gives each its phase. */
    void close() {
        for (int i = 0; i < ignored.currentCount; i++) {
            Manifold passed = ignored.current[i];
            Manifold manifold = file(ProxySync.proxyOf(passed.a), ProxySync.proxyOf(passed.b), passed.side);
            if (manifold == null) continue;
            manifold.copy(passed);
            manifold.speed = passed.speed;
            manifold.solid = false;
        }
        ignored.clear();
        int old = 0;
        for (int word = 0; word << 6 < space.movers.size; word++) {
            for (; filed[word] != 0; filed[word] &= filed[word] - 1) {
                old = list(space.movers.items[word << 6 | Long.numberOfTrailingZeros(filed[word])], old);
            }
        }
        while (old < last.currentCount) notFoundAgain(last.current[old++]);
    }

    /** Lists a mover's contacts, given the first of the last step's that is still to be matched. Returns the next. */
    private int list(Proxy mover, int firstOld) {
        int old = firstOld;
        for (Manifold manifold = mover.found; manifold != null; manifold = manifold.nextFound) {
            int comparison = 1;
            while (old < last.currentCount && (comparison = compare(last.current[old], mover, manifold)) < 0) {
                notFoundAgain(last.current[old++]);
            }
            if (comparison == 0) old++;
            planned.list(manifold, comparison == 0 ? Contact.Phase.STAY : Contact.Phase.BEGIN);
        }
        mover.found = null;
        return old;
    }

    private void notFoundAgain(Manifold old) {
        if (old.removedA && old.removedB) return;
        Manifold manifold = planned.take();
        manifold.copy(old);
        if (old.removedA) {
            manifold.a = old.b;
            manifold.normalX = 0 - old.normalX;
            manifold.normalY = 0 - old.normalY;
        }
        // A removed body may already be living another life in a pool, so it is not kept.
        if (old.isStale()) manifold.b = space.nobody;
        boolean sleeps = !old.isStale() && old.solid && (slept(old.a) || slept(old.b));
        planned.list(manifold, sleeps ? Contact.Phase.STAY : Contact.Phase.END);
    }

    private static boolean slept(Body body) {
        return body.kind == Body.Kind.DYNAMIC && ProxySync.proxyOf(body).skipped;
    }

    private static int compare(Manifold old, Proxy a, Manifold manifold) {
        if (old.isStale()) return -1;
        if (old.a != manifold.a) return Long.compare(ProxySync.proxyOf(old.a).order, a.order);
        return old.b != manifold.b
                ? Long.compare(ProxySync.proxyOf(old.b).order, manifold.orderOfB)
                : old.side - manifold.side;
    }

    /** Returns a new manifold in its place under {@code a}, or null if that place is taken. */
    private @Nullable Manifold file(Proxy a, Proxy b, int side) {
        Manifold before = null;
        Manifold after = a.found;
        while (after != null && (after.orderOfB < b.order || (after.orderOfB == b.order && after.side < side))) {
            before = after;
            after = after.nextFound;
        }
        if (after != null && after.orderOfB == b.order && after.side == side) return null;
        Manifold manifold = planned.take();
        manifold.setBodies(a.body, b.body);
        manifold.orderOfB = b.order;
        manifold.side = side;
        manifold.nextFound = after;
        filed[a.turn >> 6] |= 1L << a.turn;
        if (before == null) a.found = manifold;
        else before.nextFound = manifold;
        return manifold;
    }

    private static boolean isBestOnItsBody(ShapeCaster caster, CastHit hit) {
        for (int i = 0; i < caster.hitCount; i++) {
            CastHit rival = caster.hits[i];
            if (rival.other == hit.other && caster.isTied(rival) && rival.outranks(hit)) return false;
        }
        return true;
    }

    private static int sideOf(double normalX, double normalY) {
        return normalY < -NarrowPhase.WALKABLE ? 0 : normalY > NarrowPhase.WALKABLE ? 1 : normalX < 0 ? 2 : 3;
    }

    private static void markRemoved(Manifold manifold, Body body) {
        if (manifold.a == body) manifold.removedA = true;
        if (manifold.b == body) manifold.removedB = true;
    }

    private void unchain() {
        chained = false;
        stamp++;
    }
}
