package dev.tickwork.audio.internal;

import dev.tickwork.core.Camera;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.LocalView;
import dev.tickwork.math.Maths;
import org.jspecify.annotations.Nullable;

/** Hears a place in the world from the camera. */
final class Ears {
    // Short of 1, because a sound in one ear only is unpleasant in headphones.
    private static final float PAN_AT_SCREEN_EDGE = 0.5f;

    private final Host host;
    private final @Nullable Canvas blind;
    private final Camera camera;

    Ears(Host host) {
        this.host = host;
        camera = host.view().camera();
        blind = host.isHeadless() ? new BlindCanvas(host.view()) : null;
    }

    /** A game aims its camera while it draws, so a headless run draws the top scene on a canvas that shows nothing. */
    void aim() {
        if (blind != null) {
            LocalView view = host.view();
            view.cut();
            view.beginFrame(host.simulation().tick(), 1, 0);
            host.simulation().scene(Game.class).draw(blind);
            view.cut();
        }
    }

    float pan(float x) {
        float across = 2 * (x - camera.left()) / camera.width() - 1;
        return across * PAN_AT_SCREEN_EDGE;
    }

    /** Returns 1 on the screen, falling to 0 a whole screen beyond its edge. */
    float gain(float x, float y) {
        float screens =
                Maths.length(beyond(x, camera.left(), camera.width()), beyond(y, camera.top(), camera.height()));
        float nearness = Math.max(0, 1 - screens);
        return nearness * nearness;
    }

    private static float beyond(float place, float start, float length) {
        return Math.max(0, Math.abs((place - start) / length - 0.5f) - 0.5f);
    }
}
