package dev.tickwork.samples.platformer;

import dev.tickwork.assets.LiveMap;
import dev.tickwork.assets.MapLayer;
import dev.tickwork.assets.MapObject;
import dev.tickwork.assets.Tile;
import dev.tickwork.assets.TileMap;
import dev.tickwork.core.TickworkException;
import dev.tickwork.math.Maths;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Tiled map made playable: its solids, its machines, and the places that matter. */
final class Course {
    private static final float WALL_HEIGHT = 10_000;

    final TileMap map;
    final LiveMap live;
    final World world = new World().setGravity(0, 900);
    final @Nullable MapLayer items;
    final MapObject start;
    final List<MapObject> checkpoints;
    final List<MapObject> signs;
    final List<MapObject> hints;
    final List<Mover> movers = new ArrayList<>();
    final List<Body> conveyors = new ArrayList<>();

    /** Where the level ends, or null if that is its right edge. */
    final @Nullable MapObject goal;

    Course(TileMap map) {
        if (map.orientation() != TileMap.Orientation.ORTHOGONAL) {
            throw new TickworkException(map.name() + ": the platformer needs an orthogonal map");
        }
        this.map = map;
        live = map.live().reserve(1024);
        items = map.findLayer("Items");
        MapObject player = find("Player");
        start = player != null ? player : map.objectOfClass("Player");
        if (start.centerX() < map.left() || start.centerX() > right() || start.y() > bottom()) {
            throw start.error("the player starts outside the map");
        }
        goal = find("Goal");
        checkpoints = List.copyOf(map.objectsOfClass("Checkpoint"));
        signs = List.copyOf(map.objectsOfClass("Sign"));
        MapLayer hintLayer = map.findLayer("Hints");
        hints = hintLayer == null ? List.of() : List.copyOf(hintLayer.objects());

        addGround();
        world.add(Body.fixed(map.left() - 16, map.top() - WALL_HEIGHT, 16, map.height() + 2 * WALL_HEIGHT));
        world.add(Body.fixed(right(), map.top() - WALL_HEIGHT, 16, map.height() + 2 * WALL_HEIGHT));
        live.spawn("Lift", at -> movers.add(new Mover(at, world)));
        live.spawn("Press", at -> movers.add(new Mover(at, world)));
        live.spawn("Conveyor", this::addConveyor);
        if (world.raycast(start.centerX(), start.y() - 1, start.centerX(), bottom(), Layers.SOLID) == null) {
            throw start.error("there is no ground under the player: put tiles there, in a layer called Ground");
        }
    }

    static String titleOf(TileMap map) {
        return map.properties().getString("title", "Your map");
    }

    /** Refuses an object that cannot be a body, such as a point. */
    static MapObject requireBox(MapObject at) {
        if (at.width() < 1 || at.height() < 1) throw at.error("a " + at.className() + " must be a rectangle");
        return at;
    }

    private @Nullable MapObject find(String classOrName) {
        List<MapObject> found = map.objectsOfClass(classOrName);
        return found.isEmpty() ? map.findObject(classOrName) : found.get(0);
    }

    /** Without a layer called Ground, every tile layer is solid except those that the player starts in front of. */
    private void addGround() {
        MapLayer ground = map.findLayer("Ground");
        if (ground != null) ground.addSolids(world);
        for (MapLayer layer : map.layers()) {
            if (ground != null || layer == items || layer.kind() != MapLayer.Kind.TILES) continue;
            boolean scenery = layer.tileAt(start.centerX(), start.bottom() - Hero.HEIGHT / 2) != null;
            world.add(scenery ? layer.markedSolids() : layer.solids());
        }
    }

    private void addConveyor(MapObject at) {
        requireBox(at);
        float speed = Maths.clamp(at.properties().getFloat("speed", 50), -1000, 1000);
        conveyors.add(
                world.add(Body.fixed(at.x(), at.y(), at.width(), at.height()).setSurfaceSpeed(speed)));
    }

    float right() {
        return map.left() + map.width();
    }

    float bottom() {
        return map.top() + map.height();
    }

    float goalX() {
        return goal == null ? right() : goal.centerX();
    }

    /** The goal and checkpoints are posts, tall enough that a jump does not clear them by accident. */
    static boolean isAt(MapObject post, Body body) {
        return Math.abs(body.centerX() - post.centerX()) < 12 + post.width() / 2
                && body.bottom() > post.y() - 96
                && body.y() < post.bottom();
    }

    boolean isAtGoal(Body body) {
        return goal == null ? body.right() > right() - 2 : isAt(goal, body);
    }

    @Nullable
    Tile itemAt(float x, float y) {
        return items == null ? null : live.tileAt(items, x, y);
    }

    void removeItemAt(float x, float y) {
        if (items != null) live.remove(items, items.columnAt(x, y), items.rowAt(x, y));
    }

    boolean isHazardAt(float x, float y) {
        Tile tile = itemAt(x, y);
        return tile != null && (tile.is("Spikes") || tile.is("Lava"));
    }

    int countItems(String className) {
        int[] count = {0};
        if (items != null) items.forEachTile((column, row, tile) -> count[0] += tile.is(className) ? 1 : 0);
        return count[0];
    }
}
