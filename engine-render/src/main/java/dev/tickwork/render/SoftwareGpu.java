package dev.tickwork.render;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.spi.HeapLimit;
import dev.tickwork.render.internal.software.Bitmap;
import dev.tickwork.render.internal.software.Rasterizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Paints into an array, with no driver and no library. It suits a small picture, as in a terminal or a test. Its colours
 * may differ a little from a graphics card's, and it draws sprites without the game's shaders. A subclass may take the
 * text for itself, with {@link #acceptsText} and {@link #drawText}.
 */
public class SoftwareGpu implements Gpu {
    private static final int OPAQUE_BLACK = 0xFF000000;

    private final Rasterizer rasterizer = new Rasterizer();
    private final List<@Nullable Bitmap> textures = new ArrayList<>();
    private Bitmap surface = new Bitmap(1, 1);
    private Bitmap target = surface;
    private Viewport viewport = new Viewport();

    /** Makes a GPU whose surface takes the size of each viewport that is painted on it. */
    public SoftwareGpu() {}

    /** Returns a pixel of the last frame as 0xAARRGGBB, premultiplied. */
    public final int argb(int x, int y) {
        return surface.argb[y * surface.width + Objects.checkIndex(x, surface.width)];
    }

    @Override
    public final void allocate(int texture, String name, int width, int height, boolean isTarget) {
        while (textures.size() <= texture) {
            textures.add(null);
        }
        textures.set(texture, HeapLimit.read(name, () -> new Bitmap(width, height)));
    }

    @Override
    public final void upload(int texture, int x, int y, int width, int height, byte[] rgba) {
        texture(texture).upload(x, y, width, height, rgba);
    }

    @Override
    public final void deleteTexture(int texture) {
        textures.set(texture, null);
    }

    @Override
    public final void begin(int target, Viewport viewport, int background) {
        if (target == SURFACE
                && (surface.width != viewport.surfaceWidth() || surface.height != viewport.surfaceHeight())) {
            surface = new Bitmap(viewport.surfaceWidth(), viewport.surfaceHeight());
        }
        this.target = target == SURFACE ? surface : texture(target);
        this.viewport = viewport;
        boolean clear = background == Canvas.TRANSPARENT;
        Arrays.fill(this.target.argb, clear ? 0 : OPAQUE_BLACK);
        if (!clear) {
            this.target.fill(
                    viewport.left(), viewport.top(), viewport.width(), viewport.height(), OPAQUE_BLACK | background);
        }
    }

    @Override
    public final void draw(DrawCall call) {
        rasterizer.draw(call, texture(call.texture()), viewport, target);
    }

    private Bitmap texture(int number) {
        return Objects.requireNonNull(textures.get(number));
    }
}
