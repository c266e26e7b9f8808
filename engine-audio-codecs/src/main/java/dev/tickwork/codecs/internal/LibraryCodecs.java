package dev.tickwork.codecs.internal;

import dev.tickwork.audio.spi.Codecs;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.SampleBuffer;
import org.jflac.FLACDecoder;
import org.jflac.frame.Frame;

/** Decodes MP3 with JLayer, and FLAC with jFLAC. */
public final class LibraryCodecs implements Codecs {
    /** Called by the service loader. */
    public LibraryCodecs() {}

    @Override
    public Frames mp3(InputStream frames) {
        Bitstream stream = new Bitstream(frames);
        Decoder decoder = new Decoder();
        return out -> {
            try {
                Header header = stream.readFrame();
                if (header == null) throw new EOFException();
                SampleBuffer samples = (SampleBuffer) decoder.decodeFrame(header, stream);
                stream.closeFrame();
                System.arraycopy(samples.getBuffer(), 0, out, 0, samples.getBufferLength());
                return samples.getBufferLength();
            } catch (JavaLayerException e) {
                throw new IOException(e);
            }
        };
    }

    @Override
    public Frames flac(byte[] header, InputStream frames) throws IOException {
        FLACDecoder decoder = new FLACDecoder(new SequenceInputStream(new ByteArrayInputStream(header), frames));
        decoder.readMetadata();
        return out -> {
            Frame frame = decoder.readNextFrame();
            if (frame == null) throw new EOFException();
            int channels = frame.header.channels;
            int toTop = Integer.SIZE - frame.header.bitsPerSample;
            for (int channel = 0; channel < channels; channel++) {
                int[] wave = decoder.getChannelData()[channel].getOutput();
                for (int i = 0; i < frame.header.blockSize; i++) {
                    out[i * channels + channel] = (short) (wave[i] << toTop >> Short.SIZE);
                }
            }
            return frame.header.blockSize * channels;
        };
    }
}
