package dev.tickwork.assets;

import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.References;
import dev.tickwork.assets.internal.draw.ObjectLayout;
import dev.tickwork.assets.internal.draw.TileArt;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.assets.internal.tiled.Picture;
import dev.tickwork.assets.internal.tiled.TiledFiles;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.Pixels;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads a map's tilesets into its {@link TileTable}. */
final class TilesetReader {
    private static final int MAX_TILESETS = 1024;

    private final MapData data;
    private final PropertyReader properties;
    private final ObjectReader objects;
    private final Picture.Finder pictures;
    private final Map<String, Integer> firstGidByFile = new HashMap<>();
    private int tilesets;
    private long tileCount;

    TilesetReader(MapData data, PropertyReader properties, ObjectReader objects, Picture.Finder pictures) {
        this.data = data;
        this.properties = properties;
        this.objects = objects;
        this.pictures = pictures;
    }

    /** Reads an entry of a map's list, which is a tileset or names one's file. */
    void read(Json entry) {
        int firstGid = entry.get("firstgid").integer(1, Gid.TILE, data.tiles.lastGid() + 1);
        // AutoMapping leaves a tileset from inside Tiled in the list. Only its rule maps use those tiles.
        if (entry.get("source").text("").matches("(qrc)?:/+automap-tiles\\.tsx")) return;
        if (entry.has("source")) readFile(fileOf(entry), firstGid);
        else readTileset(entry, firstGid);
    }

    /** Returns the map's first gid for a tileset that a template names, which is added if the map lacks it. */
    int firstGidOf(Json entry) {
        String file = fileOf(entry);
        Integer known = firstGidByFile.get(file);
        return known != null ? known : readFile(file, data.tiles.lastGid() + 1);
    }

    private static String fileOf(Json entry) {
        Json source = entry.get("source");
        return References.find(source.place(), "tileset", source.text());
    }

    private int readFile(String file, int firstGid) {
        Json tileset = TiledFiles.read(file, "tileset");
        if (tileset.has("source")) {
            throw tileset.error("a tileset file cannot refer to a tileset, which could form a cycle: "
                    + Place.quote(tileset.get("source").text()));
        }
        firstGidByFile.putIfAbsent(file, firstGid);
        readTileset(tileset, firstGid);
        return firstGid;
    }

    private void readTileset(Json tileset, int firstGid) {
        if (++tilesets > MAX_TILESETS)
            throw tileset.error("the map has more than the limit of " + MAX_TILESETS + " tilesets");
        Map<Integer, Json> details = details(tileset, firstGid);
        SortedMap<Integer, Sprite> sprites = tileset.get("image").text("").isEmpty() ? new TreeMap<>() : cut(tileset);
        details.forEach((id, detail) -> {
            if (!detail.get("image").text("").isEmpty()) sprites.put(id, ownSprite(detail));
        });
        if (!sprites.isEmpty() && sprites.lastKey() > Gid.TILE - firstGid) {
            throw tileset.error("the tileset's gids pass the limit of " + Gid.TILE);
        }
        Tile.Tileset set = shared(tileset, firstGid);
        boolean fillsGrid = TiledFiles.word(tileset.get("tilerendersize"), "").equals("grid");
        boolean keepsAspect = TiledFiles.word(tileset.get("fillmode"), "").equals("preserve-aspect-fit");
        float offsetX = TiledFiles.pixels(tileset.get("tileoffset").get("x"));
        float offsetY = TiledFiles.pixels(tileset.get("tileoffset").get("y"));
        Json blank = new Json(tileset.place().file(), tileset.place().line(), "tile", null);
        sprites.forEach((id, sprite) -> {
            Json detail = details.getOrDefault(id, blank);
            float width = (float) (fillsGrid ? data.lattice.cellWidth : sprite.width());
            float height = (float) (fillsGrid ? data.lattice.cellHeight : sprite.height());
            TileArt art = new TileArt(sprite, offsetX, offsetY, width, height, keepsAspect);
            Json own = detail.has("properties") || !tileset.has("tileproperties")
                    ? detail.get("properties")
                    : tileset.get("tileproperties").get(id.toString());
            MapProperties read = properties.read(own, "tile " + id + " of " + Place.quote(set.name()));
            Tile tile = new Tile(data, set, id, art, TiledFiles.className(detail), read);
            if (detail.has("objectgroup")) {
                tile.shapes = objects.shapes(detail.get("objectgroup"), tile, shapeSpace(tileset, detail, sprite));
            }
            animate(tile, detail.get("animation").elements(), sprites);
            data.tiles.add(tile);
        });
    }

