package dev.tickwork.assets;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.NameIndex;
import dev.tickwork.assets.internal.Place;
import dev.tickwork.assets.internal.tiled.Gid;
import dev.tickwork.core.TickworkException;
import java.util.Arrays;
import java.util.Collection;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A map's tiles by gid, tileset and class. */
final class TileTable {
    /** The most tiles in all of a map's tilesets. */
    static final int MAX_TILES = 1 << 18;

    private final String file;
    private final TreeMap<Integer, Tile> byGid = new TreeMap<>();
    private final NameIndex<Integer> firstGids = new NameIndex<>();
    private final NameIndex<Tile> byClass = new NameIndex<>();

    /** The same tiles again, for speed. Only gids that are far apart are missing here. */
    private @Nullable Tile[] byLowGid = new Tile[64];

    TileTable(String file) {
        this.file = file;
    }

    /** Adds a tile. Where tilesets overlap, because an image has grown, the later one has the gid. */
    void add(Tile tile) {
        Tile rival = get(tile.gid());
        if (rival != null && rival.id() < tile.id()) return;
        byGid.put(tile.gid(), tile);
        firstGids.add(tile.tileset(), tile.gid() - tile.id());
        byClass.add(tile.className(), tile);
        if (tile.gid() < MAX_TILES) {
            if (tile.gid() >= byLowGid.length) byLowGid = Arrays.copyOf(byLowGid, 2 * tile.gid());
            byLowGid[tile.gid()] = tile;
        }
    }

    /** Returns the tile of a gid, whatever its flip bits. */
    @Nullable
    Tile get(int gid) {
        int plain = gid & Gid.TILE;
        if (plain >= MAX_TILES) return byGid.get(plain);
        return plain < byLowGid.length ? byLowGid[plain] : null;
    }

    Collection<Tile> all() {
        return byGid.values();
    }

    int lastGid() {
        return byGid.isEmpty() ? 0 : byGid.lastKey();
    }

    Tile inTileset(String tileset, int id) {
        Integer first = firstGids.get(tileset);
        if (first == null) throw missing("tileset named " + Place.quote(tileset) + firstGids.known());
        Tile tile = get(first + id);
        if (tile == null || tile.id() != id) throw missing("tile " + id + " in tileset " + Place.quote(tileset));
        return tile;
    }

    Tile ofClass(String className) {
        Tile tile = byClass.get(className);
        if (tile == null) throw missing("tile of class " + Place.quote(className) + byClass.known());
        return tile;
    }

    void digest(Digest digest) {
        all().forEach(tile -> tile.digest(digest));
        all().stream()
                .map(Tile::tilesetProperties)
                .distinct()
                .filter(properties -> !properties.names().isEmpty())
                .forEach(properties -> properties.digest(digest));
    }

    private TickworkException missing(String what) {
        return new TickworkException(file + ": has no " + what);
    }
}
