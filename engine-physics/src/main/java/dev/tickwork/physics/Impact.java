package dev.tickwork.physics;

/** One shape that a cast hit, or started inside. */
final class Impact {
    Proxy other;
    double time;
    double normalX;
    double normalY;
    double depth;
    boolean oneWay;
    // Of a tile grid: the cell and the index of the piece in it. Otherwise -1.
    int column;
    int row;
    int piece;

    Impact(Proxy other) {
        this.other = other;
    }

    /** Returns whether this one is deeper, or as deep and earlier in an order that no index affects. */
    boolean outranks(Impact rival) {
        if (depth != rival.depth) return depth > rival.depth;
        if (other != rival.other) return other.order < rival.other.order;
        if (row != rival.row) return row < rival.row;
        return column != rival.column ? column < rival.column : piece < rival.piece;
    }
}
