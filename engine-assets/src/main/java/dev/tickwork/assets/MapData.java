package dev.tickwork.assets;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.NameIndex;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.tiled.Area;
import dev.tickwork.assets.internal.tiled.Lattice;
import dev.tickwork.assets.internal.tiled.Project;
import dev.tickwork.core.Asset;
import dev.tickwork.core.TickworkException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that was read from a map's files. {@link MapReader} fills it in, and after that it never changes. Every layer,
 * tile and object points back here, so while a game holds one the map is not read again and {@code ==} stays true.
 */
final class MapData {
    final TileMap map;
    final Lattice lattice;
    final TileMap.Orientation orientation;
    final Area header;
    final TileTable tiles;
    final NameIndex<MapLayer> layersByName = new NameIndex<>();
    final NameIndex<MapObject> objectsByName = new NameIndex<>();
    private final TreeMap<String, List<MapObject>> objectsByClass = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    String className = "";
    MapProperties properties = MapProperties.NONE;
    List<MapLayer> layers = List.of();
    List<MapObject> objects = List.of();
    List<Asset> images = List.of();

    /** The map's cells, and the lattice points at which they start. */
    Area cells = Area.NONE;

    Area points = Area.NONE;

    /** 0xAARRGGBB. */
    int background;

    /** The most pixels by which any tile can stick out of a cell, and the most lattice squares for its solids. */
    float overhang;

    int solidReach;

    boolean drawsLeftward;
    boolean drawsUpward;
    float parallaxOriginX;
    float parallaxOriginY;

    private List<MapObject> objectsById = List.of();
    private int[] objectIds = {};
    private volatile long fingerprint;
    private @Nullable Project project;

    MapData(TileMap map, Lattice lattice, Area header) {
        this.map = map;
        this.lattice = lattice;
        this.header = header;
        orientation = TileMap.Orientation.valueOf(lattice.kind.name());
        tiles = new TileTable(map.name());
    }

    void index(List<MapLayer> allLayers) {
        layers = List.copyOf(allLayers);
        objects = layers.stream().flatMap(layer -> layer.objects().stream()).toList();
        for (MapLayer layer : layers) {
            layersByName.add(layer.name(), layer);
            layersByName.add(layer.path(), layer);
        }
        for (MapObject object : objects) {
            objectsByName.add(object.name(), object);
            if (!object.className().isEmpty()) {
                objectsByClass
                        .computeIfAbsent(object.className(), absent -> new ArrayList<>())
                        .add(object);
            }
        }
        objectsById =
                objects.stream().sorted(Comparator.comparingInt(MapObject::id)).toList();
        objectIds = objectsById.stream().mapToInt(MapObject::id).toArray();
        objectsByClass.replaceAll((name, found) -> List.copyOf(found));
    }

    MapLayer layer(String name) {
        MapLayer layer = layersByName.get(name);
        if (layer == null) throw missing("layer named " + Place.quote(name) + layersByName.known());
        return layer;
    }

    MapObject object(String name) {
        MapObject object = objectsByName.get(name);
        if (object == null) throw missing("object named " + Place.quote(name) + objectsByName.known());
        return object;
    }

    @Nullable
    MapObject objectWithId(int id) {
        int found = Arrays.binarySearch(objectIds, id);
        return found < 0 ? null : objectsById.get(found);
    }

    List<MapObject> objectsOfClass(String name) {
        return objectsByClass.getOrDefault(name, List.of());
    }

    MapObject objectOfClass(String name) {
        List<MapObject> found = objectsOfClass(name);
        if (found.isEmpty()) throw missing("object of class " + Place.quote(name) + NameIndex.known(objectsByClass));
        return found.get(0);
    }

    /** Returns the map's project, which is sought only once a game needs it to make sense of a number. */
    synchronized Project project() {
        if (project == null) project = Project.of(map.name());
        return project;
    }

    TickworkException missing(String what) {
        return new TickworkException(map + ": has no " + what);
    }

    /** Leaves out images, animations, tints, opacity and parallax, which no step needs. */
    long fingerprint() {
        if (fingerprint == 0) {
            Digest digest =
                    new Digest().add(header.width()).add(header.height()).add(className);
            lattice.digest(digest);
            properties.digest(digest);
            tiles.digest(digest);
            layers.forEach(layer -> layer.digest(digest));
            fingerprint = digest.value();
        }
        return fingerprint;
    }

    /** Returns the name under which state stores a part of this map: {@code cave.tmx#12}. */
    String storedName(String part) {
        return map.name() + "#" + part;
    }

    /** Returns the map of a stored name. */
    static MapData of(String storedName) {
        int mark = storedName.lastIndexOf('#');
        if (mark < 0) throw new TickworkException(Place.quote(storedName) + " does not name a part of a map");
        return TileMap.of(storedName.substring(0, mark)).data();
    }

    /** Returns the number that follows the last {@code mark} of a stored name, or -1. */
    static int numberAfter(char mark, String storedName) {
        String digits = storedName.substring(storedName.lastIndexOf(mark) + 1);
        return digits.matches("\\d{1,10}") ? (int) Long.parseLong(digits) : -1;
    }
}
