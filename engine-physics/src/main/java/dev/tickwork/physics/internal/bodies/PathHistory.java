package dev.tickwork.physics.internal.bodies;

import java.util.Arrays;

/** The turning points of each body's path in a step, kept only while some body senses. */
public final class PathHistory {
    public static final int NONE = -1;

    public boolean enabled;
    /** When the point was reached, as a share of the step. */
    public double[] time = new double[256];

    public double[] x = new double[256];
    public double[] y = new double[256];
    public int[] next = new int[256];
    private int count;

    public void begin(boolean enabled) {
        this.enabled = enabled;
        count = 0;
    }

    /** Starts a body's path where it is now. */
    public void start(Proxy proxy) {
        proxy.lastWaypoint = NONE;
        mark(proxy, 0);
    }

    public void mark(Proxy proxy, double when) {
        if (!enabled) return;
        if (count == next.length) {
            time = Arrays.copyOf(time, count * 2);
            x = Arrays.copyOf(x, count * 2);
            y = Arrays.copyOf(y, count * 2);
            next = Arrays.copyOf(next, count * 2);
        }
        time[count] = when;
        x[count] = proxy.x;
        y[count] = proxy.y;
        next[count] = NONE;
        if (proxy.lastWaypoint == NONE) proxy.firstWaypoint = count;
        else next[proxy.lastWaypoint] = count;
        proxy.lastWaypoint = count++;
    }
}
