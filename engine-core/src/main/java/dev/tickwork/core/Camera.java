package dev.tickwork.core;

import dev.tickwork.math.Blend;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;

/**
 * Which part of the world this machine shows. Every frame starts with the world's origin at the top left and no zoom,
 * so aim it at the start of {@code draw}: {@code canvas.camera().follow(hero, 0.15f).within(0, 0, 960, 540)}.
 */
public final class Camera {
    private static final float SHAKE_HALF_LIFE_SECONDS = 0.08f;
    private static final float FAINTEST_SHAKE_PIXELS = 0.1f;

    private final int screenWidth;
    private final int screenHeight;
    private final Blend blend;
    private float x;
    private float y;
    private float zoom = 1;

    private float elapsed;
    private boolean followedLastFrame;
    private boolean followedThisFrame;
    private float followX;
    private float followY;

    private float shake;
    private double shakeTime;
    private float shakeX;
    private float shakeY;

    Camera(int screenWidth, int screenHeight, Blend blend) {
        this.screenWidth = screenWidth;
        this.screenHeight = screenHeight;
        this.blend = blend;
        x = screenWidth / 2f;
        y = screenHeight / 2f;
    }

    void beginFrame(float elapsedSeconds) {
        centerOn(screenWidth / 2f, screenHeight / 2f).zoom(1);
        elapsed = elapsedSeconds;
        followedLastFrame = followedThisFrame;
        followedThisFrame = false;
        // Two unrelated frequencies, in radians a second, so that the shake traces no visible pattern.
        shakeX = shake * (float) Math.sin(shakeTime * 97);
        shakeY = shake * (float) Math.cos(shakeTime * 71);
    }

    void cut() {
        followedThisFrame = false;
    }

    void shake(float pixels) {
        shake = Math.max(shake, pixels);
    }

    /** Lets the shake die down. It runs on ticks so that a picture taken without a window has it right too. */
    void settle(float seconds) {
        shakeTime += seconds;
        shake = shake < FAINTEST_SHAKE_PIXELS ? 0 : shake * (float) Math.pow(0.5, seconds / SHAKE_HALF_LIFE_SECONDS);
    }

    /** Puts a point of the world in the middle of the screen. */
    public Camera centerOn(float x, float y) {
        this.x = x;
        this.y = y;
        return this;
    }

    /** Eases towards a position, blended between ticks. See {@link #follow(float, float, float)}. */
    public Camera follow(Position target, float lagSeconds) {
        return follow(blend.x(target), blend.y(target), lagSeconds);
    }

    /** Eases towards a point, about {@code lagSeconds} behind it. It jumps if the point is a screen or more away. */
    public Camera follow(float targetX, float targetY, float lagSeconds) {
        boolean near = Math.abs(targetX - followX) < width() && Math.abs(targetY - followY) < height();
        boolean eases = followedLastFrame && near && lagSeconds > 0;
        float remaining = eases ? (float) Math.exp(-elapsed / lagSeconds) : 0;
        followX = eases ? targetX + (followX - targetX) * remaining : targetX;
        followY = eases ? targetY + (followY - targetY) * remaining : targetY;
        followedThisFrame = true;
        return centerOn(followX, followY);
    }

    /** Magnifies about the middle of the screen: 2 shows half as much, twice as large. */
    public Camera zoom(float zoom) {
        if (!(zoom > 0 && Float.isFinite(zoom))) {
            throw new IllegalArgumentException("A camera's zoom is a positive number, not " + zoom);
        }
        this.zoom = zoom;
        return this;
    }

    public float zoom() {
        return zoom;
    }

    /** Moves just enough to show nothing outside a rectangle, or centres one that is too small. Call it last. */
    public Camera within(float left, float top, float width, float height) {
        x = confine(x, width(), left, width);
        y = confine(y, height(), top, height);
        return this;
    }

    private static float confine(float centre, float seen, float start, float length) {
        return seen >= length ? start + length / 2 : Maths.clamp(centre, start + seen / 2, start + length - seen / 2);
    }

    /** Returns the world x at the screen's left edge, shake included. */
    public float left() {
        return x - width() / 2 + shakeX;
    }

    /** Returns the world y at the screen's top edge, shake included. */
    public float top() {
        return y - height() / 2 + shakeY;
    }

    /** Returns how much of the world shows across the screen. */
    public float width() {
        return screenWidth / zoom;
    }

    /** Returns how much of the world shows down the screen. */
    public float height() {
        return screenHeight / zoom;
    }

    /** Returns the world x under a screen x. Shake is left out, so that it does not move a player's aim. */
    public float toWorldX(float screenX) {
        return x + (screenX - screenWidth / 2f) / zoom;
    }

    /** Returns the world y under a screen y, without shake. */
    public float toWorldY(float screenY) {
        return y + (screenY - screenHeight / 2f) / zoom;
    }

    public float toScreenX(float worldX) {
        return (worldX - left()) * zoom;
    }

    public float toScreenY(float worldY) {
        return (worldY - top()) * zoom;
    }
}
