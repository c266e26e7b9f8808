package dev.tickwork.samples.maze;

import dev.tickwork.core.Camera;
import dev.tickwork.core.Canvas;
import dev.tickwork.math.Trig;

/** Draws the cells that the camera sees: floor, walls, blocks, coins and sunstones. */
final class CaveView {
    private static final int CELL = Board.CELL;

    private CaveView() {}

    static void draw(Level level, Canvas canvas) {
        Board board = level.board;
        Art.Cave cave = Art.CAVES.get(level.number - 1);
        Camera camera = canvas.camera();
        canvas.clear(cave.dark());
        int left = Math.max(0, (int) (camera.left() / CELL));
        int right = Math.min(board.columns() - 1, (int) ((camera.left() + camera.width()) / CELL));
        int top = Math.max(0, (int) (camera.top() / CELL));
        int bottom = Math.min(board.rows() - 1, (int) ((camera.top() + camera.height()) / CELL));
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                drawTile(board, cave, column, row, canvas.layer(-2));
                drawTreasure(level, board.cell(column, row), canvas.layer(-1));
            }
        }
        canvas.layer(0);
    }

    private static void drawTile(Board board, Art.Cave cave, int column, int row, Canvas canvas) {
        float x = column * CELL;
        float y = row * CELL;
        int scatter = scatter(column, row);
        canvas.sprite(cave.floors().get(scatter % 8 * 2 + (column + row) % 2), x, y);
        if (board.grid.get(column, row) == Board.WALL) {
            canvas.sprite(cave.walls().get(wallsAround(board, column, row)), x, y);
            if (scatter % 23 < cave.trims().size()) canvas.sprite(cave.trims().get(scatter % 23), x, y);
            return;
        }
        if (!board.isOpen(column, row - 1))
            canvas.rect(x, y, CELL, 3).color(Art.INK).alpha(0.4f);
        if (!board.isOpen(column - 1, row))
            canvas.rect(x, y, 2, CELL).color(Art.INK).alpha(0.25f);
        if (board.grid.get(column, row) == Board.BLOCK) canvas.sprite(cave.block(), x, y);
    }

    private static void drawTreasure(Level level, int cell, Canvas canvas) {
        Board board = level.board;
        float x = board.x(cell);
        float y = board.y(cell);
        // Each coin turns a little after its neighbour, so a glint sweeps across the cave.
        long phase = canvas.tick() + 3L * (board.columns() - board.column(cell) + board.row(cell));
        if (level.coins.isAt(cell)) canvas.sprite(Art.COIN.at(phase), x, y).centered();
        if (board.at(cell) == Board.SUNSTONE) {
            canvas.sprite(Art.SUNSTONE.at(phase), x, y - 1 + Math.round(Trig.sin(phase * 0.08f)))
                    .centered();
            LevelView.glow(canvas, x, y, 64, Art.GOLD, 0.4f + 0.1f * Trig.sin(phase * 0.1f));
        }
    }

    /** Returns a bit for each of the eight neighbours that is a wall, in reading order. */
    private static int wallsAround(Board board, int column, int row) {
        int mask = 0;
        for (int i = 8; i >= 0; i--) {
            if (i != 4) mask = 2 * mask + (board.grid.get(column + i % 3 - 1, row + i / 3 - 1) == Board.WALL ? 1 : 0);
        }
        return mask;
    }

    /** Returns a number that looks random and is always the same for a cell. */
    private static int scatter(int column, int row) {
        int mixed = (column * 7349 + row * 9151) * 0x9E3779B1;
        return ((mixed ^ (mixed >>> 15)) * 0x85EBCA6B) >>> 16;
    }
}
