package dev.tickwork.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.TickworkException;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/**
 * Gathers quads and draws them in as few calls as it can. The vertex shader reads them from a buffer texture: that
 * sends each quad once rather than as four vertices, and software drivers run it much faster than instancing.
 */
final class QuadStream implements AutoCloseable {
    private static final int MAX_QUADS = 1 << 16;

    /** So many stamps in a row repay a draw call of their own, with half the data and a simpler shader. */
    static final int LONG_RUN = 2048;

    private static final int[] CORNERS = {0, 1, 2, 2, 1, 3};

    private final Programs programs;
    private final int capacity = Math.min(MAX_QUADS, glGetInteger(GL_MAX_TEXTURE_BUFFER_SIZE) / (Quad.WORDS / 4));
    private final IntBuffer staged = MemoryUtil.memAllocInt(capacity * Quad.WORDS);
    private final int[] expanded = new int[Quad.WORDS];
    private final int idleTexture;
    private final int quadBuffer = glGenBuffers();
    private final int stampBuffer = glGenBuffers();

    /** For the world, the screen and device pixels in turn: left, top, and device pixels per unit. */
    private final float[] spaces = {0, 0, 1, 0, 0, 1, 0, 0, 1};

    /** The one space of a run of stamps. */
    private final float[] stampSpace = new float[3];

    private Viewport viewport = new Viewport();
    private Style style = new Style();
    private boolean toWindow;
    private int texture;
    private boolean hasSoftShapes;
    private int count;
    private int indexed;
    private long stampBufferBytes;
    private int drawCalls;

    /** {@code always} is a texture to bind when a draw call needs none. */
    QuadStream(Programs programs, Texture always) {
        idleTexture = always.name;
        this.programs = programs;
        glBindVertexArray(glGenVertexArrays());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
        glActiveTexture(GL_TEXTURE0 + Program.QUAD_UNIT);
        glBindTexture(GL_TEXTURE_BUFFER, glGenTextures());
        glActiveTexture(GL_TEXTURE0);
        glEnable(GL_BLEND);
        glDisable(GL_DITHER);
    }

