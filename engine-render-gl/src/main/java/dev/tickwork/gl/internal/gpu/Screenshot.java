package dev.tickwork.gl.internal.gpu;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.stb.STBImageWrite.stbi_write_png_to_func;

import dev.tickwork.core.spi.AtomicFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.stb.STBIWriteCallback;
import org.lwjgl.system.MemoryUtil;

/** Saves a picture as a PNG with straight alpha. The work is done outside the heap, so that any size fits. */
final class Screenshot {
    private Screenshot() {}

    static void save(Texture picture, Path file) {
        int rowBytes = picture.width * 4;
        ByteBuffer rgba = MemoryUtil.memAlloc(rowBytes * picture.height);
        try {
            picture.bindAsTarget();
            short[] row = new short[rowBytes];
            for (int y = 0; y < picture.height; y++) {
                glReadPixels(0, y, picture.width, 1, GL_RGBA, GL_UNSIGNED_SHORT, row);
                unpremultiply(row, rgba);
            }
            AtomicFiles.write(file, channel -> encode(picture.width, picture.height, rgba.flip(), channel));
        } finally {
            MemoryUtil.memFree(rgba);
        }
    }

    private static void encode(int width, int height, ByteBuffer rgba, FileChannel out) throws IOException {
        // An exception cannot pass through native code, so it waits here.
        List<IOException> failures = new ArrayList<>();
        try (STBIWriteCallback writer = STBIWriteCallback.create((context, data, size) -> {
            try {
                for (ByteBuffer png = MemoryUtil.memByteBuffer(data, size); png.hasRemaining(); ) {
                    out.write(png);
                }
            } catch (IOException e) {
                failures.add(e);
            }
        })) {
            if (!stbi_write_png_to_func(writer, MemoryUtil.NULL, width, height, 4, rgba, width * 4)) {
                throw new IOException("there is not enough memory to compress it");
            }
        }
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
    }

    private static void unpremultiply(short[] row, ByteBuffer out) {
        for (int at = 0; at < row.length; at += 4) {
            // Added light has colour without alpha. A PNG cannot say that, so it gets the least alpha that shows it.
            int alpha = 0;
            for (int channel = 0; channel < 4; channel++) {
                alpha = Math.max(alpha, row[at + channel] & 0xFFFF);
            }
            for (int channel = 0; channel < 3; channel++) {
                out.put((byte) (((row[at + channel] & 0xFFFF) * 255 + alpha / 2) / Math.max(1, alpha)));
            }
            out.put((byte) ((alpha + 128) / 257));
        }
    }
}
