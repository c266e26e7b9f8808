package dev.tickwork.assets;

import dev.tickwork.assets.internal.Overrides;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.core.Canvas;
import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.TileGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A {@link TileMap} that changes during play: coins are taken, doors open, a roof is lifted. It is game state, and
 * holds only what differs from the file, so it is small to snapshot however large the map is.
 *
 * <pre>{@code
 * private final LiveMap map = CAVE.live();
 *
 * world.add(map.solids(walls));
 * map.remove(walls, column, row); // gone from the picture and from the solids
 * map.draw(canvas);
 * }</pre>
 */
public final class LiveMap implements Container {
    /** A cell's key is its layer's id, its row and its column, in this many bits each. */
    private static final int KEY_BITS = 21;

    private static final int KEY_MIDDLE = 1 << (KEY_BITS - 1);

    private TileMap map;
    private final Overrides tiles = new Overrides();

    /** 1 or 0, by an object's id or by a layer's id negated. */
    private final Overrides visibility = new Overrides();

    // The grids to keep up to date, and for each its layer's id, negated if only marked tiles are solid.
    private final ArrayList<TileGrid> grids = new ArrayList<>();
    private int[] gridLayers = new int[4];

    private LiveMap() {
        this(TileMap.of(""));
    }

    LiveMap(TileMap map) {
        this.map = map;
    }

    /** Returns the map as its file has it. Name this one in {@code Game.assets}. */
    public TileMap map() {
        return map;
    }

    /** Makes room for this many changed cells now. There is room for 256, and it grows when it has to. */
    public LiveMap reserve(int changes) {
        tiles.reserve(changes);
        return this;
    }

    // Tiles

    /** Returns the tile that is in a cell now, or null. */
    public @Nullable Tile tile(MapLayer layer, int column, int row) {
        return own(layer).data.tiles.get(gid(layer, column, row));
    }

    /** Returns the tile that is at a world point now, or null. */
    public @Nullable Tile tileAt(MapLayer layer, float x, float y) {
        return tile(layer, layer.columnAt(x, y), layer.rowAt(x, y));
    }

    /** Puts one of the map's tiles in a cell, or with null empties it. */
    public void set(MapLayer layer, int column, int row, @Nullable Tile tile) {
        set(layer, column, row, tile, 0);
    }

    /** Is {@link #set(MapLayer, int, int, Tile)} with flips such as {@link Tile#FLIP_X}. */
    public void set(MapLayer layer, int column, int row, @Nullable Tile tile, int flips) {
        if (own(layer).kind() != MapLayer.Kind.TILES) throw layer.error("is not a tile layer");
        if (tile != null) requireOwn(tile.data, tile);
        if (!layer.data.cells.contains(column, row) && !layer.cells.area().contains(column, row)) {
            if (tile == null) return;
            throw new IndexOutOfBoundsException("Column " + column + ", row " + row + " is outside " + map);
        }
        int old = gid(layer, column, row);
        int gid = tile == null ? 0 : tile.gid() | (flips & ~Gid.TILE);
        if (gid == old) return;
        tiles.put(keyOf(layer, column, row), gid, layer.cells.get(column, row));
        for (int i = 0; i < grids.size(); i++) {
            if (Math.abs(gridLayers[i]) == layer.identity.id()) {
                TileSolids.update(grids.get(i), layer, gridLayers[i] < 0, this, column, row, old);
            }
        }
    }

    /** Empties a cell, and returns the tile that was in it, or null. */
    public @Nullable Tile remove(MapLayer layer, int column, int row) {
        Tile old = tile(layer, column, row);
        set(layer, column, row, null);
        return old;
    }

    /** Is {@link MapLayer#solids}, but the body follows every change of a tile. */
    public Body solids(MapLayer layer) {
        return follow(own(layer), false);
    }

    /** Is {@link MapLayer#markedSolids}, but the body follows every change of a tile. */
    public Body markedSolids(MapLayer layer) {
        return follow(own(layer), true);
    }

    private Body follow(MapLayer layer, boolean markedOnly) {
        Body body = TileSolids.bodyOf(layer, markedOnly, this);
        addGrid(Objects.requireNonNull(body.tileGrid()), markedOnly ? -layer.identity.id() : layer.identity.id());
        return body;
    }