    void begin(Viewport viewport, @Nullable Framebuffer surface, int background) {
        this.viewport = viewport;
        toWindow = surface == null;
        count = 0;
        spaces[5] = viewport.scale;
        glBindFramebuffer(GL_FRAMEBUFFER, surface == null ? 0 : surface.name);
        glViewport(0, 0, viewport.surfaceWidth, viewport.surfaceHeight);
        float alpha = background == Canvas.TRANSPARENT && !toWindow ? 0 : 1;
        if (viewport.width < viewport.surfaceWidth || viewport.height < viewport.surfaceHeight) {
            glDisable(GL_SCISSOR_TEST);
            glClearColor(0, 0, 0, alpha);
            glClear(GL_COLOR_BUFFER_BIT);
        }
        glEnable(GL_SCISSOR_TEST);
        scissor(0, 0, viewport.width, viewport.height);
        glClearColor(
                (background >> 16 & 0xFF) / 255f, (background >> 8 & 0xFF) / 255f, (background & 0xFF) / 255f, alpha);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    /** Sets the camera for the quads that follow. */
    void aim(float left, float top, float zoom) {
        float scale = zoom * viewport.scale;
        if (left != spaces[0] || top != spaces[1] || scale != spaces[2]) {
            draw();
            spaces[0] = left;
            spaces[1] = top;
            spaces[2] = scale;
        }
    }

    /** Returns the device pixels to one unit of the space that {@code flags} name. */
    float scale(int flags) {
        return spaces[spaceOf(flags) + 2];
    }

    /** Returns a place in device pixels from the viewport's left edge. */
    float deviceX(int flags, float x) {
        return (x - spaces[spaceOf(flags)]) * scale(flags);
    }

    float deviceY(int flags, float y) {
        return (y - spaces[spaceOf(flags) + 1]) * scale(flags);
    }

    private static int spaceOf(int flags) {
        return (flags & Quad.ON_SCREEN) == 0 ? 0 : 3;
    }

    Viewport viewport() {
        return viewport;
    }

    void use(Style next) {
        if (next != style) {
            if (!next.matches(style)) {
                draw();
            }
            style = next;
        }
    }

    /** Adds the quads in the words from {@code start} up to {@code end}, all of one of {@link DrawList}'s kinds. */
    void add(int kind, int[] words, int start, int end) {
        for (int next = start; next < end; ) {
            if (count == capacity || (kind > 0 && texture != 0 && kind != texture)) {
                draw();
            }
            texture = kind > 0 ? kind : texture;
            hasSoftShapes |= kind == DrawList.SOFT_SHAPE;
            int taken = Math.min(end - next, (capacity - count) * Quad.WORDS);
            staged.put(count * Quad.WORDS, words, next, taken);
            count += taken / Quad.WORDS;
            next += taken;
        }
    }

    /** Adds the stamps in the words from {@code start} up to {@code end}. */
    void addStamps(int stampTexture, int space, int[] words, int start, int end) {
        int next = start;
        while (end - next >= LONG_RUN * Stamp.WORDS) {
            draw();
            int taken = Math.min(end - next, capacity * Stamp.WORDS);
            upload(words, next, taken);
            Program program = programs.stamps(scale(space) > 1 || viewport.nearest);
            stampSpace[0] = spaces[spaceOf(space)];
            stampSpace[1] = spaces[spaceOf(space) + 1];
            stampSpace[2] = scale(space);
            program.use(stampSpace, viewport, toWindow, style.uniforms);
            drawBuffer(stampBuffer, GL_RG32UI, taken / Stamp.WORDS, stampTexture);
            next += taken;
        }
        for (; next < end; next += Stamp.WORDS) {
            Stamp.expand(words, next, space, expanded, 0);
            add(stampTexture, expanded, 0, Quad.WORDS);
        }
    }

    /** Copies words straight into the driver's memory. */
    private void upload(int[] words, int start, int length) {
        long bytes = (long) length * Integer.BYTES;
        glBindBuffer(GL_TEXTURE_BUFFER, stampBuffer);
        if (stampBufferBytes < bytes) {
            stampBufferBytes = Math.min(bytes * 3 / 2, (long) capacity * Stamp.WORDS * Integer.BYTES);
            glBufferData(GL_TEXTURE_BUFFER, stampBufferBytes, GL_STREAM_DRAW);
        }
        long mapped = nglMapBufferRange(GL_TEXTURE_BUFFER, 0, bytes, GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_BUFFER_BIT);
        if (mapped == MemoryUtil.NULL) {
            throw new TickworkException("There is not enough graphics memory for this frame");
        }
        MemoryUtil.memCopy(words, mapped, start, length);
        glUnmapBuffer(GL_TEXTURE_BUFFER);
    }

    /** Draws what has been gathered. */
    void draw() {
        if (count == 0) {
            return;
        }
        Program program = style.program != null ? style.program : programs.standard(hasSoftShapes);
        program.use(spaces, viewport, toWindow, style.uniforms);
        long bytes = (long) count * Quad.WORDS * Integer.BYTES;
        glBindBuffer(GL_TEXTURE_BUFFER, quadBuffer);
        nglBufferData(GL_TEXTURE_BUFFER, bytes, MemoryUtil.memAddress(staged), GL_STREAM_DRAW);
        drawBuffer(quadBuffer, GL_RGBA32UI, count, texture != 0 ? texture : idleTexture);
        count = 0;
        texture = 0;
        hasSoftShapes = false;
    }

    private void drawBuffer(int buffer, int format, int quads, int picture) {
        applyClip();
        switch (style.blend) {
            case MULTIPLY -> glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
            case SCREEN -> glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
            default -> glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        }
        if (indexed < quads) {
            growIndices(quads);
        }
        glActiveTexture(GL_TEXTURE0 + Program.QUAD_UNIT);
        glTexBuffer(GL_TEXTURE_BUFFER, format, buffer);
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, picture);
        glDrawElements(GL_TRIANGLES, quads * CORNERS.length, GL_UNSIGNED_INT, 0);
        drawCalls++;
    }

    private void growIndices(int quads) {
        indexed = Math.min(capacity, Math.max(4096, quads * 2));
        int[] indices = new int[indexed * CORNERS.length];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = i / CORNERS.length * 4 + CORNERS[i % CORNERS.length];
        }
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
    }

    private void applyClip() {
        int space = style.clipSpace;
        if (space == Style.UNCLIPPED) {
            scissor(0, 0, viewport.width, viewport.height);
        } else {
            scissor(
                    Math.round(deviceX(space, style.clip[0])),
                    Math.round(deviceY(space, style.clip[1])),
                    Math.round(deviceX(space, style.clip[2])),
                    Math.round(deviceY(space, style.clip[3])));
        }
    }

    /** Confines drawing to a part of the viewport, given in device pixels from its top-left corner. */
    private void scissor(int left, int top, int right, int bottom) {
        int fromX = Math.max(0, viewport.left + Math.min(Math.max(left, 0), viewport.width));
        int fromY = Math.max(0, viewport.top + Math.min(Math.max(top, 0), viewport.height));
        int toX = Math.max(fromX, viewport.left + Math.min(Math.max(right, 0), viewport.width));
        int toY = Math.max(fromY, viewport.top + Math.min(Math.max(bottom, 0), viewport.height));
        glScissor(fromX, toWindow ? viewport.surfaceHeight - toY : fromY, toX - fromX, toY - fromY);
    }

    int takeDrawCalls() {
        int calls = drawCalls;
        drawCalls = 0;
        return calls;
    }

    @Override
    public void close() {
        MemoryUtil.memFree(staged);
    }
}
