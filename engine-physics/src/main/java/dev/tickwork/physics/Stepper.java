package dev.tickwork.physics;

/**
 * Runs a step in two halves. {@link #plan} works out everything on proxies: kinematic bodies move and push, riders are
 * carried, dynamic bodies move in the order they were added, and sensors look at the paths. {@link #commit} copies the
 * outcome into the bodies.
 */
final class Stepper {
    private final World world;
    private final Space space;
    private final Ledger ledger;
    private final Caster caster;
    private final Roster roster;
    private final Trails trails;
    private final Response response = new Response();
    private final Mover mover;
    private final Pusher pusher;
    private final Sensing sensing;
    private final Glider glider;
    /** The bodies whose place in the order matters, in that order. */
    private final Proxies turns = new Proxies();

    private final Proxies changedStatics = new Proxies();

    Stepper(World world, Space space, Ledger ledger, Caster caster, Roster roster, Trails trails) {
        this.world = world;
        this.space = space;
        this.ledger = ledger;
        this.caster = caster;
        this.roster = roster;
        this.trails = trails;
        glider = new Glider(world, space, turns, roster);
        mover = new Mover(space, caster, ledger, response, trails);
        pusher = new Pusher(space, caster, ledger, response, trails, roster);
        sensing = new Sensing(space, caster, ledger, trails);
    }

    void reserve(int bodies) {
        turns.reserve(bodies);
        roster.listed.reserve(bodies);
        changedStatics.reserve(bodies);
        sensing.reserve(bodies);
    }

    /** Plans and commits. With no one to read the plan, bodies in free flight need not be part of it. */
    void step(double seconds) {
        plan(seconds, true);
        commit();
    }

    void plan(double seconds) {
        plan(seconds, false);
    }

    private void plan(double seconds, boolean mayGlide) {
        space.tidy();
        loadStatics();
        trails.begin(space.sensors.size > 0);
        glider.begin(seconds, sensing.findSensedLayers(), changedStatics.size > 0);
        roster.open(seconds, world.gravityX(), world.gravityY());
        boolean anyRider = callRoll(mayGlide);
        ledger.open();
        response.begin(seconds, world.gravityX(), world.gravityY());
        mover.seconds = seconds;
        pusher.seconds = seconds;
        if (roster.anyAsleep()) wake();
        pusher.moveKinematics();
        for (int i = 0; anyRider && i < roster.listed.size; i++) pusher.carry(roster.listed.items[i], 0);
        takeTurns();
        roster.close();
        if (trails.enabled) sensing.run();
        ledger.close();
    }

    /** Enlists the bodies that cannot glide, and returns whether any stands on something that may carry it. */
    private boolean callRoll(boolean mayGlide) {
        int count = space.movers.size;
        boolean anyRider = false;
        turns.size = 0;
        turns.reserve(space.movers.items.length);
        roster.listed.reserve(space.movers.items.length);
        for (int i = skipGliders(0, mayGlide); i < count; i = skipGliders(i + 1, mayGlide)) {
            Proxy proxy = space.movers.items[i];
            Body ground = bodyOf(proxy).ground;
            space.catchUp(proxy);
            roster.enlist(proxy);
            turns.add(proxy);
            anyRider |= ground != null && ground.mayCarry();
        }
        space.lagging = turns.size < count;
        return anyRider;
    }

    private int skipGliders(int from, boolean mayGlide) {
        return mayGlide ? glider.glideFrom(from) : from;
    }

    private void takeTurns() {
        for (int i = 0; i < turns.size; i++) {
            Proxy proxy = turns.items[i];
            if (!roster.has(proxy) && (proxy.asleep || glider.glideAmongOthers(proxy))) continue;
            roster.turn = proxy.turn;
            roster.enlist(proxy);
            if (proxy.isDynamic && !proxy.started) mover.move(proxy, 0);
        }
    }

    /** Puts the proxies back where their bodies are, so that queries do not see the plan. */
    void hidePlan() {
        for (int i = 0; i < turns.size; i++) {
            Proxy proxy = turns.items[i];
            proxy.endX = proxy.x;
            proxy.endY = proxy.y;
            place(proxy, proxy.startX, proxy.startY);
        }
    }

    void showPlan() {
        for (int i = 0; i < turns.size; i++) {
            Proxy proxy = turns.items[i];
            place(proxy, proxy.endX, proxy.endY);
        }
    }

    void commit() {
        for (int i = 0; i < changedStatics.size; i++) changedStatics.items[i].body.settled = true;
        roster.commit();
        ledger.commit();
    }

    private void place(Proxy proxy, double x, double y) {
        proxy.x = x;
        proxy.y = y;
        space.moved(proxy);
    }

    private void loadStatics() {
        changedStatics.size = 0;
        changedStatics.reserve(space.statics.items.length);
        for (int i = 0; i < space.statics.size; i++) {
            Proxy proxy = space.statics.items[i];
            if (!bodyOf(proxy).settled) changedStatics.add(proxy);
        }
    }

    private Body bodyOf(Proxy proxy) {
        Body body = proxy.body;
        if (body.world != world || body.proxy != proxy) {
            throw new IllegalStateException(body + " was reset while it was in the world;"
                    + " call world.remove(body) before giving its owner back to a pool");
        }
        body.followPosition();
        return body;
    }

    /** Wakes the settled bodies that something has changed around. */
    private void wake() {
        for (int i = 0; i < changedStatics.size; i++) wakeInside(changedStatics.items[i]);
        for (int i = 0; i < space.kinematics.size; i++) wakeInside(space.kinematics.items[i]);
        // Once each way, so that a stack wakes whole whether it was built from the top or the bottom.
        Touches last = ledger.last;
        boolean woke = false;
        for (int i = 0; i < last.currentCount; i++) woke |= wakeAcross(last.current[i]);
        for (int i = last.currentCount - 1; woke && i >= 0; i--) wakeAcross(last.current[i]);
    }

    private void wakeInside(Proxy solid) {
        if ((solid.mask & ~solid.passThrough & space.dynamicLayers) == 0) return;
        int count = Space.search(space.dynamicIndex, solid.x, solid.y, solid.width, solid.height, 0, 0);
        for (int i = 0; i < count; i++) {
            Proxy sleeper = space.get(space.dynamicIndex.found[i]);
            if (!sleeper.asleep || !caster.blocks(sleeper, solid)) continue;
            caster.probe.setShape(sleeper.x, sleeper.y, sleeper.width, sleeper.height, sleeper.circle);
            caster.begin(0, 0);
            caster.test(solid, solid.x, solid.y);
            if (caster.overlapCount > 0) roster.wake(sleeper);
        }
    }

    private boolean wakeAcross(Touch touch) {
        if (!touch.solid || touch.isStale()) return false;
        Proxy a = Space.of(touch.a);
        Proxy b = Space.of(touch.b);
        if (a.asleep == (b.isStatic ? touch.b.settled : b.asleep)) return false;
        boolean woke = a.asleep || b.isDynamic;
        roster.wake(a);
        roster.wake(b);
        return woke;
    }
}
