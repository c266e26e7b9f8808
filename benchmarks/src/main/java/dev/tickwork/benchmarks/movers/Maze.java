package dev.tickwork.benchmarks.movers;

import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A square maze of rooms with one way between any two, as tiles and as the fewest long walls. */
final class Maze {
    static final int TILE = 8;

    /** Tiles from one room to the next: seven of floor and one of wall. */
    static final int PITCH = 8;

    final int rooms;
    final int tiles;
    private final boolean[] solid;

    /** A rectangle in pixels. */
    record Wall(int x, int y, int width, int height) {}

    Maze(int rooms) {
        this.rooms = rooms;
        tiles = rooms * PITCH + 1;
        solid = new boolean[tiles * tiles];
        for (int i = 0; i < solid.length; i++) solid[i] = i % tiles % PITCH == 0 || i / tiles % PITCH == 0;
        carve(new SplittableRandom(1));
    }

    boolean isSolid(int column, int row) {
        return solid[row * tiles + column];
    }

    /** Returns whether a square lies outside the maze or overlaps a wall. */
    boolean blocks(float x, float y, float side) {
        if (!(x >= 0 && y >= 0 && x + side <= tiles * TILE && y + side <= tiles * TILE)) return true;
        for (int row = (int) y / TILE; row * TILE < y + side; row++) {
            for (int column = (int) x / TILE; column * TILE < x + side; column++) {
                if (isSolid(column, row)) return true;
            }
        }
        return false;
    }

    TileGrid grid() {
        TileGrid grid = new TileGrid(tiles, tiles, TILE);
        for (int row = 0; row < tiles; row++) {
            for (int column = 0; column < tiles; column++) {
                if (isSolid(column, row)) grid.set(column, row, TileShape.SOLID);
            }
        }
        return grid;
    }

    List<Wall> mergedWalls() {
        List<Wall> walls = new ArrayList<>();
        for (int line = 0; line < tiles; line += PITCH) {
            addRuns(walls, line, true);
            addRuns(walls, line, false);
        }
        return walls;
    }

    private void addRuns(List<Wall> walls, int line, boolean across) {
        int start = 0;
        for (int end = 0; end <= tiles; end++) {
            if (end < tiles && (across ? isSolid(end, line) : isSolid(line, end))) continue;
            int length = (end - start) * TILE;
            // A run of one tile is a post, which belongs to a wall going the other way.
            if (length > TILE && across) walls.add(new Wall(start * TILE, line * TILE, length, TILE));
            if (length > TILE && !across) walls.add(new Wall(line * TILE, start * TILE, TILE, length));
            start = end + 1;
        }
    }

    private void carve(SplittableRandom random) {
        boolean[] visited = new boolean[rooms * rooms];
        ArrayDeque<Integer> path = new ArrayDeque<>(List.of(0));
        visited[0] = true;
        while (!path.isEmpty()) {
            int room = path.getFirst();
            List<Integer> choices = new ArrayList<>();
            if (room % rooms > 0) choices.add(room - 1);
            if (room % rooms < rooms - 1) choices.add(room + 1);
            if (room >= rooms) choices.add(room - rooms);
            if (room + rooms < visited.length) choices.add(room + rooms);
            choices.removeIf(next -> visited[next]);
            if (choices.isEmpty()) {
                path.pop();
                continue;
            }
            int next = choices.get(random.nextInt(choices.size()));
            join(Math.min(room, next), Math.max(room, next));
            visited[next] = true;
            path.push(next);
        }
    }

    private void join(int first, int second) {
        for (int row = first / rooms * PITCH + 1; row < (second / rooms + 1) * PITCH; row++) {
            for (int column = first % rooms * PITCH + 1; column < (second % rooms + 1) * PITCH; column++) {
                solid[row * tiles + column] = false;
            }
        }
    }
}
