package dev.tickwork.audio.spi;

import java.io.IOException;
import java.io.InputStream;

/** Decodes MP3 and FLAC on the desktop, where {@link java.util.ServiceLoader} finds it. The engine checks the files. */
public interface Codecs {
    /** Decodes a stream's frames in turn, on one thread. */
    interface Frames {
        /** Puts the next frame at the start of {@code out}, as interleaved 16-bit samples, and returns how many. */
        int next(short[] out) throws IOException;
    }

    /** Takes Layer III frames and nothing else. The first may lack the earlier frames that it draws on. */
    Frames mp3(InputStream frames) throws IOException;

    /** Takes a FLAC header, and frames that may start anywhere in the sound. */
    Frames flac(byte[] header, InputStream frames) throws IOException;
}
