package dev.tickwork.physics.internal.geometry;

/** The general case of {@link NarrowPhase}: a point moving against a convex polygon grown by a radius. */
public final class ConvexSweep {
    /** The depth of a hit on a corner. It is below any face's, so a face that is hit at the same moment comes first. */
    public static final double CORNER = -1;

    private static final int MAX_CORNERS = 6;

    private final NarrowPhase narrowPhase;
    // Corners run clockwise on screen, relative to the moving point. Edge i leads from corner i to the next.
    private final double[] cornerX = new double[MAX_CORNERS];
    private final double[] cornerY = new double[MAX_CORNERS];
    private final double[] normalX = new double[MAX_CORNERS];
    private final double[] normalY = new double[MAX_CORNERS];
    private final double[] length = new double[MAX_CORNERS];
    private int corners;

    ConvexSweep(NarrowPhase narrowPhase) {
        this.narrowPhase = narrowPhase;
    }

    int testBox(double left, double top, double width, double height, double radius) {
        double minX = left - narrowPhase.width;
        double minY = top - narrowPhase.height;
        double maxX = left + width;
        double maxY = top + height;
        if (isOutOfReach(minX, minY, maxX, maxY, radius)) return NarrowPhase.MISS;
        corners = 0;
        add(minX, minY);
        add(maxX, minY);
        add(maxX, maxY);
        add(minX, maxY);
        return test(radius);
    }

    int testSlope(double left, double right, double topLeft, double topRight, double bottomLeft, double bottomRight) {
        double width = narrowPhase.width;
        double height = narrowPhase.height;
        corners = 0;
        add(left - width, topLeft - height);
        if (topRight < topLeft) add(right - width, topRight - height);
        else add(left, topLeft - height);
        add(right, topRight - height);
        add(right, bottomRight);
        if (bottomRight > bottomLeft) add(right - width, bottomRight);
        else add(left, bottomLeft);
        add(left - width, bottomLeft);
        return test(narrowPhase.radius);
    }

    private boolean isOutOfReach(double minX, double minY, double maxX, double maxY, double radius) {
        double reach = radius + NarrowPhase.BAND;
        return narrowPhase.x + Math.max(narrowPhase.dx, 0) + reach < minX
                || narrowPhase.x + Math.min(narrowPhase.dx, 0) - reach > maxX
                || narrowPhase.y + Math.max(narrowPhase.dy, 0) + reach < minY
                || narrowPhase.y + Math.min(narrowPhase.dy, 0) - reach > maxY;
    }

    private void add(double worldX, double worldY) {
        double x = worldX - narrowPhase.x;
        double y = worldY - narrowPhase.y;
        if (corners > 0 && (isCorner(corners - 1, x, y) || isCorner(0, x, y))) return;
        cornerX[corners] = x;
        cornerY[corners++] = y;
    }

    private boolean isCorner(int i, double x, double y) {
        return cornerX[i] == x && cornerY[i] == y;
    }

    private int test(double radius) {
        for (int i = 0; i < edges(); i++) {
            int next = i + 1 == corners ? 0 : i + 1;
            double alongX = cornerX[next] - cornerX[i];
            double alongY = cornerY[next] - cornerY[i];
            length[i] = Math.sqrt(alongX * alongX + alongY * alongY);
            normalX[i] = alongY / length[i];
            normalY[i] = -alongX / length[i];
        }
        double gap = (radius > 0 ? distance() : deepestFace()) - radius;
        if (gap < -narrowPhase.band) {
            narrowPhase.depth = -gap;
            return NarrowPhase.INSIDE;
        }
        return radius > 0 ? sweepRounded(gap, radius) : sweepSharp();
    }

    private int edges() {
        return corners > 1 ? corners : 0;
    }

    private double gapToFace(int i) {
        return -(cornerX[i] * normalX[i] + cornerY[i] * normalY[i]);
    }

