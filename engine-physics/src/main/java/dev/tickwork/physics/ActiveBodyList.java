package dev.tickwork.physics;

import dev.tickwork.physics.internal.bodies.PathHistory;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.solver.ActiveBodies;
import dev.tickwork.physics.internal.solver.CollisionResponse;

/**
 * The bodies in a step's plan. Each is copied into its proxy when it is enlisted, and back when the plan is committed.
 * One that sleeps, or that a {@link FreeFlight} may move, is enlisted only if something meets it.
 */
final class ActiveBodyList implements ActiveBodies {
    private final ProxyList listed = new ProxyList();

    /** The turn that is being taken. A body that is not listed has glided or slept if its turn came before this. */
    int turn;

    private final PathHistory pathHistory;
    private double seconds;
    private double gravityX;
    private double gravityY;
    private long plan;
    private boolean open;
    private boolean anyAsleep;
    private boolean anyJammed;

    ActiveBodyList(PathHistory pathHistory) {
        this.pathHistory = pathHistory;
    }

    void open(double seconds, double gravityX, double gravityY) {
        this.seconds = seconds;
        this.gravityX = gravityX;
        this.gravityY = gravityY;
        anyAsleep = false;
        anyJammed = false;
        listed.size = 0;
        turn = 0;
        plan++;
        open = true;
    }

    /** Ends the enlisting, so that a query changes nothing. */
    void close() {
        open = false;
    }

    @Override
    public ProxyList listed() {
        return listed;
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    boolean anyAsleep() {
        return anyAsleep;
    }

    @Override
    public boolean anyJammed() {
        return anyJammed;
    }

    @Override
    public boolean isJammed(Proxy proxy) {
        return has(proxy) ? proxy.jammed : proxy.body.jammed;
    }

    /** Marks a body that is not listed as sleeping through the step. */
    void noteAsleep(Proxy proxy) {
        proxy.asleep = true;
        proxy.skipped = true;
        anyAsleep = true;
        anyJammed |= proxy.body.jammed;
    }

    void wake(Proxy proxy) {
        if (!proxy.isDynamic || !proxy.asleep) return;
        enlist(proxy);
        proxy.asleep = false;
    }

    @Override
    public double pullAlong(Body body, double x, double y) {
        return (body.accelerationX + gravityX * body.gravityScale) * x
                + (body.accelerationY + gravityY * body.gravityScale) * y;
    }

    @Override
    public boolean has(Proxy proxy) {
        return proxy.plan == plan;
    }

    @Override
    public void enlist(Proxy proxy) {
        if (has(proxy) || !open) return;
        proxy.plan = plan;
        listed.add(proxy);
        load(proxy, proxy.body);
        anyAsleep |= proxy.asleep;
        anyJammed |= proxy.jammed;
    }

    void commit() {
        for (int i = 0; i < listed.size; i++) {
            Proxy proxy = listed.items[i];
            if (!proxy.asleep) store(proxy);
        }
    }

    private void load(Proxy proxy, Body body) {
        proxy.velocityX = body.velocityX;
        proxy.velocityY = body.velocityY;
        proxy.startVelocityX = body.velocityX;
        proxy.startVelocityY = body.velocityY;
        double scale = proxy.isDynamic ? body.gravityScale : 0;
        proxy.pullX = body.accelerationX + gravityX * scale;
        proxy.pullY = body.accelerationY + gravityY * scale;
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
        proxy.started = proxy.turn < turn;
        proxy.skipped = proxy.started && proxy.asleep;
        proxy.carried = false;
        proxy.crushed = false;
        proxy.stuck = false;
        proxy.wedged = false;
        proxy.jammed = body.jammed;
        proxy.ground = null;
        proxy.kickedBy = null;
        if (pathHistory.enabled) pathHistory.start(proxy);
    }

    private void store(Proxy proxy) {
        Body body = proxy.body;
        limitSpeed(proxy);
        double velocityX = CollisionResponse.settle(proxy.velocityX);
        double velocityY = CollisionResponse.settle(proxy.velocityY);
        // One that was struck after sleeping through its turn has not looked for ground, and keeps what it had.
        Body ground = proxy.skipped ? body.ground : proxy.ground == null ? null : proxy.ground.body;
        body.settled = velocityX == 0
                && velocityY == 0
                && body.velocityX == 0
                && body.velocityY == 0
                && (proxy.jammed || (!proxy.hasMoved() && ground == body.ground))
                && proxy.isDynamic
                && !proxy.crushed;
        body.velocityX = velocityX;
        body.velocityY = velocityY;
        body.crushed = proxy.crushed;
        body.jammed = proxy.jammed;
        body.clearSteps = 0;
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
}
