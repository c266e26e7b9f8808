package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.internal.bodies.PathHistory;
import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.broadphase.BoxIndex;
import dev.tickwork.physics.internal.geometry.NarrowPhase;

/** Finds the bodies that passed through each other, by following both of their paths through the step. */
public final class SensorSolver {
    private final Space space;
    private final ShapeCaster caster;
    private final ContactRecorder recorder;
    private final PathHistory pathHistory;
    /** The bounds of the whole path of each moving body. */
    private final BoxIndex paths = new BoxIndex();

    private int sensed;

    public SensorSolver(Space space, ShapeCaster caster, ContactRecorder recorder, PathHistory pathHistory) {
        this.space = space;
        this.caster = caster;
        this.recorder = recorder;
        this.pathHistory = pathHistory;
    }

    public void reserve(int bodies) {
        paths.reserve(bodies);
    }

    /** Starts a step, and returns the layers on which some sensor looks at paths. */
    public int findSensedLayers() {
        ProxyList sensors = space.sensors;
        sensed = 0;
        for (int i = 0; i < sensors.size; i++) sensed |= sensors.items[i].passThrough & sensors.items[i].mask;
        return sensed;
    }

    public void run() {
        ProxyList sensors = space.sensors;
        paths.clear();
        paths.reserve(space.all.items.length);
        for (int i = 0; i < space.movers.size; i++) {
            Proxy mover = space.movers.items[i];
            if ((mover.layer & sensed) != 0 || mover.passThrough != 0) addPath(mover);
        }
        for (int i = 0; i < sensors.size; i++) {
            Proxy sensor = sensors.items[i];
            if (sensor.isStatic) {
                sense(sensor, paths, Space.search(paths, sensor.x, sensor.y, sensor.width, sensor.height, 0, 0));
            } else {
                sense(sensor, paths, searchAlong(sensor, paths));
                sense(sensor, space.solidIndex, searchAlong(sensor, space.solidIndex));
            }
        }
    }

    private void addPath(Proxy mover) {
        pathHistory.mark(mover, 1);
        double minX = mover.x;
        double minY = mover.y;
        double maxX = mover.x;
        double maxY = mover.y;
        for (int at = mover.firstWaypoint; at != PathHistory.NONE; at = pathHistory.next[at]) {
            minX = Math.min(minX, pathHistory.x[at]);
            minY = Math.min(minY, pathHistory.y[at]);
            maxX = Math.max(maxX, pathHistory.x[at]);
            maxY = Math.max(maxY, pathHistory.y[at]);
        }
        paths.put(mover.id, (float) minX, (float) minY, (float) (maxX + mover.width), (float) (maxY + mover.height));
    }

    private int searchAlong(Proxy sensor, BoxIndex index) {
        float[] bounds = paths.bounds;
        int at = sensor.id * 4;
        double width = (double) bounds[at + 2] - bounds[at];
        double height = (double) bounds[at + 3] - bounds[at + 1];
        return Space.search(index, bounds[at], bounds[at + 1], width, height, 0, 0);
    }

    private void sense(Proxy sensor, BoxIndex index, int count) {
        for (int i = 0; i < count; i++) {
            Proxy other = space.get(index.found[i]);
            if ((sensor.passThrough & other.layer) == 0 || !sensor.meets(other)) continue;
            if (index != paths && !other.isStatic) continue;
            if (sensor.leads(other)) follow(sensor, other);
            else follow(other, sensor);
        }
    }

    /** Walks both paths leg by leg, testing the mover's motion relative to the other. */
    private void follow(Proxy mover, Proxy other) {
        double x = mover.startX;
        double y = mover.startY;
        double otherX = other.startX;
        double otherY = other.startY;
        double now = 0;
        int ahead = pathHistory.next[mover.firstWaypoint];
        int otherAhead = other.isStatic ? PathHistory.NONE : pathHistory.next[other.firstWaypoint];
        while (ahead != PathHistory.NONE || otherAhead != PathHistory.NONE) {
            double until = Math.min(timeOf(ahead), timeOf(otherAhead));
            double share = shareOf(ahead, now, until);
            double otherShare = shareOf(otherAhead, now, until);
            double dx = share == 0 ? 0 : (pathHistory.x[ahead] - x) * share;
            double dy = share == 0 ? 0 : (pathHistory.y[ahead] - y) * share;
            double otherDx = otherShare == 0 ? 0 : (pathHistory.x[otherAhead] - otherX) * otherShare;
            double otherDy = otherShare == 0 ? 0 : (pathHistory.y[otherAhead] - otherY) * otherShare;
            caster.narrowPhase.setShape(x, y, mover.width, mover.height, mover.circle);
            caster.begin(dx - otherDx, dy - otherDy);
            // A grid has one such contact, and a one-way cell that is flown through must not hide the wall behind it.
            caster.twoWay = other.tiles == null;
            caster.test(other, otherX, otherY);
            CastHit met = caster.overlapCount > 0 ? caster.deepest(other.isDynamic) : caster.first();
            if (met != null && (caster.overlapCount > 0 || goesIn(met))) {
                double time = met.time;
                recorder.record(
                        mover,
                        x + dx * time,
                        y + dy * time,
                        met,
                        otherX + otherDx * time,
                        otherY + otherDy * time,
                        false);
                return;
            }
            x += dx;
            y += dy;
            otherX += otherDx;
            otherY += otherDy;
            now = until;
            if (timeOf(ahead) == until) ahead = pathHistory.next[ahead];
            if (timeOf(otherAhead) == until) otherAhead = pathHistory.next[otherAhead];
        }
    }

    // Stopping flush against a sensor, as at a wall that hides one, does not set it off.
    private boolean goesIn(CastHit hit) {
        return -(caster.narrowPhase.dx * hit.normalX + caster.narrowPhase.dy * hit.normalY) * (1 - hit.time)
                > NarrowPhase.BAND;
    }

    private double timeOf(int waypoint) {
        return waypoint == PathHistory.NONE ? Double.POSITIVE_INFINITY : pathHistory.time[waypoint];
    }

    private double shareOf(int waypoint, double now, double until) {
        return timeOf(waypoint) == until ? 1 : (until - now) / (timeOf(waypoint) - now);
    }
}
