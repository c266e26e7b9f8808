package dev.tickwork.physics;

import java.util.Arrays;

/** The turning points of each body's path in a step, kept only while some body senses. */
final class Trails {
    static final int NONE = -1;

    boolean enabled;
    /** When the point was reached, as a share of the step. */
    double[] time = new double[256];

    double[] x = new double[256];
    double[] y = new double[256];
    int[] next = new int[256];
    private int count;

    void begin(boolean enabled) {
        this.enabled = enabled;
        count = 0;
    }

    /** Starts a body's path where it is now. */
    void start(Proxy proxy) {
        proxy.lastWaypoint = NONE;
        mark(proxy, 0);
    }

    void mark(Proxy proxy, double when) {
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
