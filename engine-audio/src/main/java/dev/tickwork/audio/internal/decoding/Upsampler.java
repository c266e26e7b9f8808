package dev.tickwork.audio.internal.decoding;

import dev.tickwork.math.Maths;

/** Reads a file at a rate and with a number of channels that are no lower than its own. */
final class Upsampler implements SoundFile.Decoder {
    private static final int TAPS = 4;

    private final SoundFile file;
    private final SoundFile.Decoder source;
    private final int channels;
    private final int rate;
    private final short[] input = new short[1024];

    /** Four of the file's frames in a row. The next frame to be made lies between the second and the third. */
    private final float[] window;

    private int inputStart;
    private int inputEnd;

    /** How far past the window's second frame that is, where {@link #rate} would reach the third. */
    private int phase;

    /** How many of the window's frames only repeat the file's last one. */
    private int pastEnd;

    private boolean started;

    Upsampler(SoundFile file, int channels, int rate) {
        this.file = file;
        this.channels = channels;
        this.rate = rate;
        window = new float[TAPS * file.channels];
        source = file.open();
    }

    @Override
    public int read(short[] out) {
        if (!started) {
            started = true;
            for (int i = 1; i < TAPS; i++) {
                slide();
            }
            System.arraycopy(window, file.channels, window, 0, file.channels);
        }
        int count = 0;
        while (count < out.length && pastEnd < TAPS - 1) {
            for (int channel = 0; channel < channels; channel++) {
                out[count++] = interpolate(channel % file.channels, (float) phase / rate);
            }
            phase += file.rate;
            if (phase >= rate) {
                phase -= rate;
                slide();
            }
        }
        return count;
    }

    private void slide() {
        int last = window.length - file.channels;
        System.arraycopy(window, file.channels, window, 0, last);
        if (inputStart == inputEnd) {
            inputStart = 0;
            inputEnd = source.read(input);
        }
        if (inputEnd == 0) {
            pastEnd++;
            return;
        }
        for (int at = last; at < window.length; at++) {
            window[at] = input[inputStart++];
        }
    }

    /** Follows a Catmull-Rom spline through the window. */
    private short interpolate(int channel, float share) {
        float before = window[channel];
        float from = window[channel + file.channels];
        float to = window[channel + 2 * file.channels];
        float after = window[channel + 3 * file.channels];
        float cubic = after - before + 3 * (from - to);
        float square = 2 * before - 5 * from + 4 * to - after;
        float value = from + share * (to - before + share * (square + share * cubic)) / 2;
        return (short) Math.round(Maths.clamp(value, Short.MIN_VALUE, Short.MAX_VALUE));
    }

    @Override
    public void rewind() {
        source.rewind();
        inputStart = 0;
        inputEnd = 0;
        phase = 0;
        pastEnd = 0;
        started = false;
    }

    @Override
    public void close() {
        source.close();
    }
}
