package dev.tickwork.web.internal.display;

import dev.tickwork.render.DrawCall;
import dev.tickwork.render.Viewport;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.teavm.jso.typedarrays.Int32Array;

/**
 * Gathers a frame's painting in memory that JavaScript can read, so that it crosses from WebAssembly in one call.
 *
 * <pre>
 * BEGIN   target, background, pixel mode, the surface's size (2), the viewport's corner (2) and size (2)
 * UPLOAD  texture, corner (2), size (2), then the premultiplied pixels
 * DRAW    program, texture, blend, clip (4), words a quad, quads, spaces (9), uniforms (4 each), then the quads
 * </pre>
 */
final class CommandList {
    private static final int BEGIN = 0;
    private static final int UPLOAD = 1;
    private static final int DRAW = 2;
    private static final int CAPACITY = 1 << 18;
    /** More than any command takes, apart from its pixels, uniforms and quads. */
    private static final int HEAD_WORDS = 32;

    private final WebGl gl;
    private final IntBuffer words = ByteBuffer.allocateDirect(CAPACITY * Integer.BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asIntBuffer();

    CommandList(WebGl gl) {
        this.gl = gl;
    }

    void begin(int target, Viewport viewport, int background) {
        start(BEGIN, 0).put(target).put(background).put(viewport.isPixelMode() ? 1 : 0);
        words.put(viewport.surfaceWidth()).put(viewport.surfaceHeight());
        words.put(viewport.left()).put(viewport.top()).put(viewport.width()).put(viewport.height());
    }

    void upload(int texture, int x, int y, int width, int height, byte[] rgba) {
        int bandRows = (CAPACITY - HEAD_WORDS) / width;
        for (int row = 0; row < height; row += bandRows) {
            int rows = Math.min(bandRows, height - row);
            start(UPLOAD, rows * width)
                    .put(texture)
                    .put(x)
                    .put(y + row)
                    .put(width)
                    .put(rows);
            for (int at = 4 * row * width; at < 4 * (row + rows) * width; at += 4) {
                int alpha = rgba[at + 3] & 0xFF;
                words.put(times(rgba[at], alpha)
                        | times(rgba[at + 1], alpha) << 8
                        | times(rgba[at + 2], alpha) << 16
                        | alpha << 24);
            }
        }
    }

    /** It rounds as the desktop does, which a browser's own premultiplication need not. */
    private static int times(byte channel, int alpha) {
        return ((channel & 0xFF) * alpha + 127) / 255;
    }

    void draw(DrawCall call, int program, int uniformCount) {
        int stride = call.kind().drawsStamps() ? DrawCall.STAMP_WORDS : DrawCall.QUAD_WORDS;
        int most = (CAPACITY - HEAD_WORDS - 4 * uniformCount) / stride;
        int blend = switch (call.blend()) {
            case MULTIPLY -> 1;
            case SCREEN -> 2;
            default -> 0;
        };
        for (int first = 0; first < call.count(); first += most) {
            int quads = Math.min(most, call.count() - first);
            start(DRAW, 4 * uniformCount + quads * stride)
                    .put(program)
                    .put(call.texture())
                    .put(blend);
            words.put(call.clip(), 0, 4).put(stride).put(quads);
            put(call.spaces(), 9);
            put(call.uniforms(), 4 * uniformCount);
            words.put(call.words(), call.start() + first * stride, quads * stride);
        }
    }

    private void put(float[] values, int count) {
        for (int i = 0; i < count; i++) words.put(Float.floatToRawIntBits(values[i]));
    }

    private IntBuffer start(int command, int bodyWords) {
        if (words.remaining() < HEAD_WORDS + bodyWords) run();
        return words.put(command);
    }

    /** Carries out the commands so far. */
    void run() {
        int count = words.position();
        words.clear();
        // The view is made afresh, since WebAssembly's memory leaves its old views empty when it grows.
        if (count > 0) gl.run(Int32Array.fromJavaBuffer(words), count);
    }
}
