package dev.tickwork.assets.internal.aseprite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Flattens a sprite's frames. It inflates one cel at a time, so memory follows the canvas and not the file. */
final class Compositor {
    /** A cel, or with no cel a group that is flattened by itself. */
    private record Item(int layer, int zIndex, @Nullable Cel cel) {}

    private static final Comparator<Item> BACK_TO_FRONT =
            Comparator.<Item>comparingInt(item -> item.layer + item.zIndex).thenComparingInt(Item::zIndex);

    private final SpriteFile file;
    private final Header header;
    private final Map<Integer, byte[]> tilesetPixels = new HashMap<>();

    Compositor(SpriteFile file) {
        this.file = file;
        header = file.header();
    }

    /** Returns a frame as rows of 0xAABBGGRR pixels. */
    int[] flatten(int frame) {
        Map<Integer, List<Item>> byGroup = new HashMap<>();
        Map<Integer, Cel> cels = file.celsByFrameAndLayer().get(frame);
        for (int index = 0; index < file.layers().size(); index++) {
            Layer layer = file.layers().get(index);
            Cel cel = cels.get(index);
            boolean isGroup = header.composesGroups() && layer.kind() == Layer.Kind.GROUP;
            if (layer.shown() && (cel != null || isGroup)) {
                // The background stays at the bottom whatever its neighbours' z-indices say.
                int zIndex = layer.background() ? Integer.MIN_VALUE : cel == null ? 0 : cel.zIndex();
                byGroup.computeIfAbsent(
                                header.composesGroups() ? layer.parent() : Layer.TOP, group -> new ArrayList<>())
                        .add(new Item(index, zIndex, cel));
            }
        }
        return flatten(Layer.TOP, byGroup, file.paletteByFrame().get(frame));
    }

    private int[] flatten(int group, Map<Integer, List<Item>> byGroup, int[] palette) {
        int[] canvas = new int[header.area()];
        for (Item item : byGroup.getOrDefault(group, List.of()).stream()
                .sorted(BACK_TO_FRONT)
                .toList()) {
            Layer layer = file.layers().get(item.layer);
            Cel cel = item.cel;
            if (cel == null) {
                int[] members = flatten(item.layer, byGroup, palette);
                Arrays.setAll(canvas, at -> layer.blend().apply(canvas[at], members[at], layer.opacity()));
            } else if (cel.content().area() > 0) {
                Brush brush = new Brush(canvas, layer, Blend.scale(cel.opacity(), layer.opacity()), palette);
                if (layer.kind() == Layer.Kind.TILEMAP) {
                    drawTiles(brush, cel, layer.tileset());
                } else {
                    drawPixels(brush, cel);
                }
            }
        }
        return canvas;
    }

    private void drawPixels(Brush brush, Cel cel) {
        Cel.Content content = cel.content();
        byte[] pixels = content.data().content(content.area() * header.pixelBytes(), content.compressed());
        int right = Math.min(header.width(), cel.x() + content.width());
        int bottom = Math.min(header.height(), cel.y() + content.height());
        for (int y = Math.max(0, cel.y()); y < bottom; y++) {
            for (int x = Math.max(0, cel.x()); x < right; x++) {
                brush.put(x, y, pixels, (y - cel.y()) * content.width() + x - cel.x());
            }
        }
    }

    private void drawTiles(Brush brush, Cel cel, int tilesetId) {
        Tileset set = file.tilesets().get(tilesetId);
        if (set == null) return;
        Cel.Content content = cel.content();
        Cel.TileBits bits = Objects.requireNonNull(content.tiles());
        byte[] map = content.data().content(content.area() * bits.bytes(), true);
        byte[] pixels = tilesetPixels.computeIfAbsent(
                tilesetId, id -> set.data().content(set.area() * header.pixelBytes(), true));
        long right = Math.min(header.width(), cel.x() + (long) content.width() * set.width());
        long bottom = Math.min(header.height(), cel.y() + (long) content.height() * set.height());
        for (int y = Math.max(0, cel.y()); y < bottom; y++) {
            for (int x = Math.max(0, cel.x()); x < right; x++) {
                int cell = (y - cel.y()) / set.height() * content.width() + (x - cel.x()) / set.width();
                int entry = littleEndian(map, cell, bits.bytes());
                int source = tilePixel(set, bits, entry, (x - cel.x()) % set.width(), (y - cel.y()) % set.height());
                if (source >= 0) brush.put(x, y, pixels, source);
            }
        }
    }

    /** Returns which pixel of the tileset a map's entry shows at (x, y) of its cell, or -1 for none. */
    private static int tilePixel(Tileset set, Cel.TileBits bits, int entry, int x, int y) {
        int tile = (entry & bits.id()) >>> Integer.numberOfTrailingZeros(bits.id());
        if (tile < (set.zeroIsEmpty() ? 1 : 0) || tile >= set.count()) return -1;
        int flippedX = (entry & bits.flipX()) != 0 ? set.width() - 1 - x : x;
        int flippedY = (entry & bits.flipY()) != 0 ? set.height() - 1 - y : y;
        boolean diagonal = (entry & bits.flipDiagonal()) != 0;
        int column = diagonal ? flippedY : flippedX;
        int row = diagonal ? flippedX : flippedY;
        return column < set.width() && row < set.height() ? (tile * set.height() + row) * set.width() + column : -1;
    }

    private static int littleEndian(byte[] values, int index, int bytesEach) {
        int value = 0;
        for (int i = 0; i < bytesEach; i++) {
            value |= (values[index * bytesEach + i] & 0xFF) << (8 * i);
        }
        return value;
    }

    /** Blends one cel's pixels, in the file's colour mode, onto a canvas. */
    private final class Brush {
        private final int[] canvas;
        private final Layer layer;
        private final int opacity;
        private final int[] palette;

        Brush(int[] canvas, Layer layer, int opacity, int[] palette) {
            this.canvas = canvas;
            this.layer = layer;
            this.opacity = opacity;
            this.palette = palette;
        }

        void put(int x, int y, byte[] pixels, int index) {
            int stored = littleEndian(pixels, index, header.pixelBytes());
            int color = switch (header.pixelBytes()) {
                case 1 -> stored == header.transparentIndex() && !layer.background() ? 0 : palette[stored];
                case 2 -> (stored & 0xFF) * 0x01_0101 | (stored >> 8) << 24;
                default -> stored;
            };
            int at = y * header.width() + x;
            canvas[at] = layer.blend().apply(canvas[at], color, opacity);
        }
    }
}
