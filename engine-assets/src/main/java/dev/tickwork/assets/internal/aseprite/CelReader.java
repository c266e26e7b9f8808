package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.assets.internal.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads cels and tilesets without inflating them, and adds up what drawing them will cost. */
final class CelReader {
    private static final int RAW = 0;
    private static final int LINKED = 1;
    private static final int COMPRESSED = 2;
    private static final int TILEMAP = 3;
    private static final int TILES_IN_OTHER_FILE = 1;
    private static final int TILES_IN_THIS_FILE = 2;
    private static final int TILE_ZERO_IS_EMPTY = 4;

    private final Header header;
    private final Warnings warnings;
    private final List<Layer> layers;
    private final List<Map<Integer, Cel>> frames = new ArrayList<>();
    private final Map<Integer, Tileset> tilesets = new HashMap<>();
    private final Set<Integer> tilesetIds = new HashSet<>();
    private final Set<Long> unknownCels = new HashSet<>();
    private long tilesetArea;
    private long work;
    private int count;

    CelReader(Header header, Warnings warnings, List<Layer> layers) {
        this.header = header;
        this.warnings = warnings;
        this.layers = layers;
    }

    List<Map<Integer, Cel>> frames() {
        return frames;
    }

    Map<Integer, Tileset> tilesets() {
        return tilesets;
    }

    void startFrame() {
        frames.add(new TreeMap<>());
    }

    /** Checks what could not be checked while later chunks might still supply it. */
    void finish(Cursor in) {
        for (Layer layer : layers) {
            if (layer.kind() == Layer.Kind.TILEMAP && !tilesetIds.contains(layer.tileset())) {
                throw in.error(layer.name() + " uses tileset " + layer.tileset() + ", which the file does not have");
            }
            if (layer.kind() == Layer.Kind.GROUP && layer.shown() && header.composesGroups()) {
                spend(in, (long) header.area() * frames.size());
            }
        }
        spend(in, (long) layers.size() * frames.size());
    }

    void readCel(Cursor in) {
        if (++count > Limits.CELS) throw in.error("there are more cels than the limit of " + Limits.CELS);
        int index = in.u16();
        if (index >= layers.size()) throw in.error("a cel is on layer " + (index + 1) + " of " + layers.size());
        Layer layer = layers.get(index);
        if (layer.kind() == Layer.Kind.UNKNOWN) return;
        if (layer.kind() == Layer.Kind.GROUP) throw in.error("a cel is on " + layer.name() + ", which is a group");
        int x = in.s16();
        int y = in.s16();
        int opacity = in.u8();
        int type = in.u16();
        int zIndex = in.s16();
        in.skip(5);
        Cel.Content content = switch (type) {
            case RAW, COMPRESSED, TILEMAP -> content(in, type, layer);
            case LINKED -> linked(in, index);
            default -> {
                warnings.add("cels of the unknown type " + type + " are not drawn");
                yield null;
            }
        };
        if (content == null) {
            unknownCels.add(key(frames.size() - 1, index));
            return;
        }
        frames.get(frames.size() - 1).put(index, new Cel(index, x, y, opacity, zIndex, content));
        if (layer.shown()) {
            // Compressed bytes count too: a stream of empty blocks is slow to inflate, however small its picture.
            spend(in, (long) content.area() + content.data().length() + (content.tiles() == null ? 0 : header.area()));
        }
    }

    void readTileset(Cursor in) {
        int id = in.s32();
        int flags = in.s32();
        long tiles = in.u32();
        int width = in.u16();
        int height = in.u16();
        in.skip(16);
        String name = "tileset " + Place.quote(in.string());
        tilesetIds.add(id);
        if ((flags & TILES_IN_OTHER_FILE) != 0) in.skip(8);
        if ((flags & TILES_IN_THIS_FILE) == 0) {
            warnings.add("the external " + name + " is not drawn");
            return;
        }
        if (width == 0 || height == 0) throw in.error(name + " has tiles of " + width + "x" + height);
        tilesetArea += Math.min(Math.max(1, tiles), Limits.AREA + 1) * width * height;
        if (tilesetArea > Limits.AREA) {
            throw in.error(name + " has " + tiles + " tiles of " + width + "x" + height + ", over the limit of "
                    + Limits.AREA + " pixels in all tilesets");
        }
        if (tiles == 0) return;
        Cursor data = in.take(in.u32(), "the image of " + name);
        Tileset tileset = new Tileset((int) tiles, width, height, (flags & TILE_ZERO_IS_EMPTY) != 0, data);
        data.mustHold((long) tileset.area() * header.pixelBytes(), true);
        tilesets.put(id, tileset);
    }

    private Cel.Content content(Cursor in, int type, Layer layer) {
        if ((type == TILEMAP) != (layer.kind() == Layer.Kind.TILEMAP)) {
            throw in.error("a cel of " + (type == TILEMAP ? "tiles" : "pixels") + " cannot be on " + layer.name());
        }
        int width = in.u16();
        int height = in.u16();
        long area = (long) width * height;
        if (area > Limits.AREA) {
            throw in.error("a cel of " + width + "x" + height + " is over the limit of " + Limits.AREA + " in all");
        }
        Cel.TileBits tiles = type == TILEMAP ? tileBits(in) : null;
        Cursor data = in.take(in.remaining(), "the cel on " + layer.name());
        data.mustHold(area * (tiles == null ? header.pixelBytes() : tiles.bytes()), type != RAW);
        return new Cel.Content(width, height, data, type != RAW, tiles);
    }

    private static Cel.TileBits tileBits(Cursor in) {
        int bits = in.u16();
        if (bits != 8 && bits != 16 && bits != 32) throw in.error("a tile must have 8, 16 or 32 bits, not " + bits);
        Cel.TileBits tiles = new Cel.TileBits(bits / 8, in.s32(), in.s32(), in.s32(), in.s32());
        in.skip(10);
        return tiles;
    }

    /** Links only point back, so there can be no cycle, and the cel linked to is already resolved. */
    private Cel.@Nullable Content linked(Cursor in, int layer) {
        int frame = in.u16();
        String link = "the cel on " + layers.get(layer).name() + " links to frame " + (frame + 1);
        if (frame >= frames.size() - 1)
            throw in.error(link + ", but a link must go to an earlier frame, never in a cycle");
        Cel target = frames.get(frame).get(layer);
        if (target != null) return target.content();
        if (unknownCels.contains(key(frame, layer))) return null;
        throw in.error(link + ", where that layer has no cel");
    }

    private static long key(int frame, int layer) {
        return (long) frame << 32 | layer;
    }

    private void spend(Cursor in, long pixels) {
        work += pixels;
        if (work > Limits.WORK)
            throw in.error("the frames' layers add up to more than the limit of " + Limits.WORK + " pixels");
    }
}
