package dev.tickwork.physics.movement;

import org.jspecify.annotations.Nullable;

/** One of the four ways along a grid. Ties in path finding are broken in this order. */
public enum Direction {
    UP(0, -1),
    LEFT(-1, 0),
    DOWN(0, 1),
    RIGHT(1, 0);

    /** How many there are. With {@link #get} it makes a loop that, unlike {@code values()}, leaves no garbage. */
    public static final int COUNT = 4;

    private static final Direction[] ALL = values();

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns the direction with this index, from 0 to 3. */
    public static Direction get(int index) {
        return ALL[index];
    }

    /** Returns the direction nearest to a vector, horizontal on a tie, or null for (0, 0). */
    public static @Nullable Direction of(float x, float y) {
        if (Math.abs(y) > Math.abs(x)) return y > 0 ? DOWN : UP;
        return x > 0 ? RIGHT : x < 0 ? LEFT : null;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public Direction opposite() {
        return switch (this) {
            case UP -> DOWN;
            case LEFT -> RIGHT;
            case DOWN -> UP;
            case RIGHT -> LEFT;
        };
    }
}
