package dev.tickwork.physics.internal;

import dev.tickwork.physics.World;

/** Checks numbers where they enter. Every comparison is written so that NaN fails it. */
public final class Require {
    private Require() {}

    public static float within(String name, float value, float min, float max) {
        if (!(value >= min && value <= max)) throw outside(name, value, min, max);
        return value;
    }

    public static double within(String name, double value, float min, float max) {
        if (!(value >= min && value <= max)) throw outside(name, (float) value, min, max);
        return value;
    }

    public static float coordinate(String name, float value) {
        return within(name, value, -World.MAX_COORDINATE, World.MAX_COORDINATE);
    }

    public static float size(String name, float value) {
        return within(name, value, World.MIN_SIZE, World.MAX_SIZE);
    }

    public static float distance(String name, float value) {
        return within(name, value, -World.MAX_SIZE, World.MAX_SIZE);
    }

    public static float speed(String name, float value) {
        return within(name, value, -World.MAX_SPEED, World.MAX_SPEED);
    }

    public static void box(float x, float y, float width, float height) {
        coordinate("x", x);
        coordinate("y", y);
        size("width", width);
        size("height", height);
    }

    public static void circle(float centerX, float centerY, float radius) {
        coordinate("x", centerX);
        coordinate("y", centerY);
        within("radius", radius, World.MIN_SIZE / 2, World.MAX_SIZE / 2);
    }

    private static IllegalArgumentException outside(String name, float value, float min, float max) {
        return new IllegalArgumentException(name + " is " + value + "; it must be from " + min + " to " + max);
    }
}
