package dev.tickwork.gl;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.spi.AtomicFiles;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/** Saves a framebuffer as a PNG with straight alpha, a row at a time so that any size needs little memory. */
final class Screenshot {
    private static final int CHUNK_BYTES = 1 << 16;
    private static final int COMPRESSION = 4;
    private static final byte RGBA = 6;

    private Screenshot() {}

    static void save(Framebuffer picture, Path file) {
        glBindFramebuffer(GL_FRAMEBUFFER, picture.name);
        AtomicFiles.write(file, channel -> {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
            write(picture.texture.width, picture.texture.height, new DataOutputStream(out));
            out.flush();
        });
    }

    private static void write(int width, int height, DataOutputStream out) throws IOException {
        out.writeLong(PngCheck.SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(13).putInt(width).putInt(height);
        chunk(out, "IHDR", header.put((byte) 8).put(RGBA).array(), 13);
        short[] read = new short[width * 4];
        byte[] row = new byte[1 + width * 4]; // The first byte says that the row is not filtered.
        byte[] packed = new byte[CHUNK_BYTES];
        Deflater deflater = new Deflater(COMPRESSION);
        try {
            for (int y = 0; !deflater.finished(); ) {
                if (y < height && deflater.needsInput()) {
                    glReadPixels(0, y++, width, 1, GL_RGBA, GL_UNSIGNED_SHORT, read);
                    unpremultiply(read, row);
                    deflater.setInput(row);
                    if (y == height) {
                        deflater.finish();
                    }
                }
                int length = deflater.deflate(packed);
                if (length > 0) {
                    chunk(out, "IDAT", packed, length);
                }
            }
        } finally {
            deflater.end();
        }
        chunk(out, "IEND", packed, 0);
    }

    private static void unpremultiply(short[] read, byte[] row) {
        for (int at = 0; at < read.length; at += 4) {
            // Added light has colour without alpha. A PNG cannot say that, so it gets the least alpha that shows it.
            int alpha = 0;
            for (int channel = 0; channel < 4; channel++) {
                alpha = Math.max(alpha, read[at + channel] & 0xFFFF);
            }
            for (int channel = 0; channel < 3; channel++) {
                row[1 + at + channel] = (byte) (((read[at + channel] & 0xFFFF) * 255 + alpha / 2) / Math.max(1, alpha));
            }
            row[1 + at + 3] = (byte) ((alpha + 128) / 257);
        }
    }

    private static void chunk(DataOutputStream out, String type, byte[] data, int length) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(type.getBytes(US_ASCII));
        crc.update(data, 0, length);
        out.writeInt(length);
        out.writeBytes(type);
        out.write(data, 0, length);
        out.writeInt((int) crc.getValue());
    }
}
