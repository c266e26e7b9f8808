package dev.tickwork.physics;

import dev.tickwork.physics.internal.bodies.PathHistory;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.solver.CollisionResponse;
import dev.tickwork.physics.internal.solver.Corrections;
import dev.tickwork.physics.internal.solver.DynamicSolver;
import dev.tickwork.physics.internal.solver.JamDetector;
import dev.tickwork.physics.internal.solver.KinematicSolver;
import dev.tickwork.physics.internal.solver.LipFinder;
import dev.tickwork.physics.internal.solver.SensorSolver;
import dev.tickwork.physics.internal.solver.ShapeCaster;

/**
 * Runs a step in two halves. {@link #plan} works out everything on proxies: kinematic bodies move and push, riders are
 * carried, dynamic bodies move in the order they were added, and sensors look at the paths. {@link #commit} copies the
 * outcome into the bodies.
 */
final class Stepper {
    private final World world;
    private final Space space;
    private final ContactCache contactCache;
    private final ActiveBodyList active;
    private final PathHistory pathHistory;
    private final CollisionResponse response = new CollisionResponse();
    private final DynamicSolver mover;
    private final KinematicSolver pusher;
    private final SensorSolver sensing;
    private final FreeFlight freeFlight;
    private final SleepManager sleepManager;
    private final JamDetector jams;
    private final Corrections corrections;
    /** The bodies whose place in the order matters, in that order. */
    private final ProxyList turns = new ProxyList();

    private final ProxyList changedStatics = new ProxyList();

    Stepper(
            World world,
            Space space,
            ContactCache contactCache,
            ShapeCaster caster,
            ActiveBodyList active,
            PathHistory pathHistory,
            Corrections corrections) {
        this.world = world;
        this.space = space;
        this.contactCache = contactCache;
        this.active = active;
        this.pathHistory = pathHistory;
        freeFlight = new FreeFlight(world, space, turns, active);
        this.corrections = corrections;
        jams = new JamDetector(space, active, corrections);
        sleepManager = new SleepManager(space, caster, contactCache, active, corrections);
        LipFinder lips =
                new LipFinder(new ShapeCaster(space, contactCache, active, corrections), response, corrections);
        mover = new DynamicSolver(space, caster, contactCache, response, pathHistory, lips, jams, corrections);
        pusher = new KinematicSolver(space, caster, contactCache, response, pathHistory, active, lips, corrections);
        sensing = new SensorSolver(space, caster, contactCache, pathHistory);
    }

    void reserve(int bodies) {
        turns.reserve(bodies);
        active.listed().reserve(bodies);
        changedStatics.reserve(bodies);
        sleepManager.stirred.reserve(bodies);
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
        pathHistory.begin(space.sensors.size > 0);
        freeFlight.begin(seconds, sensing.findSensedLayers(), changedStatics.size > 0);
        active.open(seconds, world.gravityX(), world.gravityY());
        boolean anyRider = callRoll(mayGlide);
        contactCache.open();
        response.begin(seconds, world.gravityX(), world.gravityY());
        jams.begin(seconds);
        mover.seconds = seconds;
        pusher.seconds = seconds;
        sleepManager.wakeAround(changedStatics);
        pusher.moveKinematics();
        for (int i = 0; anyRider && i < active.listed().size; i++) pusher.carry(active.listed().items[i]);
        takeTurns();
        if (sleepManager.wakeLeftBehind()) takeLateTurns();
        active.close();
        if (pathHistory.enabled) sensing.run();
        contactCache.close();
        jams.settle(contactCache.planned);
    }

    /** Enlists the bodies that cannot glide, and returns whether any stands on something that may carry it. */
    private boolean callRoll(boolean mayGlide) {
        int count = space.movers.size;
        boolean anyRider = false;
        turns.size = 0;
        turns.reserve(space.movers.items.length);
        active.listed().reserve(space.movers.items.length);
        for (int i = skipGliders(0, mayGlide); i < count; i = skipGliders(i + 1, mayGlide)) {
            Proxy proxy = space.movers.items[i];
            Body ground = bodyOf(proxy).ground;
            ProxySync.catchUp(space, proxy);
            active.enlist(proxy);
            turns.add(proxy);
            anyRider |= ground != null && ground.mayCarry();
        }
        space.lagging = turns.size < count;
        return anyRider;
    }

    private int skipGliders(int from, boolean mayGlide) {
        return mayGlide ? freeFlight.glideFrom(from) : from;
    }

    private void takeTurns() {
        for (int i = 0; i < turns.size; i++) {
            Proxy proxy = turns.items[i];
            if (!active.has(proxy) && (proxy.asleep || freeFlight.glideAmongOthers(proxy))) continue;
            active.turn = proxy.turn;
            active.enlist(proxy);
            if (proxy.isDynamic && !proxy.started) mover.move(proxy);
        }
    }

    private void takeLateTurns() {
        active.turn = space.movers.size;
        for (int i = 0; i < sleepManager.stirred.size; i++) {
            Proxy proxy = sleepManager.stirred.items[i];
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
        active.commit();
        contactCache.commit();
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
