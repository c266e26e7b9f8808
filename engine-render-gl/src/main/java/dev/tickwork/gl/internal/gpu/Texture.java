package dev.tickwork.gl.internal.gpu;

import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.TickworkException;
import java.nio.ByteBuffer;

/** An OpenGL texture of premultiplied colours, with its top row first. */
final class Texture {
    /** Uploads go in bands of this size, so that a large picture needs no second copy. */
    static final int BAND_BYTES = 1 << 20;

    final int name = glGenTextures();
    int width;
    int height;

    /** Whether it has 16 bits a channel rather than 8. */
    boolean deep;

    private int framebuffer;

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

    /** Makes it something to draw on. Its content stays if it is already that, at this size and depth. */
    void makeTarget(String owner, int width, int height, boolean deep) {
        if (framebuffer != 0 && this.width == width && this.height == height && this.deep == deep) {
            return;
        }
        allocate(owner, width, height, deep);
        framebuffer = framebuffer == 0 ? glGenFramebuffers() : framebuffer;
        bindAsTarget();
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, name, 0);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw new TickworkException(owner + ": this graphics driver cannot draw on " + width + "x" + height);
        }
    }

    void bindAsTarget() {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    }

    /** Premultiplies a picture in {@code band} and copies it in, with its top-left corner at (x, y). */
    void upload(int x, int y, int wide, int high, byte[] rgba, ByteBuffer band) {
        int rowBytes = wide * 4;
        int bandRows = band.capacity() / (deep ? 2 * rowBytes : rowBytes);
        glBindTexture(GL_TEXTURE_2D, name);
        for (int row = 0; row < high; row += bandRows) {
            int rows = Math.min(bandRows, high - row);
            premultiply(rgba, row * rowBytes, rows * rowBytes, band);
            glTexSubImage2D(
                    GL_TEXTURE_2D,
                    0,
                    x,
                    y + row,
                    wide,
                    rows,
                    GL_RGBA,
                    deep ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE,
                    band);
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
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(name);
    }
}
