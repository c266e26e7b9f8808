package dev.tickwork.physics;

import org.jspecify.annotations.Nullable;

/** Collects the contacts of the step being planned, and compares them with those of the last. */
final class Ledger {
    /** The contacts of the last step. */
    Touches last;

    Touches planned;

    private final Space space;
    private final Touches ignored;
    /** The turns of the movers that have contacts filed under them in this plan. */
    private long[] filed = {};

    private long stamp = 1;
    private boolean chained;

    Ledger(Space space) {
        this.space = space;
        last = new Touches(space.nobody);
        planned = new Touches(space.nobody);
        ignored = new Touches(space.nobody);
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
        Touches old = last;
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
            if (!contact.touch.isStale() && contact.isSolid() && other.kind == Body.Kind.DYNAMIC) {
                other.settled = false;
                if (other.ground == proxy.body) other.ground = null;
            }
            markRemoved(contact.touch, proxy.body);
        }
        for (Contact contact = chainOf(proxy, true); contact != null; contact = contact.following) {
            markRemoved(contact.touch, proxy.body);
        }
        if (planned.pending) {
            for (int i = 0; i < planned.currentCount; i++) markRemoved(planned.current[i], proxy.body);
            for (int i = 0; i < planned.endedCount; i++) markRemoved(planned.ended[i], proxy.body);
        }
    }

    /** Notes the pairs that the game chose to ignore in the detected step, and returns whether there are any. */
    boolean collectIgnored() {
        for (int i = 0; i < planned.currentCount; i++) {
            Touch touch = planned.current[i];
            if (!touch.ignored || touch.isStale()) continue;
            Touch copy = ignored.take();
            copy.copy(touch);
            copy.speed = touch.speed;
            ignored.list(copy, Contact.Phase.BEGIN);
        }
        return ignored.currentCount > 0;
    }

    boolean isIgnored(Proxy one, Proxy other) {
        for (int i = 0; i < ignored.currentCount; i++) {
            Touch touch = ignored.current[i];
            if (touch.a == one.body ? touch.b == other.body : touch.a == other.body && touch.b == one.body) return true;
        }
        return false;
    }

    /** Records every hit of a cast that is as early as {@code first} and faces the same way, for a mover now there. */
    void recordHits(Proxy mover, Caster caster, Impact first) {
        record(mover, first, true);
        for (int i = 0; i < caster.hitCount; i++) {
            Impact hit = caster.hits[i];
            if (hit.other == first.other || !caster.isTied(hit) || hit.depth <= Probe.SLOP) continue;
            if (hit.normalX == first.normalX && hit.normalY == first.normalY && isBestOnItsBody(caster, hit)) {
                record(mover, hit, true);
            }
        }
    }

    /** Records that {@code mover}, where it is now, meets a shape. */
    void record(Proxy mover, Impact impact, boolean solid) {
        record(mover, mover.x, mover.y, impact, impact.other.x, impact.other.y, solid);
    }

    /** Records that two bodies meet while at the given places. Only the first record of a pair counts. */
    void record(Proxy mover, double x, double y, Impact impact, double otherX, double otherY, boolean solid) {
        Proxy other = impact.other;
        boolean leads = mover.leads(other);
        int side = solid && other.tiles != null ? sideOf(impact.normalX, impact.normalY) : 0;
        Touch touch = leads ? file(mover, other, side) : file(other, mover, side);
        if (touch == null) return;
        touch.solid = solid;
        touch.oneWay = impact.oneWay || mover.oneWay;
        touch.normalX = (float) (leads ? impact.normalX : -impact.normalX) + 0f;
        touch.normalY = (float) (leads ? impact.normalY : -impact.normalY) + 0f;
        touch.column = impact.column;
        touch.row = impact.row;
        boolean still = other.isStatic || other.body == mover.body.ground;
        double closingX = (still ? 0 : other.velocityX) - mover.velocityX;
        double closingY = (still ? 0 : other.velocityY) - mover.velocityY;
        double closing = closingX * impact.normalX + closingY * impact.normalY;
        touch.speed = closing > 0 ? (float) closing : 0;
        ContactPoint.locate(touch, mover, x, y, impact, otherX, otherY);
    }

    /** Puts the planned contacts in order and gives each its phase. */
    void close() {
        for (int i = 0; i < ignored.currentCount; i++) {
            Touch passed = ignored.current[i];
            Touch touch = file(Space.of(passed.a), Space.of(passed.b), passed.side);
            if (touch == null) continue;
            touch.copy(passed);
            touch.speed = passed.speed;
            touch.solid = false;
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
        for (Touch touch = mover.found; touch != null; touch = touch.nextFound) {
            int comparison = 1;
            while (old < last.currentCount && (comparison = compare(last.current[old], mover, touch)) < 0) {
                notFoundAgain(last.current[old++]);
            }
            if (comparison == 0) old++;
            planned.list(touch, comparison == 0 ? Contact.Phase.STAY : Contact.Phase.BEGIN);
        }
        mover.found = null;
        return old;
    }

    private void notFoundAgain(Touch old) {
        if (old.removedA && old.removedB) return;
        Touch touch = planned.take();
        touch.copy(old);
        if (old.removedA) {
            touch.a = old.b;
            touch.normalX = 0 - old.normalX;
            touch.normalY = 0 - old.normalY;
        }
        // A removed body may already be living another life in a pool, so it is not kept.
        if (old.isStale()) touch.b = space.nobody;
        boolean sleeps = !old.isStale() && old.solid && (slept(old.a) || slept(old.b));
        planned.list(touch, sleeps ? Contact.Phase.STAY : Contact.Phase.END);
    }

    private static boolean slept(Body body) {
        return body.kind == Body.Kind.DYNAMIC && Space.of(body).skipped;
    }

    private static int compare(Touch old, Proxy a, Touch touch) {
        if (old.isStale()) return -1;
        if (old.a != touch.a) return Long.compare(Space.of(old.a).order, a.order);
        return old.b != touch.b ? Long.compare(Space.of(old.b).order, touch.orderOfB) : old.side - touch.side;
    }

    /** Returns a new touch in its place under {@code a}, or null if that place is taken. */
    private @Nullable Touch file(Proxy a, Proxy b, int side) {
        Touch before = null;
        Touch after = a.found;
        while (after != null && (after.orderOfB < b.order || (after.orderOfB == b.order && after.side < side))) {
            before = after;
            after = after.nextFound;
        }
        if (after != null && after.orderOfB == b.order && after.side == side) return null;
        Touch touch = planned.take();
        touch.setBodies(a.body, b.body);
        touch.orderOfB = b.order;
        touch.side = side;
        touch.nextFound = after;
        filed[a.turn >> 6] |= 1L << a.turn;
        if (before == null) a.found = touch;
        else before.nextFound = touch;
        return touch;
    }

    private static boolean isBestOnItsBody(Caster caster, Impact hit) {
        for (int i = 0; i < caster.hitCount; i++) {
            Impact rival = caster.hits[i];
            if (rival.other == hit.other && caster.isTied(rival) && rival.outranks(hit)) return false;
        }
        return true;
    }

    private static int sideOf(double normalX, double normalY) {
        return normalY < -Probe.WALKABLE ? 0 : normalY > Probe.WALKABLE ? 1 : normalX < 0 ? 2 : 3;
    }

    private static void markRemoved(Touch touch, Body body) {
        if (touch.a == body) touch.removedA = true;
        if (touch.b == body) touch.removedB = true;
    }

    private void unchain() {
        chained = false;
        stamp++;
    }
}
