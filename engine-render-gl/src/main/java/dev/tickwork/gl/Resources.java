package dev.tickwork.gl;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Drawing.Shader;
import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.core.spi.Notices;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** The assets of one run that drawing needs. Each loads when it is named or first used, and again once freed. */
final class Resources implements AutoCloseable {
    final Images images;
    final GlyphCache glyphs;
    final Fonts fonts;
    final Programs programs;
    private final FileWatcher watcher;

    Resources(boolean reloads, Supplier<List<ImageDecoder>> decoders) {
        watcher = new FileWatcher(reloads);
        images = new Images(watcher, new ImageFiles(decoders));
        programs = new Programs(watcher);
        glyphs = new GlyphCache(images.glyphPage());
        fonts = new Fonts();
    }

    void load(Asset asset) {
        if (asset instanceof Image image) {
            images.get(image);
        } else if (asset instanceof Font font) {
            fonts.get(font);
        } else if (asset instanceof Shader shader) {
            programs.get(shader);
        }
    }

    void keepOnly(Set<Asset> needed) {
        images.keepOnly(needed);
        fonts.keepOnly(needed);
        programs.keepOnly(needed);
    }

    /** Switches to 16 bits a channel, so that faint pixels keep their exact colour through premultiplication. */
    void deepen() {
        if (images.deepen()) {
            glyphs.clear();
        }
    }

    void reloadChanged(Notices notices) {
        for (Asset asset; (asset = watcher.nextChanged()) != null; ) {
            try {
                if (asset instanceof Image image) {
                    images.reload(image);
                } else if (asset instanceof Shader shader) {
                    programs.reload(shader);
                }
            } catch (TickworkException e) {
                notices.announce("Not reloaded: " + e.getMessage());
            }
        }
    }

    @Override
    public void close() {
        watcher.close();
        fonts.close();
        glyphs.close();
    }
}
