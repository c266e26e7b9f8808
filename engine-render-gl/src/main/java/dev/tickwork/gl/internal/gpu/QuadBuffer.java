package dev.tickwork.gl.internal.gpu;

import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.DrawCall;
import org.lwjgl.system.MemoryUtil;

/**
 * Sends quads to the vertex shader in a buffer texture. That sends each quad once rather than as four vertices, and
 * software drivers run it much faster than instancing.
 */
final class QuadBuffer implements AutoCloseable {
    static final int UNIT = 1;

    /** How the vertex shader reads a quad's three texels. */
    static final String FETCH = """
            uniform usamplerBuffer tw_quads;
            #define TW_FETCH(third) texelFetch(tw_quads, (gl_VertexID >> 2) * 3 + third)
            """;

    private static final int MAX_QUADS = 1 << 16;
    private static final int[] CORNERS = {0, 1, 2, 2, 1, 3};

    /** Mapping a buffer saves a copy but may wait for the driver, which only more words than this repay. */
    private static final int SMALL_WORDS = 1 << 13;

    private final int capacity = Math.min(MAX_QUADS, glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) / 3);
    private final long staging = MemoryUtil.nmemAllocChecked((long) SMALL_WORDS * Integer.BYTES);
    private final int smallBuffer = glGenBuffers();
    private final int largeBuffer = glGenBuffers();
    private long largeBufferBytes;
    private int indexed;

    QuadBuffer() {
        glBindVertexArray(glGenVertexArrays());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glActiveTexture(GL_TEXTURE0 + UNIT);
        glBindTexture(GL_TEXTURE_BUFFER, glGenTextures());
        glActiveTexture(GL_TEXTURE0);
    }

    void draw(DrawCall call) {
        boolean stamps = call.kind().drawsStamps();
        int stride = stamps ? DrawCall.STAMP_WORDS : DrawCall.QUAD_WORDS;
        for (int first = 0; first < call.count(); first += capacity) {
            int quads = Math.min(capacity, call.count() - first);
            int buffer = upload(call.words(), call.start() + first * stride, quads * stride);
            if (indexed < quads) {
                growIndices(quads);
            }
            glActiveTexture(GL_TEXTURE0 + UNIT);
            glTexBuffer(GL_TEXTURE_BUFFER, stamps ? GL_RG32UI : GL_RGBA32UI, buffer);
            glActiveTexture(GL_TEXTURE0);
            glDrawElements(GL_TRIANGLES, quads * CORNERS.length, GL_UNSIGNED_INT, 0);
        }
    }

    /** Returns the buffer that the words went to. */
    private int upload(int[] words, int start, int length) {
        long bytes = (long) length * Integer.BYTES;
        if (length <= SMALL_WORDS) {
            MemoryUtil.memCopy(words, staging, start, length);
            glBindBuffer(GL_TEXTURE_BUFFER, smallBuffer);
            nglBufferData(GL_TEXTURE_BUFFER, bytes, staging, GL_STREAM_DRAW);
            return smallBuffer;
        }
        glBindBuffer(GL_TEXTURE_BUFFER, largeBuffer);
        if (largeBufferBytes < bytes) {
            largeBufferBytes = Math.min(bytes * 3 / 2, (long) capacity * DrawCall.QUAD_WORDS * Integer.BYTES);
            glBufferData(GL_TEXTURE_BUFFER, largeBufferBytes, GL_STREAM_DRAW);
        }
        long mapped = nglMapBufferRange(GL_TEXTURE_BUFFER, 0, bytes, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
        if (mapped == MemoryUtil.NULL) {
            throw new TickworkException("There is not enough graphics memory for this frame");
        }
        MemoryUtil.memCopy(words, mapped, start, length);
        glUnmapBuffer(GL_TEXTURE_BUFFER);
        return largeBuffer;
    }

    private void growIndices(int quads) {
        indexed = Math.min(capacity, Math.max(4096, quads * 2));
        int[] indices = new int[indexed * CORNERS.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i / CORNERS.length * 4 + CORNERS[i % CORNERS.length];
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
    }

    @Override
    public void close() {
        MemoryUtil.nmemFree(staging);
    }
}
