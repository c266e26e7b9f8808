package dev.tickwork.render.internal.draw;

import dev.tickwork.render.Gpu;
import dev.tickwork.render.ShaderKind;
import dev.tickwork.render.Viewport;
import java.util.Arrays;

/** Gathers quads and hands them to the GPU in as few calls as it can. */
final class QuadStream {
    private static final int MAX_QUADS = 1 << 16;

    /** So many stamps in a row repay a draw call of their own, with half the data and a simpler shader. */
    static final int LONG_RUN = 2048;

    private final Gpu gpu;
    private final boolean gpuAcceptsStamps;
    private final int idleTexture;
    private final ReusedCall call = new ReusedCall();
    private int[] staged = new int[DrawList.USUAL_DRAWINGS * Quad.WORDS];

    /** For the world, the screen and device pixels in turn: left, top, and device pixels per unit. */
    private final float[] spaces = {0, 0, 1, 0, 0, 1, 0, 0, 1};

    /** The first is the one space of a run of stamps. */
    private final float[] stampSpace = new float[spaces.length];

    private Viewport viewport = new Viewport();
    private Style style = new Style();
    private int texture;
    private boolean hasSoftShapes;
    private boolean acceptsText;
    private int count;
    private int drawCalls;

    /** {@code idleTexture} goes with a draw call that needs none. */
    QuadStream(Gpu gpu, int idleTexture) {
        this.gpu = gpu;
        this.idleTexture = idleTexture;
        gpuAcceptsStamps = gpu.acceptsStamps();
    }

    void begin(Viewport viewport, int target, int background) {
        this.viewport = viewport;
        count = 0;
        spaces[5] = viewport.scale();
        acceptsText = target == Gpu.SURFACE && gpu.acceptsText();
        gpu.begin(target, viewport, background);
    }

    /** Returns whether the target takes its text through {@link #addText}. */
    boolean acceptsText() {
        return acceptsText;
    }

    /** Hands over a line at a place in device pixels from the viewport's corner. */
    void addText(CharSequence line, float x, float y, float align, int argb) {
        draw();
        gpu.drawText(line, viewport.left() + x, viewport.top() + y, align, argb);
    }

    /** Sets the camera for the quads that follow. */
    void aim(float left, float top, float zoom) {
        float scale = zoom * viewport.scale();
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
            int at = prepare(kind, end - next);
            int taken = Math.min(end - next, staged.length - at);
            System.arraycopy(words, next, staged, at, taken);
            count += taken / Quad.WORDS;
            next += taken;
        }
    }

    /** Returns where in {@link #staged} quads of a kind go, with room for so many words, or for as many as fit a call. */
    private int prepare(int kind, int length) {
        if (count == MAX_QUADS || (kind > 0 && texture != 0 && kind != texture)) {
            draw();
        }
        texture = kind > 0 ? kind : texture;
        hasSoftShapes |= kind == DrawList.SOFT_SHAPE;
        int at = count * Quad.WORDS;
        if (at + length > staged.length && staged.length < MAX_QUADS * Quad.WORDS) {
            staged = Arrays.copyOf(staged, Math.min(2 * (at + length), MAX_QUADS * Quad.WORDS));
        }
        return at;
    }

    /** Adds the stamps in the words from {@code start} up to {@code end}. */
    void addStamps(int stampTexture, int space, int[] words, int start, int end) {
        int next = start;
        while (gpuAcceptsStamps && end - next >= LONG_RUN * Stamp.WORDS) {
            draw();
            int taken = Math.min(end - next, MAX_QUADS * Stamp.WORDS);
            call.kind = scale(space) > 1 || viewport.isPixelMode() ? ShaderKind.STAMPS : ShaderKind.UNMAGNIFIED_STAMPS;
            stampSpace[0] = spaces[spaceOf(space)];
            stampSpace[1] = spaces[spaceOf(space) + 1];
            stampSpace[2] = scale(space);
            call.spaces = stampSpace;
            submit(words, next, taken / Stamp.WORDS, stampTexture);
            next += taken;
        }
        for (; next < end; next += Stamp.WORDS) {
            int at = prepare(stampTexture, Quad.WORDS);
            Stamp.expand(words, next, space, staged, at);
            count++;
        }
    }

    /** Draws what has been gathered. */
    void draw() {
        if (count == 0) {
            return;
        }
        ShaderKind standard = hasSoftShapes ? ShaderKind.SHAPES : ShaderKind.PLAIN;
        call.kind = style.program != null ? ShaderKind.CUSTOM : standard;
        call.spaces = spaces;
        submit(staged, 0, count, texture != 0 ? texture : idleTexture);
        count = 0;
        texture = 0;
        hasSoftShapes = false;
    }

    private void submit(int[] words, int start, int quads, int picture) {
        applyClip();
        call.words = words;
        call.start = start;
        call.count = quads;
        call.texture = picture;
        call.style = style;
        gpu.draw(call);
        drawCalls++;
    }

    private void applyClip() {
        int space = style.clipSpace;
        if (space == Style.UNCLIPPED) {
            scissor(0, 0, viewport.width(), viewport.height());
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
        int fromX = Math.max(0, viewport.left() + Math.min(Math.max(left, 0), viewport.width()));
        int fromY = Math.max(0, viewport.top() + Math.min(Math.max(top, 0), viewport.height()));
        int toX = Math.max(fromX, viewport.left() + Math.min(Math.max(right, 0), viewport.width()));
        int toY = Math.max(fromY, viewport.top() + Math.min(Math.max(bottom, 0), viewport.height()));
        call.clip[0] = Math.min(fromX, viewport.surfaceWidth());
        call.clip[1] = Math.min(fromY, viewport.surfaceHeight());
        call.clip[2] = Math.min(toX, viewport.surfaceWidth());
        call.clip[3] = Math.min(toY, viewport.surfaceHeight());
    }

    int takeDrawCalls() {
        int calls = drawCalls;
        drawCalls = 0;
        return calls;
    }
}