    private void addGrid(TileGrid grid, int layer) {
        if (grids.size() == gridLayers.length) gridLayers = Arrays.copyOf(gridLayers, 2 * grids.size());
        gridLayers[grids.size()] = layer;
        grids.add(grid);
    }

    int gid(MapLayer layer, int column, int row) {
        int original = layer.cells.get(column, row);
        boolean keyed = Math.abs((long) column) < KEY_MIDDLE && Math.abs((long) row) < KEY_MIDDLE;
        return keyed ? tiles.get(keyOf(layer, column, row), original) : original;
    }

    boolean hasEdits(MapLayer layer) {
        return tiles.hasAny(keyOf(layer, -KEY_MIDDLE, -KEY_MIDDLE), keyOf(layer, KEY_MIDDLE - 1, KEY_MIDDLE - 1));
    }

    private static long keyOf(MapLayer layer, int column, int row) {
        return (((long) layer.identity.id() << KEY_BITS | (row + KEY_MIDDLE)) << KEY_BITS) | (column + KEY_MIDDLE);
    }

    // Layers and objects

    public boolean isVisible(MapLayer layer) {
        return visibility.get(-own(layer).identity.id(), layer.isVisible() ? 1 : 0) != 0;
    }

    /** Shows or hides a layer or a group. Its solids stay as they are. */
    public void setVisible(MapLayer layer, boolean visible) {
        visibility.put(-own(layer).identity.id(), visible ? 1 : 0, layer.isVisible() ? 1 : 0);
    }

    public boolean isVisible(MapObject object) {
        requireOwn(object.data, object);
        return visibility.get(object.id(), object.isVisible() ? 1 : 0) != 0;
    }

    public void setVisible(MapObject object, boolean visible) {
        requireOwn(object.data, object);
        visibility.put(object.id(), visible ? 1 : 0, object.isVisible() ? 1 : 0);
    }

    /** Is {@link TileMap#spawn}, and also hides those objects, since the game will draw what it makes of them. */
    public int spawn(String className, Consumer<MapObject> spawner) {
        List<MapObject> found = map.objectsOfClass(className);
        for (int i = 0; i < found.size(); i++) {
            setVisible(found.get(i), false);
            spawner.accept(found.get(i));
        }
        return found.size();
    }

    // Drawing

    /** Is {@link TileMap#draw}, with the changes. */
    public void draw(Canvas canvas) {
        MapPainter.drawAll(canvas, map.data(), this);
    }

    /** Is {@link TileMap#drawAround}, with the changes. */
    public void drawAround(Canvas canvas, String layer) {
        MapPainter.drawAround(canvas, map.layer(layer), this);
    }

    /** Is {@link MapLayer#draw}, with the changes. */
    public void draw(Canvas canvas, MapLayer layer) {
        MapPainter.drawLayer(canvas, own(layer), this, false);
    }

    /** Is {@link MapLayer#drawSorted}, with the changes. */
    public void drawSorted(Canvas canvas, MapLayer layer) {
        MapPainter.drawLayer(canvas, own(layer), this, true);
    }

    private MapLayer own(MapLayer layer) {
        requireOwn(layer.data, layer);
        return layer;
    }

    private void requireOwn(MapData owner, Object part) {
        if (owner.map != map) throw new IllegalArgumentException(part + " belongs to " + owner.map + ", not to " + map);
    }

    /** Called by the engine. */
    @Override
    public void writeState(StateWriter out) {
        out.writeObject("map", map);
        tiles.write(out, "changedCells", "cell", "gid");
        visibility.write(out, "shownOrHidden", "id", "visible");
        out.writeInt("grids", grids.size());
        for (int i = 0; i < grids.size(); i++) {
            out.writeObject("grid", grids.get(i));
            out.writeInt("gridLayer", gridLayers[i]);
        }
    }

    /** Called by the engine. */
    @Override
    public void readState(StateReader in, int version) {
        map = in.readObject(TileMap.class);
        tiles.read(in);
        visibility.read(in);
        grids.clear();
        for (int i = in.readCount(); i > 0; i--) addGrid(in.readObject(TileGrid.class), in.readInt());
    }
}
