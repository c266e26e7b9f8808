package dev.tickwork.audio.internal;

import dev.tickwork.core.Camera;
import dev.tickwork.core.spi.Host;
import dev.tickwork.math.Maths;

/**
 * Hears a place in the world from the camera. A headless run never draws, so nothing aims its camera: there a place
 * beyond the first screen is heard in the middle at full volume, rather than lost.
 */
final class Ears {
    // Short of 1, because a sound in one ear only is unpleasant in headphones.
    private static final float PAN_AT_SCREEN_EDGE = 0.5f;

    private final Host host;
    private final Camera camera;

    Ears(Host host) {
        this.host = host;
        camera = host.view().camera();
    }

    float pan(float x) {
        float across = 2 * (x - camera.left()) / camera.width() - 1;
        return host.isHeadless() && Math.abs(across) > 1 ? 0 : across * PAN_AT_SCREEN_EDGE;
    }

    /** Returns 1 on the screen, falling to 0 a whole screen beyond its edge. */
    float gain(float x, float y) {
        if (host.isHeadless()) {
            return 1;
        }
        float screens =
                Maths.length(beyond(x, camera.left(), camera.width()), beyond(y, camera.top(), camera.height()));
        float nearness = Math.max(0, 1 - screens);
        return nearness * nearness;
    }

    private static float beyond(float place, float start, float length) {
        return Math.max(0, Math.abs((place - start) / length - 0.5f) - 0.5f);
    }
}
