package dev.tickwork.assets;

import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.draw.LayerStyle;
import dev.tickwork.assets.internal.draw.ObjectLayout;
import dev.tickwork.assets.internal.draw.ObjectPainter;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.assets.internal.tiled.Area;
import dev.tickwork.assets.internal.tiled.Cells;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.assets.internal.tiled.Picture;
import dev.tickwork.assets.internal.tiled.TiledFiles;
import dev.tickwork.core.Asset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a map's header and layers, and has the other readers see to its tilesets, objects and properties. */
final class MapReader {
    private static final int MAX_LAYERS = 4096;
    private static final int MAX_GROUP_DEPTH = 64;
    private static final int FIRST_SPARE_ID = 1 << 20;

    private final MapData data;
    private final boolean infinite;
    private final PropertyReader properties;
    private final ObjectReader objects;
    private final TilesetReader tilesets;
    private final Picture.Finder pictures = new Picture.Finder();
    private final Cells.Budget budget = new Cells.Budget();
    private final List<MapLayer> layers = new ArrayList<>();
    private final Set<Integer> usedIds = new HashSet<>();
    private final Set<Asset> images = new LinkedHashSet<>();

    private MapReader(TileMap map, Json root) {
        infinite = root.get("infinite").bool(false);
        int columns = root.get("width").integer(infinite ? 0 : 1, Cells.MAX_COORDINATE);
        int rows = root.get("height").integer(infinite ? 0 : 1, Cells.MAX_COORDINATE);
        if (!infinite && (long) columns * rows > Cells.MAX_CELLS) {
            throw root.get("width")
                    .error(columns + "x" + rows + " is more than the limit of " + Cells.MAX_CELLS + " cells");
        }
        data = new MapData(map, Lattice.read(root, rows), new Area(0, 0, columns, rows));
        properties = new PropertyReader(data);
        objects = new ObjectReader(data, properties);
        tilesets = new TilesetReader(data, properties, objects, pictures);
    }

    static MapData read(TileMap map) {
        Json root = TiledFiles.read(map.name(), "map");
        return new MapReader(map, root).readMap(root);
    }

    private MapData readMap(Json root) {
        data.className = TiledFiles.name(root.get("class"));
        data.properties = properties.read(root.get("properties"), "the map");
        data.background = TiledFiles.color(root.get("backgroundcolor"), 0);
        data.parallaxOriginX = TiledFiles.pixels(root.get("parallaxoriginx"));
        data.parallaxOriginY = TiledFiles.pixels(root.get("parallaxoriginy"));
        String order = data.lattice.kind == Lattice.Kind.ORTHOGONAL ? TiledFiles.word(root.get("renderorder"), "") : "";
        data.drawsLeftward = order.startsWith("left");
        data.drawsUpward = order.endsWith("up");
        root.get("tilesets").elements().forEach(tilesets::read);
        readLayers(root, null, 0);

        Area used = layers.stream().map(layer -> layer.cells.area()).reduce(Area.NONE, Area::union);
        data.cells = !infinite ? data.header : used.isEmpty() ? new Area(0, 0, 1, 1) : used;
        data.points = data.lattice.pointsOf(data.cells);
        layers.forEach(layer -> layer.points = data.lattice.pointsOf(data.cells.union(layer.cells.area())));
        for (Tile tile : data.tiles.all()) {
            images.add(tile.art.sprite().image());
            data.overhang = Math.max(data.overhang, tile.art.mostOverhang(data.lattice));
            data.solidReach = Math.max(data.solidReach, TileSolids.reachOf(tile));
        }
        data.images = List.copyOf(images);
        data.index(layers);
        return data;
    }

    private void readLayers(Json parent, @Nullable MapLayer group, int depth) {
        if (depth > MAX_GROUP_DEPTH)
            throw parent.error("groups are nested deeper than the limit of " + MAX_GROUP_DEPTH);
        for (Json json : parent.get("layers").elements()) {
            if (layers.size() == MAX_LAYERS)
                throw json.error("the map has more than the limit of " + MAX_LAYERS + " layers");
            MapLayer layer = newLayer(json, group);
            layers.add(layer);
            switch (layer.kind()) {
                case TILES -> readTiles(json, layer);
                case OBJECTS -> readObjects(json, layer);
                case IMAGE -> readImage(json, layer);
                case GROUP -> readLayers(json, layer, depth + 1);
            }
            layer.end = layers.size();
        }
    }

    private MapLayer newLayer(Json json, @Nullable MapLayer group) {
        MapLayer.Kind kind = switch (TiledFiles.word(json.get("type"), "")) {
            case "tilelayer" -> MapLayer.Kind.TILES;
            case "objectgroup" -> MapLayer.Kind.OBJECTS;
            case "imagelayer" -> MapLayer.Kind.IMAGE;
            case "group" -> MapLayer.Kind.GROUP;
            default -> throw json.get("type").expected("tilelayer, objectgroup, imagelayer or group");
        };
        int id = json.get("id").integer(0, Integer.MAX_VALUE, 0);
        if (id == 0 || id >= FIRST_SPARE_ID || !usedIds.add(id)) id = FIRST_SPARE_ID + layers.size();
        String name = TiledFiles.name(json.get("name"));
        String description = "layer " + Place.quote(name);
        return new MapLayer(
                data,
                group,
                new MapLayer.Identity(layers.size(), id, kind, name, TiledFiles.name(json.get("class")), json.place()),
                json.get("visible").bool(true),
                (group == null ? LayerStyle.PLAIN : group.style).inside(json, kind),
                properties.read(json.get("properties"), description));
    }

    private void readTiles(Json json, MapLayer layer) {
        layer.cells = Cells.read(json, data.header, infinite, budget);
        int[] checked = new int[1024]; // The gids seen lately, by their low bits.
        layer.cells.forEach((column, row, gid) -> {
            if (checked[gid & (checked.length - 1)] == gid || (gid & Gid.TILE) == 0) return;
            checked[gid & (checked.length - 1)] = gid;
            Tile tile = data.tiles.get(gid);
            if (tile == null) {
                throw json.error(layer + " has tile " + (gid & Gid.TILE) + " at column " + column + ", row " + row
                        + ", but it is in none of the map's tilesets");
            }
            layer.overhang = Math.max(layer.overhang, tile.art.overhang(gid, data.lattice));
        });
    }

    private void readObjects(Json json, MapLayer layer) {
        ObjectLayout.Space space = new ObjectLayout.Space(data.lattice, layer.offsetX(), layer.offsetY());
        layer.objects = objects.objects(json, space, tilesets::firstGidOf);
        boolean topDown = !TiledFiles.word(json.get("draworder"), "").equals("index");
        layer.objectPainter = new ObjectPainter(layer.objects, object -> object.layout, topDown);
    }

    private void readImage(Json json, MapLayer layer) {
        if (json.get("image").text("").isEmpty()) return;
        Picture picture = pictures.find(json, "image");
        images.add(picture.image());
        layer.backdrop = new MapLayer.Backdrop(
                picture, json.get("repeatx").bool(false), json.get("repeaty").bool(false));
    }
}
