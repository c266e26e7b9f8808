package dev.tickwork.render;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Pixels;
import java.util.Map;

/**
 * What a {@link Renderer} paints with: OpenGL, WebGL2 or {@link SoftwareGpu}. The renderer numbers the textures and the
 * shaders, each from 1 and with few gaps, so an array can hold them. A texture's top row comes first.
 */
public interface Gpu {
    /** The target that stands for the back end's own picture, such as its window. */
    int SURFACE = 0;

    /**
     * Makes a texture, in place of any with that number. Its content is undefined.
     *
     * @param name what to call it in a {@link TickworkException}, if it is too large
     * @param isTarget whether it will be drawn on, rather than uploaded to
     */
    void allocate(int texture, String name, int width, int height, boolean isTarget);

    /** Copies in a rectangle from the start of {@code rgba}, which is laid out as in {@link Pixels}: not premultiplied. */
    void upload(int texture, int x, int y, int width, int height, byte[] rgba);

    void deleteTexture(int texture);

    /**
     * Starts painting on a texture or on the {@link #SURFACE}. It fills the viewport with the background, and the rest of
     * the target with black.
     *
     * @param background 0xRRGGBB, or {@link Canvas#TRANSPARENT}, which leaves the whole target clear
     */
    void begin(int target, Viewport viewport, int background);

    /** Draws on the target. The call and its arrays are reused afterwards. */
    void draw(DrawCall call);

    /** Returns whether long runs of plain sprites may come as stamps, which are half the size of quads. */
    default boolean acceptsStamps() {
        return false;
    }

    /** Returns whether text for the {@link #SURFACE} comes to {@link #drawText} as characters, rather than as quads. */
    default boolean acceptsText() {
        return false;
    }

    /**
     * Writes one line in the surface's own letters, as a terminal does, in its turn among the draw calls. The line's font,
     * size, rotation, shadow and clip are left out. {@code line} is reused afterwards.
     *
     * @param x where the line is anchored, in device pixels from the surface's left edge
     * @param y the middle of the line's height, in device pixels from the surface's top
     * @param align the share of the line that lies left of {@code x}: 0.5 for centred text
     */
    default void drawText(CharSequence line, float x, float y, float align, int argb) {}

    /**
     * Builds a game's shader, in place of any with that number. If the source has a fault, this throws a {@link
     * TickworkException} that names the file, and the old shader stays. By default, sprites are drawn without their shaders.
     *
     * @param source what to pass to {@link ShaderKind#fragmentSource}
     * @return the four starting values of each of the game's uniforms, by name, in the order of {@link DrawCall#uniforms}
     */
    default Map<String, float[]> compile(int shader, String file, String source) {
        return Map.of();
    }

    default void deleteShader(int shader) {}
}
