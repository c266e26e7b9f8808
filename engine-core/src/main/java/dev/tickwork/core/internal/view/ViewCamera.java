package dev.tickwork.core.internal.view;

import dev.tickwork.core.Camera;
import dev.tickwork.math.Blend;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;

/** A view's camera, with what the engine does to it in each frame. */
public final class ViewCamera implements Camera {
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

    ViewCamera(int screenWidth, int screenHeight, Blend blend) {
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

    public void cut() {
        followedThisFrame = false;
    }

    public void shake(float pixels) {
        shake = Math.max(shake, pixels);
    }

    /** Lets the shake die down. It runs on ticks so that a picture taken without a window has it right too. */
    public void settle(float seconds) {
        shakeTime += seconds;
        shake = shake < FAINTEST_SHAKE_PIXELS ? 0 : shake * (float) Math.pow(0.5, seconds / SHAKE_HALF_LIFE_SECONDS);
    }

    @Override
    public Camera centerOn(float x, float y) {
        this.x = x;
        this.y = y;
        return this;
    }

    @Override
    public Camera follow(Position target, float lagSeconds) {
        return follow(blend.x(target), blend.y(target), lagSeconds);
    }

    @Override
    public Camera follow(float targetX, float targetY, float lagSeconds) {
        boolean near = Math.abs(targetX - followX) < width() && Math.abs(targetY - followY) < height();
        boolean eases = followedLastFrame && near && lagSeconds > 0;
        float remaining = eases ? (float) Math.exp(-elapsed / lagSeconds) : 0;
        followX = eases ? targetX + (followX - targetX) * remaining : targetX;
        followY = eases ? targetY + (followY - targetY) * remaining : targetY;
        followedThisFrame = true;
        return centerOn(followX, followY);
    }

    @Override
    public Camera zoom(float zoom) {
        if (!(zoom > 0 && Float.isFinite(zoom))) {
            throw new IllegalArgumentException("A camera's zoom is a positive number, not " + zoom);
        }
        this.zoom = zoom;
        return this;
    }

    @Override
    public float zoom() {
        return zoom;
    }

    @Override
    public Camera within(float left, float top, float width, float height) {
        x = confine(x, width(), left, width);
        y = confine(y, height(), top, height);
        return this;
    }

    private static float confine(float centre, float seen, float start, float length) {
        return seen >= length ? start + length / 2 : Maths.clamp(centre, start + seen / 2, start + length - seen / 2);
    }

    @Override
    public float left() {
        return x - width() / 2 + shakeX;
    }

    @Override
    public float top() {
        return y - height() / 2 + shakeY;
    }

    @Override
    public float width() {
        return screenWidth / zoom;
    }

    @Override
    public float height() {
        return screenHeight / zoom;
    }

    @Override
    public float toWorldX(float screenX) {
        return x + (screenX - screenWidth / 2f) / zoom;
    }

    @Override
    public float toWorldY(float screenY) {
        return y + (screenY - screenHeight / 2f) / zoom;
    }

    @Override
    public float toScreenX(float worldX) {
        return (worldX - left()) * zoom;
    }

    @Override
    public float toScreenY(float worldY) {
        return (worldY - top()) * zoom;
    }
}
