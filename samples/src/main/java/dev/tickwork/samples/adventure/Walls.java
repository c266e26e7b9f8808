package dev.tickwork.samples.adventure;

import dev.tickwork.assets.MapLayer;
import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.MapProperty;
import dev.tickwork.assets.Tile;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.TickworkException;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Where on a map one can stand. */
final class Walls {
    private static final float EDGE = 32; // px

    private Walls() {}

    static void add(TileMap map, World world) {
        for (MapLayer layer : map.layers()) {
            MapProperty solid = layer.properties().find("solid");
            String name = layer.name().toLowerCase(Locale.ROOT);
            if (solid == null ? name.startsWith("wall") || name.startsWith("collision") : solid.asBoolean()) {
                layer.addSolids(world);
            } else if (solid == null) {
                addMarked(layer, world);
            }
        }
        float width = map.width();
        float height = map.height();
        world.add(Body.fixed(map.left() - EDGE, map.top() - EDGE, width + 2 * EDGE, EDGE));
        world.add(Body.fixed(map.left() - EDGE, map.top() + height, width + 2 * EDGE, EDGE));
        world.add(Body.fixed(map.left() - EDGE, map.top(), EDGE, height));
        world.add(Body.fixed(map.left() + width, map.top(), EDGE, height));
    }

    /** Adds only what the tilesets give a collision shape. */
    private static void addMarked(MapLayer layer, World world) {
        if (layer.kind() == MapLayer.Kind.TILES) world.add(layer.markedSolids());
        for (MapObject object : layer.objects()) {
            Tile tile = object.tile();
            Body body = tile == null || tile.shapes().isEmpty() ? null : object.solid();
            if (body != null) world.add(body);
        }
    }

    /** Returns a hero's body at the start with this name, else at any start, else as near the middle as fits. */
    static Body findStart(TileMap map, String name, World world) {
        List<MapObject> starts = map.objectsOfClass("Start");
        MapObject start = starts.stream()
                .filter(candidate -> candidate.name().equalsIgnoreCase(name))
                .findFirst()
                .orElse(starts.isEmpty() ? null : starts.get(0));
        float x = start == null ? map.left() + map.width() / 2 : start.centerX();
        float y = start == null ? map.top() + map.height() / 2 : start.centerY();
        float step = Math.max(4, Math.max(map.width(), map.height()) / 500);
        for (int ring = 0; ring * step <= Math.max(map.width(), map.height()); ring++) {
            for (int down = -ring; down <= ring; down++) {
                for (int across = -ring; across <= ring; across += Math.abs(down) == ring ? 1 : 2 * ring) {
                    Body body = Creature.body(x + across * step, y + down * step);
                    if (fits(body, map, world)) return body;
                }
            }
        }
        throw new TickworkException(map + ": has no room to stand in; clear some ground of walls");
    }

    private static boolean fits(Body body, TileMap map, World world) {
        return body.x() >= map.left()
                && body.y() >= map.top()
                && body.right() <= map.left() + map.width()
                && body.bottom() <= map.top() + map.height()
                && world.bodiesInBox(body.x(), body.y(), body.width(), body.height(), body.mask(), new ArrayList<>())
                        .isEmpty();
    }
}
