package dev.tickwork.audio.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds WAV files chunk by chunk. */
public final class Wavs {
    private Wavs() {}

    /** Writes a mono cosine of height 0.5, which starts at its peak, and returns its asset name. */
    public static String tone(Path folder, int hertz, double seconds) {
        return write(folder.resolve(hertz + "-" + seconds + ".wav"), tone(44_100, hertz, seconds));
    }

    public static byte[] tone(int rate, int hertz, double seconds) {
        ByteBuffer data = buffer(2 * (int) Math.round(rate * seconds));
        for (int i = 0; data.hasRemaining(); i++) {
            data.putShort((short) Math.round(16_384 * Math.cos(2 * Math.PI * hertz * i / rate)));
        }
        return riff(format(1, 1, rate, 16), chunk("data", data.array()));
    }

    public static String write(Path file, byte[] bytes) {
        try {
            return Files.write(file, bytes).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] format(int encoding, int channels, int rate, int bits) {
        return chunk("fmt ", formatBody(16, encoding, channels, rate, bits).array());
    }

    public static byte[] extensible(int encoding, int channels, int rate, int bits) {
        ByteBuffer body = formatBody(40, 0xFFFE, channels, rate, bits);
        body.putShort((short) 22).putShort((short) bits).putInt(3).putInt(encoding);
        return chunk("fmt ", body.array());
    }

    private static ByteBuffer formatBody(int length, int encoding, int channels, int rate, int bits) {
        ByteBuffer body = buffer(length).putShort((short) encoding).putShort((short) channels);
        body.putInt(rate).putInt(rate * channels * bits / 8);
        return body.putShort((short) (channels * bits / 8)).putShort((short) bits);
    }

    public static byte[] chunk(String id, byte[] body) {
        return join(header(id, body.length), body, new byte[body.length % 2]);
    }

    public static byte[] header(String id, int length) {
        return buffer(8).put(id.getBytes(US_ASCII)).putInt(length).array();
    }

    public static byte[] riff(byte[]... chunks) {
        return chunk("RIFF", join("WAVE".getBytes(US_ASCII), join(chunks)));
    }

    public static byte[] join(byte[]... parts) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            all.writeBytes(part);
        }
        return all.toByteArray();
    }

    public static ByteBuffer buffer(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }
}
