package dev.tickwork.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Pixels;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** An OpenGL texture of premultiplied colours, with its top row first. */
final class Texture {
    // Uploads go in bands of this many pixels, so that a large picture needs no second copy.
    private static final int BAND_PIXELS = 1 << 18;

    final int name = glGenTextures();
    int width;
    int height;

    /** Whether it has 16 bits a channel rather than 8. */
    boolean deep;

    /** Gives it new, undefined content. {@code owner} names it in an error. */
    void allocate(String owner, int width, int height, boolean deep) {
        int largest = glGetInteger(GL_MAX_TEXTURE_SIZE);
        if (width > largest || height > largest) {
            throw new TickworkException(owner + ": " + width + "x" + height
                    + " is too large for this graphics driver, which allows " + largest + " pixels a side");
        }
        glBindTexture(GL_TEXTURE_2D, name);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
        glTexImage2D(GL_TEXTURE_2D, 0, deep ? GL_RGBA16 : GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0);
        if (glGetError() == GL_OUT_OF_MEMORY) {
            throw new TickworkException(owner + ": there is not enough graphics memory for " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.deep = deep;
    }

    /** Premultiplies a picture and copies it in, with its top-left corner at (x, y). */
    void upload(Pixels pixels, int x, int y) {
        int bandRows = Math.min(pixels.height(), BAND_PIXELS / pixels.width());
        int rowBytes = pixels.width() * 4;
        ByteBuffer band = MemoryUtil.memAlloc(bandRows * rowBytes * (deep ? 2 : 1));
        try {
            glBindTexture(GL_TEXTURE_2D, name);
            for (int row = 0; row < pixels.height(); row += bandRows) {
                int rows = Math.min(bandRows, pixels.height() - row);
                premultiply(pixels.rgba(), row * rowBytes, rows * rowBytes, band);
                int type = deep ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE;
                glTexSubImage2D(GL_TEXTURE_2D, 0, x, y + row, pixels.width(), rows, GL_RGBA, type, band);
            }
        } finally {
            MemoryUtil.memFree(band);
        }
    }

    private void premultiply(byte[] rgba, int start, int length, ByteBuffer out) {
        if (!deep) {
            out.put(0, rgba, start, length);
        }
        for (int at = 0; at < length; at += 4) {
            int alpha = rgba[start + at + 3] & 0xFF;
            for (int channel = 0; channel < 4 && (deep || alpha < 255); channel++) {
                int product = (channel == 3 ? 255 : rgba[start + at + channel] & 0xFF) * alpha;
                if (deep) {
                    out.putShort((at + channel) * 2, (short) ((product * 257 + 127) / 255));
                } else {
                    out.put(at + channel, (byte) ((product + 127) / 255));
                }
            }
        }
    }

    void delete() {
        glDeleteTextures(name);
    }
}
