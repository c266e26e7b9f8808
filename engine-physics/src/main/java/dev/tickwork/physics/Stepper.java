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
    private final Response response = new Response();
    private final Trails trails = new Trails();
    private final Mover mover;
    private final Pusher pusher;
    private final Sensing sensing;
    private final Glider glider;
    /** The bodies in the plan, in order. */
    private final Proxies movers = new Proxies();

    private final Proxies changedStatics = new Proxies();

    Stepper(World world, Space space, Ledger ledger, Caster caster) {
        this.world = world;
        this.space = space;
        this.ledger = ledger;
        this.caster = caster;
        glider = new Glider(world, space);
        mover = new Mover(space, caster, ledger, response, trails);
        pusher = new Pusher(space, caster, ledger, response, trails);
        sensing = new Sensing(space, caster, ledger, trails);
    }

    void reserve(int bodies) {
        movers.reserve(bodies);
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

    private void plan(double seconds, boolean commitsNext) {
        space.tidy();
        loadStatics();
        trails.begin(space.sensors.size > 0);
        glider.begin(seconds, world.gravityX(), world.gravityY());
        boolean mayGlide = commitsNext && !trails.enabled;
        boolean anyAsleep = false;
        boolean anyRider = false;
        movers.size = 0;
        movers.reserve(space.movers.items.length);
        for (int i = skipGliders(0, mayGlide); i < space.movers.size; i = skipGliders(i + 1, mayGlide)) {
            Proxy proxy = space.movers.items[i];
            Body body = bodyOf(proxy);
            space.catchUp(proxy);
            load(proxy, body, seconds);
            movers.add(proxy);
            anyAsleep |= proxy.asleep;
            anyRider |= body.ground != null && (body.ground.kind != Body.Kind.STATIC || body.ground.surfaceSpeed != 0);
        }
        space.lagging = movers.size < space.movers.size;
        ledger.open();
        response.begin(seconds, world.gravityX(), world.gravityY());
        mover.seconds = seconds;
        pusher.seconds = seconds;
        if (anyAsleep) wake();
        pusher.moveKinematics();
        for (int i = 0; anyRider && i < movers.size; i++) pusher.carry(movers.items[i], 0);
        for (int i = 0; i < movers.size; i++) {
            Proxy proxy = movers.items[i];
            if (proxy.isDynamic && !proxy.started) mover.move(proxy, 0);
        }
        if (trails.enabled) sensing.run();
        ledger.close();
    }

    private int skipGliders(int from, boolean mayGlide) {
        return mayGlide ? glider.glideFrom(from) : from;
    }

    /** Puts the proxies back where their bodies are, so that queries do not see the plan. */
    void hidePlan() {
        for (int i = 0; i < movers.size; i++) {
            Proxy proxy = movers.items[i];
            proxy.endX = proxy.x;
            proxy.endY = proxy.y;
            place(proxy, proxy.startX, proxy.startY);
        }
    }

    void showPlan() {
        for (int i = 0; i < movers.size; i++) {
            Proxy proxy = movers.items[i];
            place(proxy, proxy.endX, proxy.endY);
        }
    }

    void commit() {
        for (int i = 0; i < changedStatics.size; i++) changedStatics.items[i].body.settled = true;
        for (int i = 0; i < movers.size; i++) {
            Proxy proxy = movers.items[i];
            if (!proxy.asleep) store(proxy);
        }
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

    private void load(Proxy proxy, Body body, double seconds) {
        proxy.velocityX = body.velocityX;
        proxy.velocityY = body.velocityY;
        double scale = proxy.isDynamic ? body.gravityScale : 0;
        proxy.pullX = body.accelerationX + world.gravityX() * scale;
        proxy.pullY = body.accelerationY + world.gravityY() * scale;
        double endX = proxy.velocityX + proxy.pullX * seconds;
        double endY = proxy.velocityY + proxy.pullY * seconds;
        double slowing = slowing(body, endX, endY);
        limitSpeed(proxy);
        if (slowing < 1) {
            proxy.pullX = (endX * slowing - proxy.velocityX) / seconds;
            proxy.pullY = (endY * slowing - proxy.velocityY) / seconds;
        }
        proxy.creditX = 0;
        proxy.creditY = 0;
        proxy.release();
        proxy.asleep = body.settled && proxy.isDynamic;
        proxy.started = false;
        proxy.skipped = false;
        proxy.carried = false;
        proxy.crushed = false;
        proxy.ground = null;
        proxy.kickedBy = null;
        if (trails.enabled) trails.start(proxy);
    }

    private void store(Proxy proxy) {
        Body body = proxy.body;
        limitSpeed(proxy);
        double velocityX = Response.settle(proxy.velocityX);
        double velocityY = Response.settle(proxy.velocityY);
        // One that was struck after sleeping through its turn has not looked for ground, and keeps what it had.
        Body ground = proxy.skipped ? body.ground : proxy.ground == null ? null : proxy.ground.body;
        body.settled = velocityX == 0
                && velocityY == 0
                && body.velocityX == 0
                && body.velocityY == 0
                && proxy.x == proxy.startX
                && proxy.y == proxy.startY
                && ground == body.ground
                && proxy.isDynamic
                && !proxy.crushed;
        body.velocityX = velocityX;
        body.velocityY = velocityY;
        body.crushed = proxy.crushed;
        body.place(proxy.x, proxy.y);
        if (body.ground != ground) body.ground = ground;
        proxy.startX = proxy.x;
        proxy.startY = proxy.y;
    }

    private static void limitSpeed(Proxy proxy) {
        double slowing = slowing(proxy.body, proxy.velocityX, proxy.velocityY);
        if (slowing < 1) {
            proxy.velocityX *= slowing;
            proxy.velocityY *= slowing;
        }
    }

    private static double slowing(Body body, double velocityX, double velocityY) {
        double squared = velocityX * velocityX + velocityY * velocityY;
        return squared > (double) body.maxSpeed * body.maxSpeed ? body.maxSpeed / Math.sqrt(squared) : 1;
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
            if (caster.overlapCount > 0) sleeper.asleep = false;
        }
    }

    private static boolean wakeAcross(Touch touch) {
        if (!touch.solid || touch.isStale()) return false;
        Proxy a = Space.of(touch.a);
        Proxy b = Space.of(touch.b);
        if (a.asleep == (b.isStatic ? touch.b.settled : b.asleep)) return false;
        boolean woke = a.asleep || b.isDynamic;
        a.asleep = false;
        b.asleep = false;
        return woke;
    }
}
