package dev.tickwork.audio.internal;

import dev.tickwork.audio.internal.decoding.Clip;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Stereo samples at 44.1 kHz, and ways to measure them. */
public final class Samples {
    public static final int LEFT = 0;
    public static final int RIGHT = 1;
    private static final int RATE = 44_100;

    private final float[] samples;

    public Samples(float[] samples) {
        this.samples = samples;
    }

    public static Samples of(Clip clip) {
        float[] samples = new float[clip.samples.length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = clip.samples[i] / 32_768f;
        }
        return new Samples(samples);
    }

    public int frames() {
        return samples.length / 2;
    }

    public double at(int frame, int channel) {
        return samples[2 * frame + channel];
    }

    public Samples between(double fromSeconds, double toSeconds) {
        return new Samples(Arrays.copyOfRange(
                samples, 2 * (int) Math.round(fromSeconds * RATE), 2 * (int) Math.round(toSeconds * RATE)));
    }

    /** Returns the height of one frequency's wave in one channel. */
    public double level(int hertz, int channel) {
        double inPhase = 0;
        double across = 0;
        for (int i = 0; i < frames(); i++) {
            inPhase += at(i, channel) * Math.cos(2 * Math.PI * hertz * i / RATE);
            across += at(i, channel) * Math.sin(2 * Math.PI * hertz * i / RATE);
        }
        return 2 * Math.hypot(inPhase, across) / frames();
    }

    /** Returns it for both channels together, which panning leaves alone. */
    public double level(int hertz) {
        return Math.hypot(level(hertz, LEFT), level(hertz, RIGHT));
    }

    public double peak() {
        return IntStream.range(0, samples.length)
                .mapToDouble(i -> Math.abs(samples[i]))
                .max()
                .orElseThrow();
    }

    /** Returns the sharpest bend in the wave. A click is a sharp one. */
    public double sharpest(int channel) {
        return IntStream.range(2, frames())
                .mapToDouble(i -> Math.abs(at(i, channel) - 2 * at(i - 1, channel) + at(i - 2, channel)))
                .max()
                .orElseThrow();
    }
}
