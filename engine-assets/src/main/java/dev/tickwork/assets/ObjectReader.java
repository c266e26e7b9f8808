package dev.tickwork.assets;

import dev.tickwork.assets.MapObject.Shape;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.References;
import dev.tickwork.assets.internal.draw.ObjectLayout;
import dev.tickwork.assets.internal.json.Json;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.assets.internal.tiled.TiledFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Reads objects and collision shapes, filling them in from their templates and tiles. */
final class ObjectReader {
    private static final int FIRST_SPARE_ID = 1_000_000_001;

    /** The most outline points in a map. A template can repeat its own any number of times. */
    private static final int MAX_POINTS = 1 << 22;

    /** A template's object, and the tileset that its gid counts in. */
    private record Template(Json object, Json tileset, MapProperties properties) {}

    private final MapData data;
    private final PropertyReader properties;
    private final Map<String, Template> templates = new HashMap<>();
    private final Set<Integer> usedIds = new HashSet<>();
    private int nextSpareId = FIRST_SPARE_ID;
    private long points;

    ObjectReader(MapData data, PropertyReader properties) {
        this.data = data;
        this.properties = properties;
    }

    /** Reads a layer's objects. {@code firstGids} gives the map's first gid for a template's tileset. */
    List<MapObject> objects(Json layer, ObjectLayout.Space space, ToIntFunction<Json> firstGids) {
        List<MapObject> objects = new ArrayList<>();
        for (Json object : layer.get("objects").elements()) {
            int id = object.get("id").integer(0, Integer.MAX_VALUE, 0);
            if (id == 0 || id >= FIRST_SPARE_ID || !usedIds.add(id)) id = nextSpareId++;
            Template template = templateOf(object);
            int gid = gidOf(object, template, firstGids);
            objects.add(read(object, template, gid, id, data.storedName(String.valueOf(id)), space));
        }
        return List.copyOf(objects);
    }

    /** Reads a tile's collision shapes. These are never tiles, so a tileset cannot lead back to itself. */
    List<MapObject> shapes(Json group, Tile tile, ObjectLayout.Space space) {
        List<MapObject> shapes = new ArrayList<>();
        for (Json object : group.get("objects").elements()) {
            if (object.has("gid")) continue;
            int id = object.get("id").integer(0, Integer.MAX_VALUE, 0);
            shapes.add(read(object, templateOf(object), 0, id, tile.storedName() + "." + shapes.size(), space));
        }
        return List.copyOf(shapes);
    }

    private MapObject read(
            Json object, @Nullable Template template, int gid, int id, String storedName, ObjectLayout.Space space) {
        Tile tile = data.tiles.get(gid);
        Function<String, Json> get = key -> template == null || object.has(key) || key.equals("x") || key.equals("y")
                ? object.get(key)
                : template.object.get(key);
        String name = TiledFiles.name(get.apply("name"));
        String description = MapObject.describe(id, name);
        if (tile == null && (gid & Gid.TILE) != 0) {
            throw object.error(
                    description + " is tile " + (gid & Gid.TILE) + ", which is in none of the map's tilesets");
        }
        String className = TiledFiles.className(object);
        if (className.isEmpty() && template != null) className = TiledFiles.className(template.object);
        if (className.isEmpty() && tile != null) className = tile.className();
        Shape shape = tile != null ? Shape.TILE : shapeOf(object);
        if (shape == Shape.RECTANGLE && template != null) shape = shapeOf(template.object);
        ObjectLayout.TileLook look =
                tile == null ? null : new ObjectLayout.TileLook(tile, tile.art, tile.set.alignX(), tile.set.alignY());
        ObjectLayout layout = new ObjectLayout(get, shape, look, gid, space);
        points += layout.outline.length / 2;
        if (points > MAX_POINTS)
            throw object.error("the map's objects have more than the limit of " + MAX_POINTS + " points");
        MapProperties merged = properties.read(
                object.get("properties"),
                description,
                tile == null ? MapProperties.NONE : tile.properties(),
                template == null ? MapProperties.NONE : template.properties);
        return new MapObject(
                data, new MapObject.Identity(id, storedName, name, className, object.place()), layout, merged);
    }

    private static Shape shapeOf(Json object) {
        if (object.has("text")) return Shape.TEXT;
        if (object.has("polygon")) return Shape.POLYGON;
        if (object.has("polyline")) return Shape.POLYLINE;
        if (object.get("ellipse").bool(false)) return Shape.ELLIPSE;
        if (object.get("capsule").bool(false)) return Shape.CAPSULE;
        return object.get("point").bool(false) ? Shape.POINT : Shape.RECTANGLE;
    }

    private static int gidOf(Json object, @Nullable Template template, ToIntFunction<Json> firstGids) {
        if (object.has("gid")) return object.get("gid").unsignedInt();
        if (template == null || !template.object.has("gid")) return 0;
        int gid = template.object.get("gid").unsignedInt();
        int id = (gid & Gid.TILE) - template.tileset.get("firstgid").integer(1, Gid.TILE, 1);
        if (id < 0 || !template.tileset.has("source"))
            throw template.object.error("the template's tile has no tileset");
        return (gid & ~Gid.TILE) | (firstGids.applyAsInt(template.tileset) + id);
    }

    private @Nullable Template templateOf(Json object) {
        Json reference = object.get("template");
        if (reference.text("").isEmpty()) return null;
        // Keyed by the spelling, so that the disk is searched once and not for every instance.
        return templates.computeIfAbsent(
                reference.place().file() + "\n" + reference.text(),
                absent -> template(References.find(reference.place(), "template", reference.text())));
    }

    private Template template(String name) {
        Json file = TiledFiles.read(name, "template");
        Json object = file.get("object");
        if (object.has("template")) {
            throw object.error("a template cannot refer to a template, which could form a cycle: "
                    + Place.quote(object.get("template").text()));
        }
        return new Template(object, file.get("tileset"), properties.read(object.get("properties"), "the template"));
    }
}