    /** Returns the largest distance outside any face, and leaves that face's normal in the narrow phase. */
    private double deepestFace() {
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < edges(); i++) {
            if (gapToFace(i) > best) {
                best = gapToFace(i);
                setNormal(normalX[i], normalY[i]);
            }
        }
        return best;
    }

    /** Returns the signed distance to the polygon, and leaves the way out in the narrow phase. */
    private double distance() {
        double toFace = deepestFace();
        if (corners > 2 && toFace <= 0) return toFace;
        for (int i = 0; i < edges(); i++) {
            if (gapToFace(i) > 0 && isBesideEdge(i, 0, 0)) {
                setNormal(normalX[i], normalY[i]);
                return gapToFace(i);
            }
        }
        int nearest = 0;
        for (int i = 1; i < corners; i++) {
            if (squaredDistance(i) < squaredDistance(nearest)) nearest = i;
        }
        double distance = Math.sqrt(squaredDistance(nearest));
        if (distance == 0) setNormal(0, -1);
        else setNormal(-cornerX[nearest] / distance, -cornerY[nearest] / distance);
        return distance;
    }

    private double squaredDistance(int corner) {
        return cornerX[corner] * cornerX[corner] + cornerY[corner] * cornerY[corner];
    }

    private double alongEdge(int i, double x, double y) {
        return (y - cornerY[i]) * normalX[i] - (x - cornerX[i]) * normalY[i];
    }

    private boolean isBesideEdge(int i, double x, double y) {
        double along = alongEdge(i, x, y);
        return along >= -NarrowPhase.TIE && along <= length[i] + NarrowPhase.TIE;
    }

    private int sweepSharp() {
        double time = -1;
        double enter = Double.NEGATIVE_INFINITY;
        double leave = Double.POSITIVE_INFINITY;
        for (int i = 0; i < edges(); i++) {
            double gap = gapToFace(i);
            double speed = closingSpeed(i);
            if (speed > NarrowPhase.STILL) {
                enter = Math.max(enter, (gap + narrowPhase.slop) / speed);
                time = Math.max(time, narrowPhase.timeToFace(gap, speed));
            } else if (speed < -NarrowPhase.STILL) {
                if (gap >= -narrowPhase.band) return NarrowPhase.MISS;
                leave = Math.min(leave, (gap + narrowPhase.slop) / speed);
            } else if (gap >= narrowPhase.graze) {
                return NarrowPhase.MISS;
            }
        }
        if (time < 0 || time > 1 || enter >= leave) return NarrowPhase.MISS;
        // At a corner two faces are in touch. The one cut last is the gentler: the foot of a ramp, and not its side.
        int face = 0;
        double lastCut = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < edges(); i++) {
            double speed = closingSpeed(i);
            if (speed <= NarrowPhase.STILL || gapToFace(i) - speed * time < -narrowPhase.band - NarrowPhase.TIE)
                continue;
            double cut = (gapToFace(i) + narrowPhase.slop) / speed;
            if (cut > lastCut) {
                lastCut = cut;
                face = i;
            }
        }
        return hitEdge(face, time);
    }

    private double closingSpeed(int edge) {
        return -(narrowPhase.dx * normalX[edge] + narrowPhase.dy * normalY[edge]);
    }

    private int sweepRounded(double gap, double radius) {
        double dx = narrowPhase.dx;
        double dy = narrowPhase.dy;
        double speed = Math.sqrt(dx * dx + dy * dy);
        if (speed <= NarrowPhase.STILL || gap > speed || !cutsDeeperThanSlop(radius, speed)) return NarrowPhase.MISS;
        if (gap <= NarrowPhase.TIE) {
            if (dx * narrowPhase.normalX + dy * narrowPhase.normalY >= -NarrowPhase.STILL) return NarrowPhase.MISS;
            for (int i = 0; i < edges(); i++) {
                if (normalX[i] == narrowPhase.normalX && normalY[i] == narrowPhase.normalY) return hitEdge(i, 0);
            }
            return hitCorner(0);
        }
        for (int i = 0; i < edges(); i++) {
            double closing = closingSpeed(i);
            double ahead = gapToFace(i) - radius;
            if (closing <= NarrowPhase.STILL || ahead < 0) continue;
            double time = ahead / closing;
            if (isBesideEdge(i, dx * time, dy * time)) return time > 1 ? NarrowPhase.MISS : hitEdge(i, time);
        }
        int first = -1;
        double travel = speed;
        for (int i = 0; i < corners; i++) {
            double ahead = (cornerX[i] * dx + cornerY[i] * dy) / speed;
            double aside = (cornerX[i] * dy - cornerY[i] * dx) / speed;
            if (ahead <= 0 || Math.abs(aside) >= radius) continue;
            double reach = ahead - Math.sqrt(radius * radius - aside * aside);
            if (reach <= travel) {
                travel = reach;
                first = i;
            }
        }
        if (first < 0) return NarrowPhase.MISS;
        double time = Math.max(travel, 0) / speed;
        double outX = dx * time - cornerX[first];
        double outY = dy * time - cornerY[first];
        double distance = Math.sqrt(outX * outX + outY * outY);
        setNormal(outX / distance, outY / distance);
        return hitCorner(time);
    }

    private boolean cutsDeeperThanSlop(double radius, double speed) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < corners; i++) {
            double aside = cornerX[i] * narrowPhase.dy - cornerY[i] * narrowPhase.dx;
            min = Math.min(min, aside);
            max = Math.max(max, aside);
        }
        double reach = (radius - narrowPhase.slop) * speed;
        return min < reach && max > -reach;
    }

    private int hitEdge(int i, double time) {
        double along = alongEdge(i, narrowPhase.dx * time, narrowPhase.dy * time);
        setNormal(normalX[i], normalY[i]);
        narrowPhase.time = time;
        narrowPhase.depth = Math.min(along, length[i] - along);
        return NarrowPhase.HIT;
    }

    private int hitCorner(double time) {
        narrowPhase.time = time;
        narrowPhase.depth = CORNER;
        return NarrowPhase.HIT;
    }

    private void setNormal(double x, double y) {
        // Adding zero turns -0 into 0, which users compare and print.
        narrowPhase.normalX = x + 0.0;
        narrowPhase.normalY = y + 0.0;
    }
}
