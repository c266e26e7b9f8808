package dev.tickwork.audio.internal.requests;

import dev.tickwork.core.Camera;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.math.Maths;

/** Works out how a place in the world sounds from the camera. */
public final class AudioListener {
    // Short of 1, because a sound in one ear only is unpleasant in headphones.
    private static final float PAN_AT_SCREEN_EDGE = 0.5f;

    private final Camera camera;
    private final Screen screen;

    public AudioListener(Camera camera, Screen screen) {
        this.camera = camera;
        this.screen = screen;
    }

    /** A game aims its camera while it draws, which a headless run does only when asked. */
    void aim() {
        if (screen.isHeadless()) {
            screen.aimCamera();
        }
    }

    public float pan(float x) {
        float across = 2 * (x - camera.left()) / camera.width() - 1;
        return across * PAN_AT_SCREEN_EDGE;
    }

    /** Returns 1 on the screen, falling to 0 a whole screen beyond its edge. */
    public float gain(float x, float y) {
        float screens =
                Maths.length(beyond(x, camera.left(), camera.width()), beyond(y, camera.top(), camera.height()));
        float nearness = Math.max(0, 1 - screens);
        return nearness * nearness;
    }

    private static float beyond(float place, float start, float length) {
        return Math.max(0, Math.abs((place - start) / length - 0.5f) - 0.5f);
    }
}
