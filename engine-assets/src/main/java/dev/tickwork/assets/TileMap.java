package dev.tickwork.assets;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.spi.AssetContent;
import dev.tickwork.core.spi.HeapLimit;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A map made in Tiled, as TMX or JSON. It is read on first use and never changes: see {@link LiveMap} for that.
 *
 * <pre>{@code
 * static final TileMap CAVE = TileMap.of("maps/cave.tmx");
 *
 * world.add(CAVE.layer("Walls").solids());
 * CAVE.spawn("Bat", at -> bats.acquire().place(at.x(), at.y()));
 * CAVE.draw(canvas);
 * }</pre>
 *
 * A map and its layers, tiles and objects may be kept in a game's state, and compared with {@code ==}. Names and
 * classes match in any letter case. Looking things up and drawing make no garbage. A fault in the file, or a missing
 * name, is a {@link dev.tickwork.core.TickworkException} that says where and what.
 */
public final class TileMap implements Asset {
    /** The shape and arrangement of cells. */
    public enum Orientation {
        ORTHOGONAL,
        ISOMETRIC,
        STAGGERED,
        HEXAGONAL
    }

    private static final ConcurrentHashMap<String, TileMap> BY_NAME = new ConcurrentHashMap<>();

    private final String name;
    private final AssetContent<MapData> data;

    private TileMap(String name) {
        this.name = name;
        data = AssetContent.droppable(name, () -> HeapLimit.read(name, () -> MapReader.read(this)));
    }

    /** Returns the one handle for an asset name. */
    public static TileMap of(String name) {
        return BY_NAME.computeIfAbsent(name, TileMap::new);
    }

    MapData data() {
        return data.get();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long fingerprint() {
        return data().fingerprint();
    }

    @Override
    public List<Asset> parts() {
        return data().images;
    }

    /** Returns a new state object in which this map's tiles can change and its layers and objects can be hidden. */
    public LiveMap live() {
        return new LiveMap(this);
    }

    // Size and cells

    public Orientation orientation() {
        return data().orientation;
    }

    /** Returns the width in cells that the file states. An infinite map's tiles may lie anywhere. */
    public int columns() {
        return data().header.width();
    }

    /** Returns the height in cells that the file states. */
    public int rows() {
        return data().header.height();
    }

    public int cellWidth() {
        return data().lattice.cellWidth;
    }

    public int cellHeight() {
        return data().lattice.cellHeight;
    }

    /** Returns the world x at which the cells start: 0, unless the map is infinite. */
    public float left() {
        return data().points.left() * data().lattice.stepX;
    }

    /** Returns the world y at which the cells start: 0, unless the map is infinite. */
    public float top() {
        return data().points.top() * data().lattice.stepY;
    }

    /** Returns the width of all cells in pixels. An infinite map is measured in the 16 x 16 blocks that hold tiles. */
    public float width() {
        MapData map = data();
        return (map.points.width() - 1) * map.lattice.stepX + map.lattice.lastWidth;
    }

    /** Returns the height of all cells in pixels. */
    public float height() {
        MapData map = data();
        return (map.points.height() - 1) * map.lattice.stepY + map.lattice.lastHeight;
    }

    /** Returns the column of the cell at a world point, which may be outside the map. */
    public int columnAt(float x, float y) {
        return data().lattice.columnAt(x, y);
    }

    /** Returns the row of the cell at a world point, which may be outside the map. */
    public int rowAt(float x, float y) {
        return data().lattice.rowAt(x, y);
    }

    /** Returns the world x of the left of a cell's bounding box. */
    public float cellX(int column, int row) {
        return data().lattice.x(column, row) * data().lattice.stepX;
    }

    /** Returns the world y of the top of a cell's bounding box. */
    public float cellY(int column, int row) {
        return data().lattice.y(column, row) * data().lattice.stepY;
    }

    // Content

    public String className() {
        return data().className;
    }

    public MapProperties properties() {
        return data().properties;
    }

    /** Returns every layer from the bottom up, each group just before the layers in it. */
    public List<MapLayer> layers() {
        return data().layers;
    }

    /** Returns the lowest layer with this name, or with this path through groups, such as {@code "House/Roof"}. */
    public MapLayer layer(String name) {
        return data().layer(name);
    }

    /** Is {@link #layer}, but returns null if there is none. */
    public @Nullable MapLayer findLayer(String name) {
        return data().layersByName.get(name);
    }

    /** Returns a tile by its tileset's name and its id there. */
    public Tile tile(String tileset, int id) {
        return data().tiles.inTileset(tileset, id);
    }

    /** Returns the first tile of a class. */
    public Tile tileOfClass(String className) {
        return data().tiles.ofClass(className);
    }

    /** Returns the objects of all layers, hidden ones too, in the file's order. */
    public List<MapObject> objects() {
        return data().objects;
    }

    /** Returns the objects of a class, in the file's order. */
    public List<MapObject> objectsOfClass(String className) {
        return data().objectsOfClass(className);
    }

    /** Returns the first object of a class that the map must have, such as the player's start. */
    public MapObject objectOfClass(String className) {
        return data().objectOfClass(className);
    }

    /** Returns the first object with this name. */
    public MapObject object(String name) {
        return data().object(name);
    }

    /** Is {@link #object}, but returns null if there is none. */
    public @Nullable MapObject findObject(String name) {
        return data().objectsByName.get(name);
    }

    /**
     * Calls {@code spawner} for each object of a class, and returns how many there are. The map still draws those that
     * are tiles: {@link LiveMap#spawn} hides them.
     */
    public int spawn(String className, Consumer<MapObject> spawner) {
        List<MapObject> found = objectsOfClass(className);
        for (int i = 0; i < found.size(); i++) spawner.accept(found.get(i));
        return found.size();
    }

    // Drawing

    /** Draws the background colour, if there is one, and the visible layers, as far as the camera sees them. */
    public void draw(Canvas canvas) {
        MapPainter.drawAll(canvas, data(), null);
    }

    /**
     * Draws the map around a game's characters. Lower layers go on canvas layer -1 and higher ones on 1. The named
     * layer goes on 0, where the canvas is left, with each tile and object at the {@code depth} of its bottom edge.
     */
    public void drawAround(Canvas canvas, String layer) {
        MapPainter.drawAround(canvas, layer(layer), null);
    }

    /** Draws the visible tile and image layers with no parallax or animation, as for a minimap. */
    public void drawStill(Canvas canvas) {
        MapPainter.drawStill(canvas, data());
    }

    @Override
    public String toString() {
        return name;
    }
}
