package dev.tickwork.audio.internal.mixing;

import dev.tickwork.math.Trig;

/** How a sound is shared between two speakers, by OpenAL Soft's rule. A pan runs from -1, on the left, to 1. */
public final class Panning {
    private Panning() {}

    /** Returns what keeps a sound's loudness constant as it is panned. OpenAL Soft leaves the centre 1.5 dB too quiet. */
    public static float makeUpGain(int channels, float pan) {
        if (channels > 1) {
            return 1 / (float) Math.sqrt(1 + Math.abs(pan));
        }
        float middle = middle(pan);
        float side = side(pan);
        return 1 / (float) Math.sqrt(2 * (middle * middle + side * side));
    }

    /** Sets how much of the first channel goes to the left and to the right speaker, and then of the second. */
    public static void mix(int channels, float pan, float[] mix) {
        float gain = makeUpGain(channels, pan);
        if (channels == 1) {
            place(pan, gain, mix, 0);
            place(pan, 0, mix, 2);
        } else {
            // The far channel slides over to the near speaker.
            place(-1 + 2 * Math.max(0, pan), gain, mix, 0);
            place(1 + 2 * Math.min(0, pan), gain, mix, 2);
        }
    }

    private static void place(float pan, float gain, float[] mix, int at) {
        mix[at] = gain * (middle(pan) - side(pan));
        mix[at + 1] = gain * (middle(pan) + side(pan));
    }

    private static float middle(float pan) {
        return 0.5f + 0.0957f * Trig.cos(pan * Trig.PI / 2);
    }

    private static float side(float pan) {
        return 0.5f * Trig.sin(pan * Trig.PI / 2);
    }
}
