package dev.tickwork.assets.internal.tiled;

import dev.tickwork.assets.internal.Digest;
import dev.tickwork.assets.internal.json.Json;

/**
 * Where a map's cells lie. In every orientation the top-left corner of each cell's bounding box is on a rectangular
 * lattice, which lets drawing and solids treat all four alike: an orthogonal map uses every lattice point, and the
 * others every second one, like the black squares of a chessboard.
 */
public final class Lattice {
    /** The largest side of a cell or tile, in pixels. */
    public static final int MAX_TILE_SIDE = 16_384;

    /** In the order of the public enum. */
    public enum Kind {
        ORTHOGONAL,
        ISOMETRIC,
        STAGGERED,
        HEXAGONAL
    }

    public final Kind kind;
    public final int cellWidth;
    public final int cellHeight;

    /** The pixels between lattice points. */
    public final float stepX;

    public final float stepY;

    /** The size of a cell's bounding box. Tiled rounds it down to even numbers on staggered and hexagonal maps. */
    public final int boxWidth;

    public final int boxHeight;

    /** What the last lattice point adds to a map's size. It is a pixel under the box if a hexagon's side is odd. */
    public final int lastWidth;

    public final int lastHeight;

    private final int rows;
    private final boolean staggersColumns;
    private final int shiftedParity;
    private final float[] outline;

    public Lattice(Kind kind, int cellWidth, int cellHeight, int rows) {
        this(kind, cellWidth, cellHeight, rows, false, 1, 0);
    }

    private Lattice(Kind kind, int width, int height, int rows, boolean staggersColumns, int shiftedParity, int side) {
        this.kind = kind;
        this.rows = rows;
        this.staggersColumns = staggersColumns;
        this.shiftedParity = shiftedParity;
        cellWidth = width;
        cellHeight = height;
        boolean staggered = kind == Kind.STAGGERED || kind == Kind.HEXAGONAL;
        boxWidth = staggered ? Math.max(2, width & ~1) : width;
        boxHeight = staggered ? Math.max(2, height & ~1) : height;
        float w = (float) boxWidth;
        float h = (float) boxHeight;
        int flatX = staggersColumns ? side : 0;
        int flatY = staggersColumns ? 0 : side;
        int slantX = (boxWidth - flatX) / 2;
        int slantY = (boxHeight - flatY) / 2;
        stepX = staggered ? (float) (slantX + flatX) : kind == Kind.ISOMETRIC ? w / 2 : w;
        stepY = staggered ? (float) (slantY + flatY) : kind == Kind.ISOMETRIC ? h / 2 : h;
        lastWidth = staggered ? 2 * slantX + flatX : width;
        lastHeight = staggered ? 2 * slantY + flatY : height;
        if (kind == Kind.ORTHOGONAL) {
            outline = new float[] {0, 0, w, 0, w, h, 0, h};
        } else if (staggersColumns) {
            outline = new float[] {0, h / 2, w - stepX, 0, stepX, 0, w, h / 2, stepX, h, w - stepX, h};
        } else {
            outline = new float[] {w / 2, 0, w, h - stepY, w, stepY, w / 2, h, 0, stepY, 0, h - stepY};
        }
    }

    /** Reads a map's header. */
    public static Lattice read(Json map, int rows) {
        Kind kind = switch (TiledFiles.word(map.get("orientation"), "orthogonal")) {
            case "orthogonal" -> Kind.ORTHOGONAL;
            case "isometric" -> Kind.ISOMETRIC;
            case "staggered" -> Kind.STAGGERED;
            case "hexagonal" -> Kind.HEXAGONAL;
            default -> throw map.get("orientation").expected("orthogonal, isometric, staggered or hexagonal");
        };
        int width = map.get("tilewidth").integer(1, MAX_TILE_SIDE);
        int height = map.get("tileheight").integer(1, MAX_TILE_SIDE);
        if (kind == Kind.ORTHOGONAL || kind == Kind.ISOMETRIC) return new Lattice(kind, width, height, rows);
        boolean columns = TiledFiles.word(map.get("staggeraxis"), "y").equals("x");
        int parity = TiledFiles.word(map.get("staggerindex"), "odd").equals("even") ? 0 : 1;
        int side = kind == Kind.HEXAGONAL ? map.get("hexsidelength").integer(0, MAX_TILE_SIDE, 0) : 0;
        return new Lattice(kind, width, height, rows, columns, parity, side);
    }

    /** Returns a cell's lattice x. */
    public int x(int column, int row) {
        if (kind == Kind.ISOMETRIC) return column - row + rows - 1;
        return kind == Kind.ORTHOGONAL || staggersColumns ? column : 2 * column + shift(row);
    }

    /** Returns a cell's lattice y. */
    public int y(int column, int row) {
        if (kind == Kind.ISOMETRIC) return column + row;
        return staggersColumns ? 2 * row + shift(column) : row;
    }

