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
    private final Roster roster;
    private final Trails trails;
    private final Response response = new Response();
    private final Mover mover;
    private final Pusher pusher;
    private final Sensing sensing;
    private final Glider glider;
    private final Waker waker;
    private final Jams jams;
    private final Corrections corrections;
    /** The bodies whose place in the order matters, in that order. */
    private final Proxies turns = new Proxies();

    private final Proxies changedStatics = new Proxies();

    Stepper(
            World world,
            Space space,
            Ledger ledger,
            Caster caster,
            Roster roster,
            Trails trails,
            Corrections corrections) {
        this.world = world;
        this.space = space;
        this.ledger = ledger;
        this.roster = roster;
        this.trails = trails;
        glider = new Glider(world, space, turns, roster);
        this.corrections = corrections;
        jams = new Jams(space, roster, corrections);
        waker = new Waker(space, caster, ledger, roster, corrections);
        Lips lips = new Lips(new Caster(space, ledger, roster, corrections), response, corrections);
        mover = new Mover(space, caster, ledger, response, trails, lips, jams, corrections);
        pusher = new Pusher(space, caster, ledger, response, trails, roster, lips, corrections);
        sensing = new Sensing(space, caster, ledger, trails);
    }

    void reserve(int bodies) {
        turns.reserve(bodies);
        roster.listed.reserve(bodies);
        changedStatics.reserve(bodies);
        waker.stirred.reserve(bodies);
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
        corrections.beginPlan();
        loadStatics();
        trails.begin(space.sensors.size > 0);
        glider.begin(seconds, sensing.findSensedLayers(), changedStatics.size > 0);
        roster.open(seconds, world.gravityX(), world.gravityY());
        boolean anyRider = callRoll(mayGlide);
        ledger.open();
        response.begin(seconds, world.gravityX(), world.gravityY());
        jams.begin(seconds);
        mover.seconds = seconds;
        pusher.seconds = seconds;
        waker.wakeAround(changedStatics);
        pusher.moveKinematics();
        for (int i = 0; anyRider && i < roster.listed.size; i++) pusher.carry(roster.listed.items[i]);
        takeTurns();
        if (waker.wakeLeftBehind()) takeLateTurns();
        roster.close();
        if (trails.enabled) sensing.run();
        ledger.close();
        jams.settle(ledger.planned);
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
            if (proxy.isDynamic && !proxy.started) mover.move(proxy);
        }
    }

    private void takeLateTurns() {
        roster.turn = space.movers.size;
        for (int i = 0; i < waker.stirred.size; i++) {
            Proxy proxy = waker.stirred.items[i];
            if (!proxy.started) mover.move(proxy);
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
        corrections.commit();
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
}
