package dev.tickwork.render;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.AssetLoader;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.render.internal.assets.ImageFiles;
import dev.tickwork.render.internal.assets.Images;
import dev.tickwork.render.internal.assets.Shaders;
import dev.tickwork.render.internal.assets.Sources;
import dev.tickwork.render.internal.draw.Painter;
import dev.tickwork.render.internal.draw.RecordingCanvas;
import dev.tickwork.render.internal.text.Fonts;
import dev.tickwork.render.internal.text.GlyphCache;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gives a {@link Display} its canvas, and paints what is drawn there with a {@link Gpu}. It loads each image, font and
 * shader when the game names or first uses it. Add it to the {@link Wiring} beside the display, or pass its calls on.
 */
public final class Renderer implements AssetLoader, RunListener, AutoCloseable {
    private final Sources sources = new Sources();
    private final Images images;
    private final GlyphCache glyphs;
    private final Fonts fonts;
    private final Shaders shaders;
    private final Painter painter;
    private final RecordingCanvas canvas;

    /** {@code imageKinds} gives the further kinds of image, as {@code wiring.all(ImageDecoder.class)} does. */
    public Renderer(View view, Gpu gpu, Decoders decoders, Supplier<List<ImageDecoder>> imageKinds) {
        images = new Images(gpu, new ImageFiles(decoders, imageKinds), sources, GlyphCache.HEIGHT);
        glyphs = new GlyphCache(gpu, images.glyphPage());
        shaders = new Shaders(gpu, sources);
        painter = new Painter(gpu, glyphs);
        fonts = new Fonts(view, decoders, sources);
        canvas = new RecordingCanvas(view, images, fonts, shaders, painter);
    }

    /** Starts a frame. */
    public Canvas begin() {
        fonts.beginFrame();
        return canvas.begin();
    }

    /** Returns whether the frame so far has a {@linkplain Canvas#TRANSPARENT transparent} background. */
    public boolean isTransparent() {
        return canvas.isTransparent();
    }

    /**
     * Paints the frame on the {@link Gpu#SURFACE}, and returns how many draw calls it took.
     *
     * @param viewport where the game lies on the surface, or null if nobody can see it, as when a window is minimised
     */
    public int end(@Nullable Viewport viewport) {
        canvas.end(viewport);
        return painter.takeDrawCalls();
    }

    /**
     * Gives the GPU every texture and shader again, under the same numbers, as it needs after losing its context. The
     * content of an image that the game drew is undefined until the game draws it again.
     */
    public void restore() {
        glyphs.clear();
        images.restore();
        shaders.restore();
    }

    /** Tells {@code watcher} which files each asset comes from as it loads, and gives it none when the asset is freed. */
    public void watchWith(BiConsumer<Asset, List<String>> watcher) {
        sources.watchWith(watcher);
    }

    /** Reads a loaded image or shader again, between frames. If that throws a {@link TickworkException}, the old one stays. */
    public void reload(Asset asset) {
        if (asset instanceof Image image) {
            images.reload(image);
        } else if (asset instanceof Drawing.Shader shader) {
            shaders.reload(shader);
        }
    }

    @Override
    public void load(Asset asset) {
        if (asset instanceof Image image) {
            images.get(image);
        } else if (asset instanceof Font font) {
            fonts.first(font);
        } else if (asset instanceof Drawing.Shader shader) {
            shaders.get(shader);
        }
    }

    @Override
    public void keepOnly(Set<Asset> needed) {
        images.keepOnly(needed);
        fonts.keepOnly(needed, true);
        shaders.keepOnly(needed);
    }

    /** Keeps what earlier runs loaded, except where a name stands for another file in this run. */
    @Override
    public void start(Simulation simulation) {
        Set<Asset> current = sources.stillCurrent();
        keepOnly(current);
        fonts.keepOnly(current, false);
    }

    /** Closes the fonts. Textures and shaders go with the GPU. */
    @Override
    public void close() {
        fonts.close();
    }
}