    /** Returns the pixel at which a lattice x is drawn. Odd isometric cells are rounded as Tiled rounds them. */
    public float drawnX(int x) {
        if (kind != Kind.ISOMETRIC) return x * stepX;
        return (float) (Math.ceil((rows - 1) * stepX) + Math.ceil((x - rows + 1) * stepX));
    }

    public float drawnY(int y) {
        return kind == Kind.ISOMETRIC ? (float) Math.floor(y * stepY) + (cellHeight & 1) : y * stepY;
    }

    /** Returns whether a cell's box starts at a lattice point. */
    public boolean isCell(int x, int y) {
        int parity = kind == Kind.ISOMETRIC ? rows - 1 : 1 - shiftedParity;
        return kind == Kind.ORTHOGONAL || ((x + y + parity) & 1) == 0;
    }

    /** Returns the column of the cell at a lattice point that {@link #isCell}. */
    public int column(int x, int y) {
        if (kind == Kind.ISOMETRIC) return (y + x - rows + 1) >> 1;
        return kind == Kind.ORTHOGONAL || staggersColumns ? x : x >> 1;
    }

    public int row(int x, int y) {
        if (kind == Kind.ISOMETRIC) return (y - x + rows - 1) >> 1;
        return staggersColumns ? y >> 1 : y;
    }

    private int shift(int index) {
        return (index & 1) == shiftedParity ? 1 : 0;
    }

    /** Returns the lattice points at which the boxes of some cells start. */
    public Area pointsOf(Area cells) {
        if (cells.isEmpty() || kind == Kind.ORTHOGONAL) return cells;
        int lastColumn = cells.right() - 1;
        int lastRow = cells.bottom() - 1;
        if (kind == Kind.ISOMETRIC) {
            return new Area(
                    x(cells.left(), lastRow),
                    y(cells.left(), cells.top()),
                    x(lastColumn, cells.top()) + 1,
                    y(lastColumn, lastRow) + 1);
        }
        // One unshifted row or column needs no room for a shifted one.
        if (staggersColumns) {
            int spare = cells.width() > 1 ? 1 : shift(cells.left());
            return new Area(cells.left(), 2 * cells.top(), cells.right(), 2 * lastRow + spare + 1);
        }
        int spare = cells.height() > 1 ? 1 : shift(cells.top());
        return new Area(2 * cells.left(), cells.top(), 2 * lastColumn + spare + 1, cells.bottom());
    }

    /** Returns the column of the cell that holds a point in pixels. */
    public int columnAt(float x, float y) {
        long point = pointAt(x, y);
        return column((int) (point >> 32), (int) point);
    }

    public int rowAt(float x, float y) {
        long point = pointAt(x, y);
        return row((int) (point >> 32), (int) point);
    }

    /** Returns the lattice x and y, packed, of the cell that holds a point. */
    private long pointAt(float pixelX, float pixelY) {
        int x = floor(pixelX / (double) stepX);
        int y = floor(pixelY / (double) stepY);
        if (kind != Kind.ORTHOGONAL) {
            // A lattice square is split by one slanted edge between the cell that starts at or beside its corner,
            // and one in the band before.
            boolean atCorner = isCell(x, y);
            double inX = pixelX - x * (double) stepX;
            double inY = pixelY - y * (double) stepY;
            if (staggersColumns) {
                boolean before = inX < (boxWidth - stepX) * (atCorner ? 1 - inY / stepY : inY / stepY);
                x -= before ? 1 : 0;
                y -= isCell(x, y) ? 0 : 1;
            } else {
                boolean before = inY < (boxHeight - stepY) * (atCorner ? 1 - inX / stepX : inX / stepX);
                y -= before ? 1 : 0;
                x -= isCell(x, y) ? 0 : 1;
            }
        }
        return (long) x << 32 | Integer.toUnsignedLong(y);
    }

    /** Rounds down, staying small enough that sums of the results cannot overflow. */
    public static int floor(double value) {
        return (int) Math.floor(Math.max(-1e8, Math.min(1e8, value)));
    }

    /** Returns the x in pixels of an object's point, which on an isometric map is measured along the grid's axes. */
    public float objectX(float x, float y) {
        return kind == Kind.ISOMETRIC ? (x - y) * stepX / cellHeight + rows * stepX : x;
    }

    public float objectY(float x, float y) {
        return kind == Kind.ISOMETRIC ? (x + y) / 2 : y;
    }

    /** Returns a cell's corners as x, y pairs from the top-left of its box. */
    public float[] outline() {
        return outline.clone();
    }

    public void digest(Digest digest) {
        digest.add(kind.name()).add(cellWidth).add(cellHeight).addFloat(stepX).addFloat(stepY);
        digest.add(staggersColumns ? 1 : 0).add(shiftedParity);
    }
}
