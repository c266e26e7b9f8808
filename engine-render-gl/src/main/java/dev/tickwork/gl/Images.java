package dev.tickwork.gl;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Keeps images on the graphics card: small ones on shared atlas pages, large and drawn ones on their own. */
final class Images {
    private static final int LARGEST_SHARED_SIDE = 1024;

    private final ImageFiles files;
    private final FileWatcher watcher;
    private final List<AtlasPage> pages = new ArrayList<>();
    private @Nullable Slot[] slots = new Slot[64];
    private boolean deep;

    /** Where an image lies. */
    static final class Slot {
        final Image image;
        final Texture texture;
        final int x;
        final int y;
        final int width;
        final int height;

        // What each sprite needs, ready to hand and packed as in a Stamp.
        final Sprite whole;
        final int textureName;
        final int texel;
        final int texels;

        @Nullable
        AtlasPage page;

        /** Set for an image that the game draws itself. */
        @Nullable
        Framebuffer framebuffer;

        private boolean warned;

        Slot(Image image, Texture texture, int x, int y, int width, int height) {
            this.image = image;
            this.texture = texture;
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
            whole = image.whole();
            textureName = texture.name;
            texel = x | y << 16;
            texels = width | height << 16;
        }

        /** Returns the size of as much of a sprite as lies in the image. */
        int texelsOf(Sprite sprite) {
            int roomAcross = width - sprite.x();
            int roomDown = height - sprite.y();
            int wide = sprite.width() == Sprite.WHOLE ? roomAcross : sprite.width();
            int high = sprite.height() == Sprite.WHOLE ? roomDown : sprite.height();
            if (((roomAcross - wide) | (roomDown - high) | wide | high) < 0) {
                warnOutside(sprite);
                wide = Math.max(0, Math.min(wide, roomAcross));
                high = Math.max(0, Math.min(high, roomDown));
            }
            return wide | high << 16;
        }

        /** Not an error, because a sheet that is being edited may be too small for a moment. */
        private void warnOutside(Sprite sprite) {
            if (!warned) {
                warned = true;
                LoggerFactory.getLogger(Images.class)
                        .warn("{} is only {}x{}, so {} is cut off", image, width, height, sprite);
            }
        }
    }

    Images(FileWatcher watcher, ImageFiles files) {
        this.files = files;
        this.watcher = watcher;
        pages.add(new AtlasPage(false));
        pages.get(0).claim(AtlasPage.SIDE, GlyphCache.HEIGHT);
    }

    /** Returns the first page, whose top {@link GlyphCache#HEIGHT} rows are kept for glyphs. */
    Texture glyphPage() {
        return pages.get(0).texture;
    }

    Slot get(Image image) {
        Slot slot = find(image);
        return slot != null ? slot : load(image);
    }

    private @Nullable Slot find(Image image) {
        int index = image.index();
        return index < slots.length ? slots[index] : null;
    }

    private Slot load(Image image) {
        watcher.watch(image, files.sources(image.name()));
        return put(place(image, files.decode(image.name())));
    }

    /** Reads a loaded image again. If that throws, the old picture stays. */
    void reload(Image image) {
        Slot old = find(image);
        if (old != null && old.framebuffer == null) {
            Slot fresh = place(image, files.decode(image.name()));
            free(old);
            put(fresh);
            watcher.watch(image, files.sources(image.name()));
        }
    }

    /** Returns the framebuffer behind an image that the game draws, at this size. */
    Framebuffer target(Image image, int width, int height) {
        Slot old = find(image);
        if (old != null && old.framebuffer != null && old.width == width && old.height == height) {
            return old.framebuffer;
        }
        if (old != null && old.framebuffer == null) {
            throw new IllegalArgumentException(image + " is loaded from a file: draw into an image of another name");
        }
        Framebuffer framebuffer = old == null ? new Framebuffer(image.name()) : Objects.requireNonNull(old.framebuffer);
        framebuffer.resize(width, height, false);
        put(new Slot(image, framebuffer.texture, 0, 0, width, height)).framebuffer = framebuffer;
        return framebuffer;
    }

    private Slot put(Slot slot) {
        int index = slot.image.index();
        if (index >= slots.length) {
            slots = Arrays.copyOf(slots, index * 2);
        }
        slots[index] = slot;
        return slot;
    }

    private Slot place(Image image, Pixels pixels) {
        boolean shares = Math.max(pixels.width(), pixels.height()) <= LARGEST_SHARED_SIDE;
        Slot slot = shares ? share(image, pixels.width(), pixels.height()) : alone(image, pixels);
        slot.texture.upload(pixels, slot.x, slot.y);
        return slot;
    }

    private Slot alone(Image image, Pixels pixels) {
        Texture texture = new Texture();
        try {
            texture.allocate(image.name(), pixels.width(), pixels.height(), deep);
        } catch (RuntimeException e) {
            texture.delete();
            throw e;
        }
        return new Slot(image, texture, 0, 0, pixels.width(), pixels.height());
    }

    private Slot share(Image image, int width, int height) {
        for (int index = 0; ; index++) {
            if (index == pages.size()) {
                pages.add(new AtlasPage(deep));
            }
            AtlasPage page = pages.get(index);
            int place = page.claim(width, height);
            if (place != AtlasPage.FULL) {
                Slot slot =
                        new Slot(image, page.texture, place % AtlasPage.SIDE, place / AtlasPage.SIDE, width, height);
                slot.page = page;
                return slot;
            }
        }
    }

    /** Frees the other images, except those that the game drew: no file could bring them back. */
    void keepOnly(Set<Asset> needed) {
        for (Slot slot : slots) {
            if (slot != null && slot.framebuffer == null && !needed.contains(slot.image)) {
                free(slot);
                watcher.forget(slot.image);
            }
        }
    }

    private void free(Slot slot) {
        slots[slot.image.index()] = null;
        AtlasPage page = slot.page;
        if (page != null) {
            page.release(slot.x, slot.y, slot.width, slot.height);
        }
        if (page == null || page.isEmpty()) {
            pages.remove(page);
            slot.texture.delete();
        }
    }

    /** Loads every image again, in the same place, at 16 bits a channel. Returns false if that was done before. */
    boolean deepen() {
        if (deep) {
            return false;
        }
        deep = true;
        pages.forEach(page -> page.allocate(true));
        for (Slot slot : slots) {
            if (slot != null && slot.framebuffer == null) {
                Pixels pixels = files.decode(slot.image.name());
                if (slot.page == null) {
                    slot.texture.allocate(slot.image.name(), slot.width, slot.height, true);
                }
                // A file that has changed size since must not spill over its neighbours.
                if (pixels.width() == slot.width && pixels.height() == slot.height) {
                    slot.texture.upload(pixels, slot.x, slot.y);
                }
            }
        }
        return true;
    }
}
