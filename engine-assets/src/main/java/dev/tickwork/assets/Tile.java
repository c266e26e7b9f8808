package dev.tickwork.assets;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.draw.TileArt;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Sprite;
import dev.tickwork.memory.Handle;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One tile of a map's tilesets. There is one for each gid of a map, however often and whichever way it is placed. */
public final class Tile implements Handle {
    /** The flip that mirrors a placed tile left to right. */
    public static final int FLIP_X = Gid.FLIP_X;

    /** The flip that mirrors a placed tile top to bottom. */
    public static final int FLIP_Y = Gid.FLIP_Y;

    /** The flip that swaps x and y, before the other two. On a hexagonal map it is a turn of 60 degrees. */
    public static final int FLIP_DIAGONAL = Gid.DIAGONAL;

    /** What the tiles of one tileset share. The alignment is a tile object's anchor, as shares of its size. */
    record Tileset(String name, int firstGid, MapProperties properties, float alignX, float alignY) {}

    /** Pictures, and the milliseconds at which each ends. */
    static final class Frames {
        private final Sprite[] sprites;
        private final long[] ends;

        Frames(Sprite[] sprites, long[] ends) {
            this.sprites = sprites;
            this.ends = ends;
        }

        Sprite at(long millis) {
            int found = Arrays.binarySearch(ends, Math.floorMod(millis, ends[ends.length - 1]));
            return sprites[found >= 0 ? found + 1 : -found - 1];
        }
    }

    final MapData data;
    final Tileset set;
    final TileArt art;
    private final int id;
    private final String className;
    private final MapProperties properties;
    private @Nullable String storedName;

    // Set while the tileset is read.
    List<MapObject> shapes = List.of();

    @Nullable
    Frames frames;

    /** A cache kept by {@link TileCollider}. */
    @Nullable
    TileCollider @Nullable [] colliders;

    Tile(MapData data, Tileset set, int id, TileArt art, String className, MapProperties properties) {
        this.data = data;
        this.set = set;
        this.id = id;
        this.art = art;
        this.className = className;
        this.properties = properties;
    }

    /** Returns the tile that has this {@link #storedName}. The engine calls this when it loads a state. */
    public static Tile of(String storedName) {
        MapData data = MapData.of(storedName);
        Tile tile = data.tiles.get(MapData.numberAfter('#', storedName));
        if (tile == null) throw data.missing("tile " + storedName);
        return tile;
    }

    /** Returns the tileset's name and the id, such as {@code cave:12}. */
    @Override
    public String name() {
        return set.name + ":" + id;
    }

    @Override
    public String storedName() {
        String name = storedName;
        if (name == null) {
            name = data.storedName(String.valueOf(gid()));
            storedName = name;
        }
        return name;
    }

    /** Returns the name of its tileset. */
    public String tileset() {
        return set.name;
    }

    public MapProperties tilesetProperties() {
        return set.properties;
    }

    /** Returns its number in its tileset, as Tiled shows it. */
    public int id() {
        return id;
    }

    /** Returns its number in the map's file, with no flips. */
    public int gid() {
        return set.firstGid + id;
    }

    /** Returns its class, or the empty string. */
    public String className() {
        return className;
    }

    /** Returns whether it has this class. */
    public boolean is(String className) {
        return this.className.equalsIgnoreCase(className);
    }

    public MapProperties properties() {
        return properties;
    }

    /** Returns its collision shapes, in pixels from its picture's top-left corner. */
    public List<MapObject> shapes() {
        return shapes;
    }

    /** Returns its picture, or the first frame if it is animated. */
    public Sprite sprite() {
        return spriteAt(0);
    }

    /** Returns its picture at the tick that {@code canvas} shows. */
    public Sprite sprite(Canvas canvas) {
        return spriteAt(MapPainter.millis(canvas));
    }

    Sprite spriteAt(long millis) {
        return frames == null ? art.sprite() : frames.at(millis);
    }

    /** A tile with nothing but a picture adds nothing, so a tileset's image can grow. */
    void digest(Digest digest) {
        if (className.isEmpty() && properties.names().isEmpty() && shapes.isEmpty()) return;
        digest.add(gid()).add(className).add(shapes.size());
        properties.digest(digest);
        for (MapObject shape : shapes) {
            shape.digest(digest);
            digest.add(art.sprite().width()).add(art.sprite().height());
            digest.addFloat(art.offsetX())
                    .addFloat(art.offsetY())
                    .addFloat(art.width())
                    .addFloat(art.height());
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
