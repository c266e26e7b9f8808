package dev.tickwork.assets;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.draw.LayerStyle;
import dev.tickwork.assets.internal.draw.ObjectPainter;
import dev.tickwork.assets.internal.tiled.Area;
import dev.tickwork.assets.internal.tiled.Cells;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.assets.internal.tiled.Picture;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.TickworkException;
import dev.tickwork.memory.Handle;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidWorld;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer of a {@link TileMap}, of any kind. One that is not of tiles has none, and likewise for objects. */
public final class MapLayer implements Handle {
    /** What a layer holds. */
    public enum Kind {
        TILES,
        OBJECTS,
        IMAGE,
        GROUP
    }

    /** Hears of each cell that holds a tile. */
    @FunctionalInterface
    public interface TileVisitor {
        void visit(int column, int row, Tile tile);
    }

    /** What tells a layer from the others. The index is its place in {@link TileMap#layers}. */
    record Identity(int index, int id, Kind kind, String name, String className, Place place) {}

    /** An image layer's picture. */
    record Backdrop(Picture picture, boolean repeatsX, boolean repeatsY) {}

    final MapData data;
    final Identity identity;
    final LayerStyle style;
    private final @Nullable MapLayer group;
    private final String storedName;
    private final boolean visible;
    private final MapProperties properties;

    // The rest is set while the map is read.
    Cells cells = Cells.NONE;
    List<MapObject> objects = List.of();

    @Nullable
    ObjectPainter objectPainter;

    @Nullable
    Backdrop backdrop;

    /** The index that follows this layer and all those in it. */
    int end;

    /** The lattice points at which a tile can be. */
    Area points = Area.NONE;

    /** The most pixels by which one of its tiles sticks out of its cell. */
    float overhang;

    MapLayer(
            MapData data,
            @Nullable MapLayer group,
            Identity identity,
            boolean visible,
            LayerStyle style,
            MapProperties properties) {
        this.data = data;
        this.group = group;
        this.identity = identity;
        this.visible = visible;
        this.style = style;
        this.properties = properties;
        storedName = data.storedName(String.valueOf(identity.id));
    }

    /** Returns the layer that has this {@link #storedName}. The engine calls this when it loads a state. */
    public static MapLayer of(String storedName) {
        MapData data = MapData.of(storedName);
        for (MapLayer layer : data.layers) {
            if (layer.storedName.equals(storedName)) return layer;
        }
        throw data.missing("layer " + storedName);
    }

    @Override
    public String storedName() {
        return storedName;
    }

    /** Returns its name in Tiled. */
    @Override
    public String name() {
        return identity.name;
    }

    String path() {
        return group == null ? name() : group.path() + "/" + name();
    }

    public Kind kind() {
        return identity.kind;
    }

    /** Returns its class, or the empty string. */
    public String className() {
        return identity.className;
    }

    public MapProperties properties() {
        return properties;
    }

    /** Returns the group that it is in, or null. */
    public @Nullable MapLayer group() {
        return group;
    }

    /** Returns whether it is shown in Tiled, whether or not its group is. */
    public boolean isVisible() {
        return visible;
    }

    /** Returns how far it is moved to the right, in pixels, by its own offset and its groups'. */
    public float offsetX() {
        return style.offsetX();
    }

    /** Returns how far it is moved down. */
    public float offsetY() {
        return style.offsetY();
    }

    /** Returns its objects in the file's order. */
    public List<MapObject> objects() {
        return objects;
    }

    // Tiles

    /** Returns the tile in a cell, or null if it is empty or outside the map. */
    public @Nullable Tile tile(int column, int row) {
        return data.tiles.get(cells.get(column, row));
    }

    /** Returns the tile in the cell at a world point, or null. The layer's offset counts, and its parallax does not. */
    public @Nullable Tile tileAt(float x, float y) {
        return tile(columnAt(x, y), rowAt(x, y));
    }