    private Tile.Tileset shared(Json tileset, int firstGid) {
        String name = TiledFiles.name(tileset.get("name"));
        String alignment = TiledFiles.word(tileset.get("objectalignment"), "unspecified");
        if (alignment.equals("unspecified")) {
            alignment = data.lattice.kind == Lattice.Kind.ISOMETRIC ? "bottom" : "bottomleft";
        }
        return new Tile.Tileset(
                name,
                firstGid,
                properties.read(tileset.get("properties"), "tileset " + Place.quote(name)),
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5f,
                alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5f);
    }

    /** Returns what the tileset says about single tiles, by id. Before Tiled 1.2, JSON had them in an object. */
    private Map<Integer, Json> details(Json tileset, int firstGid) {
        Map<Integer, Json> details = new TreeMap<>();
        Json tiles = tileset.get("tiles");
        if (tiles.isObject()) {
            tiles.members().forEach((id, tile) -> {
                Json number = new Json(tile.place().file(), tile.place().line(), "id", id);
                details.put(number.integer(0, Gid.TILE - firstGid), tile);
            });
        } else {
            tiles.elements().forEach(tile -> details.put(tile.get("id").integer(0, Gid.TILE - firstGid), tile));
        }
        return details;
    }

    private SortedMap<Integer, Sprite> cut(Json tileset) {
        int width = tileset.get("tilewidth").integer(1, Lattice.MAX_TILE_SIDE);
        int height = tileset.get("tileheight").integer(1, Lattice.MAX_TILE_SIDE);
        int margin = tileset.get("margin").integer(0, Pixels.MAX_SIDE, 0);
        int spacing = tileset.get("spacing").integer(0, Pixels.MAX_SIDE, 0);
        Picture sheet = pictures.find(tileset, "tileset image");
        int columns = Math.max(0, sheet.width() - margin + spacing) / (width + spacing);
        int rows = Math.max(0, sheet.height() - margin + spacing) / (height + spacing);
        spend(tileset, columns * rows);
        SortedMap<Integer, Sprite> sprites = new TreeMap<>();
        for (int id = 0; id < columns * rows; id++) {
            int x = margin + id % columns * (width + spacing);
            int y = margin + id / columns * (height + spacing);
            sprites.put(id, sheet.image().region(x, y, width, height));
        }
        return sprites;
    }

    private Sprite ownSprite(Json tile) {
        spend(tile, 1);
        Picture picture = pictures.find(tile, "tile image");
        int width = tile.get("width").integer(0, Pixels.MAX_SIDE, 0);
        int height = tile.get("height").integer(0, Pixels.MAX_SIDE, 0);
        return picture.image()
                .region(
                        tile.get("x").integer(0, Pixels.MAX_SIDE, 0),
                        tile.get("y").integer(0, Pixels.MAX_SIDE, 0),
                        width == 0 ? picture.width() : width,
                        height == 0 ? picture.height() : height);
    }

    /** Shapes in a tileset with an isometric grid are drawn on one cell of it, at the picture's bottom left. */
    private static ObjectLayout.Space shapeSpace(Json tileset, Json tile, Sprite sprite) {
        float offsetX = TiledFiles.pixels(tile.get("objectgroup").get("offsetx"));
        float offsetY = TiledFiles.pixels(tile.get("objectgroup").get("offsety"));
        Json grid = tileset.get("grid");
        if (!TiledFiles.word(grid.get("orientation"), "").equals("isometric")) {
            return new ObjectLayout.Space(new Lattice(Lattice.Kind.ORTHOGONAL, 1, 1, 1), offsetX, offsetY);
        }
        int width = grid.get("width").integer(1, Lattice.MAX_TILE_SIDE);
        int height = grid.get("height").integer(1, Lattice.MAX_TILE_SIDE);
        Lattice cell = new Lattice(Lattice.Kind.ISOMETRIC, width, height, 1);
        return new ObjectLayout.Space(cell, offsetX, offsetY + sprite.height() - height);
    }

    private static void animate(Tile tile, List<Json> frames, Map<Integer, Sprite> sprites) {
        Sprite[] shown = new Sprite[frames.size()];
        long[] ends = new long[frames.size()];
        int count = 0;
        long end = 0;
        for (Json frame : frames) {
            Sprite sprite = sprites.get(frame.get("tileid").integer(0, Gid.TILE));
            if (sprite == null) throw frame.get("tileid").expected("a tile of the same tileset");
            int millis = frame.get("duration").integer(0, Integer.MAX_VALUE);
            // Tiled stops for good on a frame with no duration.
            end += millis == 0 ? Long.MAX_VALUE / 2 : millis;
            shown[count] = sprite;
            ends[count++] = end;
            if (millis == 0) break;
        }
        if (count > 0) tile.frames = new Tile.Frames(shown, Arrays.copyOf(ends, count));
    }

    private void spend(Json where, int tiles) {
        tileCount += tiles;
        if (tileCount > TileTable.MAX_TILES) {
            throw where.error("the map's tilesets hold more than the limit of " + TileTable.MAX_TILES + " tiles");
        }
    }
}
