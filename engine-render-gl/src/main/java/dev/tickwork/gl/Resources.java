package dev.tickwork.gl;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Drawing.Shader;
import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Host;
import java.util.Set;

/** The assets of one run that drawing needs. Each loads when it is named or first used, and again once freed. */
final class Resources implements AutoCloseable {
    final Images images;
    final GlyphCache glyphs;
    final Fonts fonts;
    final Programs programs;
    private final FileWatcher watcher;

    Resources(boolean reloads) {
        watcher = new FileWatcher(reloads);
        images = new Images(watcher);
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

    void reloadChanged(Host host) {
        for (Asset asset; (asset = watcher.nextChanged()) != null; ) {
            try {
                if (asset instanceof Image image) {
                    images.reload(image);
                } else if (asset instanceof Shader shader) {
                    programs.reload(shader);
                }
            } catch (TickworkException e) {
                host.announce("Not reloaded: " + e.getMessage());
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
