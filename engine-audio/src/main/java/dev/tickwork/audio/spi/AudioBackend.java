package dev.tickwork.audio.spi;

import dev.tickwork.core.TickworkException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays decoded sounds in a web build, where {@link java.util.ServiceLoader} finds one. The engine checks the files, and
 * decides what plays, how loudly and where. Every call comes from the game's thread.
 */
public interface AudioBackend extends AutoCloseable {
    /** A whole sound. It may still be on its way through a decoder, and the garbage collector frees it. */
    interface Buffer {}

    /** The part of a buffer that repeats, in seconds. The end may lie past the buffer's. */
    record Loop(double start, double end) {}

    /** Plays one buffer at a time. */
    interface Source {
        /**
         * Starts a buffer as soon as it is decoded.
         *
         * @param pitch the speed, where 1 is as recorded
         * @param mix how much of the first channel goes to the left and to the right speaker, and then of the second
         * @param from how many seconds into the buffer to start
         * @param loop what repeats, or null to play once
         */
        void play(Buffer buffer, float gain, float pitch, float[] mix, float from, @Nullable Loop loop);

        void setGain(float gain);

        /** Glides to another pitch and mix. */
        void move(float pitch, float[] mix);

        void setPaused(boolean paused);

        /** Returns whether it has a buffer that has not reached its end. */
        boolean isPlaying();

        /** Returns how far into its buffer it is. */
        float secondsPlayed();

        void stop();
    }

    /**
     * The Ogg pages of one Vorbis stream, whose checksums hold.
     *
     * @param end the frame at which its last page says that it ends. A decoder may give more, which is only padding.
     */
    @SuppressWarnings("ArrayRecordComponent") // It is handed over once, and never compared.
    record VorbisStream(byte[] pages, long end, int rate) {}

    /**
     * An MP3's bare frames or a FLAC stream, whose frames are all there.
     *
     * @param format "MP3" or "FLAC"
     * @param length how many samples of each channel the sound has
     * @param padding how many more a decoder gives after them
     * @param delay how many it gives before them, unless it drops some
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Compressed(String format, byte[] bytes, long length, long padding, long delay) {}

    /** Takes interleaved 16-bit samples of one or two channels. */
    Buffer load(short[] samples, int channels, int rate);

    /** Starts to decode a file's streams, one after another, into a sound of this many channels and this rate. */
    Buffer loadVorbis(String name, List<VorbisStream> streams, int channels, int rate);

    /** Starts to decode an MP3 or FLAC file. */
    Buffer loadCompressed(String name, Compressed file, int rate);

    Source newSource();

    /** Returns whether sound can be heard yet. Effects are dropped until it can. */
    boolean isRunning();

    /**
     * Returns how many seconds of sound have gone out since the last call.
     *
     * @throws TickworkException if a file has turned out not to decode
     */
    float poll();

    @Override
    void close();
}
