package dev.tickwork.physics;

/** Finds the bodies that passed through each other, by following both of their paths through the step. */
final class Sensing {
    private final Space space;
    private final Caster caster;
    private final Ledger ledger;
    private final Trails trails;
    /** The bounds of the whole path of each moving body. */
    private final BroadPhase paths = new BroadPhase();

    private int sensed;

    Sensing(Space space, Caster caster, Ledger ledger, Trails trails) {
        this.space = space;
        this.caster = caster;
        this.ledger = ledger;
        this.trails = trails;
    }

    void reserve(int bodies) {
        paths.reserve(bodies);
    }

    /** Starts a step, and returns the layers on which some sensor looks at paths. */
    int findSensedLayers() {
        Proxies sensors = space.sensors;
        sensed = 0;
        for (int i = 0; i < sensors.size; i++) sensed |= sensors.items[i].passThrough & sensors.items[i].mask;
        return sensed;
    }

    void run() {
        Proxies sensors = space.sensors;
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
        trails.mark(mover, 1);
        double minX = mover.x;
        double minY = mover.y;
        double maxX = mover.x;
        double maxY = mover.y;
        for (int at = mover.firstWaypoint; at != Trails.NONE; at = trails.next[at]) {
            minX = Math.min(minX, trails.x[at]);
            minY = Math.min(minY, trails.y[at]);
            maxX = Math.max(maxX, trails.x[at]);
            maxY = Math.max(maxY, trails.y[at]);
        }
        paths.put(mover.id, (float) minX, (float) minY, (float) (maxX + mover.width), (float) (maxY + mover.height));
    }

    private int searchAlong(Proxy sensor, BroadPhase index) {
        float[] bounds = paths.bounds;
        int at = sensor.id * 4;
        double width = (double) bounds[at + 2] - bounds[at];
        double height = (double) bounds[at + 3] - bounds[at + 1];
        return Space.search(index, bounds[at], bounds[at + 1], width, height, 0, 0);
    }

    private void sense(Proxy sensor, BroadPhase index, int count) {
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
        int ahead = trails.next[mover.firstWaypoint];
        int otherAhead = other.isStatic ? Trails.NONE : trails.next[other.firstWaypoint];
        while (ahead != Trails.NONE || otherAhead != Trails.NONE) {
            double until = Math.min(timeOf(ahead), timeOf(otherAhead));
            double share = shareOf(ahead, now, until);
            double otherShare = shareOf(otherAhead, now, until);
            double dx = share == 0 ? 0 : (trails.x[ahead] - x) * share;
            double dy = share == 0 ? 0 : (trails.y[ahead] - y) * share;
            double otherDx = otherShare == 0 ? 0 : (trails.x[otherAhead] - otherX) * otherShare;
            double otherDy = otherShare == 0 ? 0 : (trails.y[otherAhead] - otherY) * otherShare;
            caster.probe.setShape(x, y, mover.width, mover.height, mover.circle);
            caster.begin(dx - otherDx, dy - otherDy);
            // A grid has one such contact, and a one-way cell that is flown through must not hide the wall behind it.
            caster.twoWay = other.tiles == null;
            caster.test(other, otherX, otherY);
            Impact met = caster.overlapCount > 0 ? caster.deepest(other.isDynamic) : caster.first();
            if (met != null && (caster.overlapCount > 0 || goesIn(met))) {
                double time = met.time;
                ledger.record(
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
            if (timeOf(ahead) == until) ahead = trails.next[ahead];
            if (timeOf(otherAhead) == until) otherAhead = trails.next[otherAhead];
        }
    }

    // Stopping flush against a sensor, as at a wall that hides one, does not set it off.
    private boolean goesIn(Impact hit) {
        return -(caster.probe.dx * hit.normalX + caster.probe.dy * hit.normalY) * (1 - hit.time) > Probe.BAND;
    }

    private double timeOf(int waypoint) {
        return waypoint == Trails.NONE ? Double.POSITIVE_INFINITY : trails.time[waypoint];
    }

    private double shareOf(int waypoint, double now, double until) {
        return timeOf(waypoint) == until ? 1 : (until - now) / (timeOf(waypoint) - now);
    }
}
