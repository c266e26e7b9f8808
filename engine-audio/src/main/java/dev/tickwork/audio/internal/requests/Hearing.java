package dev.tickwork.audio.internal.requests;

import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.math.Maths;

/** Turns a cue into a gain, a pitch and a pan that a mixer can take. */
final class Hearing {
    private static final float LOUDEST = 4;
    private static final float LOWEST_PITCH = 1 / 16f;
    private static final float HIGHEST_PITCH = 8;

    private final AudioListener listener;
    private boolean aimed;

    Hearing(AudioListener listener) {
        this.listener = listener;
    }

    /** Says that the camera may be aimed elsewhere by the next cue. */
    void forgetAim() {
        aimed = false;
    }

    float gain(PlayedEffect cue) {
        float gain = within(cue.strength(), 0, LOUDEST, 0);
        return cue.hasPlace() ? gain * aimed().gain(cue.x(), cue.y()) : gain;
    }

    float pan(PlayedEffect cue) {
        return within(cue.hasPlace() ? aimed().pan(cue.x()) : cue.pan(), -1, 1, 0);
    }

    static float pitch(PlayedEffect cue) {
        return within(cue.pitch(), LOWEST_PITCH, HIGHEST_PITCH, 1);
    }

    private AudioListener aimed() {
        if (!aimed) listener.aim();
        aimed = true;
        return listener;
    }

    static float within(float value, float min, float max, float ifNotANumber) {
        return Float.isNaN(value) ? ifNotANumber : Maths.clamp(value, min, max);
    }
}
