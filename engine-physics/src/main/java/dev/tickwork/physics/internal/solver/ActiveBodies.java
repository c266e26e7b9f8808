package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;

/** The bodies that take part in the step being planned. */
public interface ActiveBodies {
    /** Returns whether bodies can be enlisted, which is only while a step is being planned. */
    boolean isOpen();

    ProxyList listed();

    boolean has(Proxy proxy);

    /** Adds a body that can move, unless it is listed already. Its proxy must be where it is. */
    void enlist(Proxy proxy);

    boolean anyJammed();

    /** Returns whether a body, listed or not, is marked as jammed. */
    boolean isJammed(Proxy proxy);

    /** Returns a dynamic body's acceleration with nothing in the way, along a direction. */
    double pullAlong(Body body, double x, double y);
}
