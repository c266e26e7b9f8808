package dev.tickwork.physics.internal.solver;

import dev.tickwork.physics.internal.bodies.Proxy;

/** One shape that a cast hit, or started inside. */
public final class CastHit {
    public Proxy other;
    public double time;
    public double normalX;
    public double normalY;
    public double depth;
    public boolean oneWay;
    // Of a tile grid: the cell and the index of the piece in it. Otherwise -1.
    public int column;
    public int row;
    int piece;

    CastHit(Proxy other) {
        this.other = other;
    }

    /** Returns whether this one is deeper, or as deep and earlier in an order that no index affects. */
    public boolean outranks(CastHit rival) {
        if (depth != rival.depth) return depth > rival.depth;
        if (other != rival.other) return other.order < rival.other.order;
        if (row != rival.row) return row < rival.row;
        return column != rival.column ? column < rival.column : piece < rival.piece;
    }
}
