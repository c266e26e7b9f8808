package dev.tickwork.render.internal.assets;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.render.Gpu;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Keeps images on the GPU: small ones on shared atlas pages, large and drawn ones on their own. */
public final class Images {
    private static final int LARGEST_SHARED_SIDE = 1024;

    private static final String PAGE_NAME = "An atlas page";

    private final Gpu gpu;
    private final ImageFiles files;
    private final Sources sources;
    private final BitSet texturesInUse = new BitSet();
    private final List<AtlasPage> pages = new ArrayList<>();
    private @Nullable Slot[] slots = new Slot[64];

    /** Where an image lies. */
    public static final class Slot {
        public final Image image;
        public final int texture;
        final int x;
        final int y;
        final int width;
        final int height;

        // What each sprite needs, ready to hand and packed as in a Stamp.
        public final Sprite whole;
        public final int texel;
        public final int texels;

        @Nullable
        AtlasPage page;

        /** Whether the game draws this image itself. */
        boolean drawn;

        private boolean warned;

        Slot(Image image, int texture, int x, int y, int width, int height) {
            this.image = image;
            this.texture = texture;
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
            whole = image.whole();
            texel = x | y << 16;
            texels = width | height << 16;
        }

        /** Returns the size of as much of a sprite as lies in the image. */
        public int texelsOf(Sprite sprite) {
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

    /** The top {@code glyphRows} rows of the first page are kept for glyphs. */
    public Images(Gpu gpu, ImageFiles files, Sources sources, int glyphRows) {
        this.gpu = gpu;
        this.files = files;
        this.sources = sources;
        pages.add(newPage());
        pages.get(0).claim(AtlasPage.SIDE, glyphRows);
    }

    /** Returns the first page's texture. */
    public int glyphPage() {
        return pages.get(0).texture;
    }

    public Slot get(Image image) {
        Slot slot = find(image);
        return slot != null ? slot : load(image);
    }

    private @Nullable Slot find(Image image) {
        int index = image.index();
        return index < slots.length ? slots[index] : null;
    }

    private Slot load(Image image) {
        sources.note(image, files.sources(image.name()));
        return put(place(image, files.decode(image.name())));
    }

    /** Reads a loaded image again. If that throws, the old picture stays. */
    public void reload(Image image) {
        Slot old = find(image);
        if (old != null && !old.drawn) {
            Slot fresh = place(image, files.decode(image.name()));
            free(old);
            put(fresh);
            sources.note(image, files.sources(image.name()));
        }
    }

    /** Returns the texture of an image that the game draws, at this size. */
    public int target(Image image, int width, int height) {
        Slot old = find(image);
        if (old != null && !old.drawn) {
            throw new IllegalArgumentException(image + " is loaded from a file: draw into an image of another name");
        }
        if (old != null && old.width == width && old.height == height) {
            return old.texture;
        }
        int texture = old == null ? freeTexture() : old.texture;
        allocate(texture, image.name(), width, height, true);
        put(new Slot(image, texture, 0, 0, width, height)).drawn = true;
        return texture;
    }

    private int freeTexture() {
        return texturesInUse.nextClearBit(Gpu.SURFACE + 1);
    }

    private int allocate(int texture, String name, int width, int height, boolean isTarget) {
        gpu.allocate(texture, name, width, height, isTarget);
        texturesInUse.set(texture);
        return texture;
    }

    private AtlasPage newPage() {
        return new AtlasPage(allocate(freeTexture(), PAGE_NAME, AtlasPage.SIDE, AtlasPage.SIDE, false));
    }

    private void upload(Slot slot, Pixels pixels) {
        gpu.upload(slot.texture, slot.x, slot.y, slot.width, slot.height, pixels.rgba());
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
        upload(slot, pixels);
        return slot;
    }

    private Slot alone(Image image, Pixels pixels) {
        int texture = allocate(freeTexture(), image.name(), pixels.width(), pixels.height(), false);
        return new Slot(image, texture, 0, 0, pixels.width(), pixels.height());
    }

    private Slot share(Image image, int width, int height) {
        for (int index = 0; ; index++) {
            if (index == pages.size()) {
                pages.add(newPage());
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
    public void keepOnly(Set<Asset> needed) {
        for (Slot slot : slots) {
            if (slot != null && !slot.drawn && !needed.contains(slot.image)) {
                free(slot);
                sources.forget(slot.image);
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
            gpu.deleteTexture(slot.texture);
            texturesInUse.clear(slot.texture);
        }
    }

    /** Makes every texture again, and loads each image into the place that it had. */
    public void restore() {
        for (AtlasPage page : pages) {
            allocate(page.texture, PAGE_NAME, AtlasPage.SIDE, AtlasPage.SIDE, false);
        }
        for (Slot slot : slots) {
            if (slot != null && slot.page == null) {
                allocate(slot.texture, slot.image.name(), slot.width, slot.height, slot.drawn);
            }
        }
        for (Slot slot : slots) {
            if (slot != null && !slot.drawn) {
                Pixels pixels = files.decode(slot.image.name());
                // A file that has changed size since must not spill over its neighbours.
                if (pixels.width() == slot.width && pixels.height() == slot.height) {
                    upload(slot, pixels);
                }
            }
        }
    }
}