    /** Is {@link TileMap#columnAt} with this layer's offset. */
    public int columnAt(float x, float y) {
        return data.lattice.columnAt(x - offsetX(), y - offsetY());
    }

    /** Is {@link TileMap#rowAt} with this layer's offset. */
    public int rowAt(float x, float y) {
        return data.lattice.rowAt(x - offsetX(), y - offsetY());
    }

    /** Returns how a cell's tile is turned, as bits such as {@link Tile#FLIP_X}. */
    public int flips(int column, int row) {
        return cells.get(column, row) & ~Gid.TILE;
    }

    /** Visits every cell that holds a tile, row by row. */
    public void forEachTile(TileVisitor visitor) {
        cells.forEach((column, row, gid) -> {
            Tile tile = data.tiles.get(gid);
            if (tile != null) visitor.visit(column, row, tile);
        });
    }

    // Solids

    /**
     * Returns a new static body, owned by this tile layer, in which every tile is solid: its collision shapes if it has
     * any, or else its whole cell. A tile whose property {@code solid} is false is left out. A shape, tile or layer
     * whose class or true property is {@code oneWay} can be passed from below.
     */
    public Body solids() {
        return TileSolids.bodyOf(this, false, null);
    }

    /** Is {@link #solids} for a layer that mixes floor and walls: only tiles with shapes, {@code solid} or {@code oneWay}. */
    public Body markedSolids() {
        return TileSolids.bodyOf(this, true, null);
    }

    /**
     * Adds static bodies for a layer of any kind, and returns them: {@link #solids} for tiles, {@link MapObject#solid}
     * for each object, and both for all that is in a group.
     */
    public List<Body> addSolids(World world) {
        List<Body> bodies = new ArrayList<>();
        for (MapLayer layer : data.layers.subList(identity.index, end)) {
            if (layer.kind() == Kind.TILES) bodies.add(layer.solids());
            for (MapObject object : layer.objects) {
                Body body = ObjectSolids.bodyOf(object, SolidRules.isOneWay(layer));
                if (body != null) bodies.add(body);
            }
        }
        bodies.forEach(world::add);
        return bodies;
    }

    /** Is {@link #addSolids} for a world of rigid bodies. They do not follow later changes to a {@link LiveMap}. */
    public List<RigidBody> addRigidSolids(RigidWorld world) {
        List<RigidBody> bodies = new ArrayList<>();
        for (Body solid : addSolids(new World())) {
            try {
                RigidBody body = RigidSolids.of(solid);
                if (body != null) bodies.add(body);
            } catch (IllegalArgumentException e) {
                throw error("cannot be made rigid: " + e.getMessage());
            }
        }
        bodies.forEach(world::add);
        return bodies;
    }

    // Drawing

    /** Draws this layer even if it is hidden in Tiled, as far as the camera sees it. A group draws its visible layers. */
    public void draw(Canvas canvas) {
        MapPainter.drawLayer(canvas, this, null, false);
    }

    /** Is {@link #draw} with each tile and object at the {@code depth} of its bottom edge, to sort among characters. */
    public void drawSorted(Canvas canvas) {
        MapPainter.drawLayer(canvas, this, null, true);
    }

    TickworkException error(String cause) {
        return identity.place.error(this + " " + cause);
    }

    /** Adds nothing for an image with no properties, which is art alone. */
    void digest(Digest digest) {
        if (kind() == Kind.IMAGE && properties.names().isEmpty()) return;
        digest.add(identity.id).add(kind().name()).add(path()).add(className()).add(visible ? 1 : 0);
        digest.addFloat(offsetX()).addFloat(offsetY()).add(objects.size());
        properties.digest(digest);
        cells.forEach(
                (column, row, gid) -> digest.add(((long) column << 32) ^ row).add(gid));
        objects.forEach(object -> object.digest(digest));
    }

    @Override
    public String toString() {
        return "layer " + Place.quote(name());
    }
}
