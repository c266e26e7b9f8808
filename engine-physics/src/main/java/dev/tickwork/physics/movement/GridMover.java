package dev.tickwork.physics.movement;

import dev.tickwork.math.Position;
import dev.tickwork.memory.Restorable;
import dev.tickwork.physics.Terrain;
import dev.tickwork.physics.World;
import dev.tickwork.physics.internal.Require;
import dev.tickwork.physics.internal.movement.Cells;
import dev.tickwork.physics.internal.movement.Tuning;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Glides from cell to cell of a {@link Terrain}, turning only in the middle of a cell. A turn asked for early is kept
 * until there is an opening. It needs no world and no body.
 *
 * <pre>{@code
 * GridMover hero = new GridMover(16).setSpeed(75).teleport(1, 1);
 * if (hero.update(maze, Direction.of(stickX, stickY), seconds)) eat(hero.column(), hero.row());
 * }</pre>
 */
public final class GridMover implements Restorable {
    private final Position position = new Position();
    private final float cellSize;
    private float originX;
    private float originY;
    private float speed;
    private float turnBuffer = 0.3f;
    private boolean keepsGoing = true;
    private boolean reverses = true;

    // The nearest cell, and how far past its middle the mover is along its way: from -0.5 to 0.5 cells.
    private int column;
    private int row;
    private double offset;
    private int nextColumn;
    private int nextRow;
    private Direction facing = Direction.RIGHT;
    private boolean moving;
    private @Nullable Direction wanted;
    private float wantedLeft;

    /** Makes a mover at rest in cell (0, 0) that does four cells a second. */
    public GridMover(float cellSize) {
        this.cellSize = Require.within("cell size", cellSize, 1, 10_000);
        speed = 4 * cellSize;
    }

    /** Sets where the top-left corner of cell (0, 0) is, in px. */
    public GridMover setOrigin(float x, float y) {
        originX = Require.within("origin x", x, -World.MAX_COORDINATE, World.MAX_COORDINATE);
        originY = Require.within("origin y", y, -World.MAX_COORDINATE, World.MAX_COORDINATE);
        place(true);
        return this;
    }

    public float speed() {
        return speed;
    }

    /** Sets the speed in px/s. */
    public GridMover setSpeed(float speed) {
        this.speed = Tuning.speed("speed", speed);
        return this;
    }

    /** Sets for how many seconds a turn is remembered after the stick is let go: 0.3. */
    public GridMover setTurnBuffer(float seconds) {
        turnBuffer = Tuning.time("turn buffer", seconds);
        return this;
    }

    /** Sets whether it runs on until a wall stops it, as it starts, or halts in the next cell when the stick is let go. */
    public GridMover setKeepsGoing(boolean keepsGoing) {
        this.keepsGoing = keepsGoing;
        return this;
    }

    /** Sets whether it can turn back between two cells, as it starts, or only in the middle of one. */
    public GridMover setReverses(boolean reverses) {
        this.reverses = reverses;
        return this;
    }

    /** Puts it at rest in a cell, with no frame showing it on the way. */
    public GridMover teleport(int column, int row) {
        this.column = column;
        this.row = row;
        nextColumn = column;
        nextRow = row;
        offset = 0;
        moving = false;
        wanted = null;
        place(true);
        return this;
    }

    /**
     * Moves for {@code seconds}, and returns whether {@link #column} or {@link #row} changed.
     *
     * @param stick the way that the player or the enemy's mind is asking for now, or null for none
     */
    public boolean update(Terrain terrain, @Nullable Direction stick, float seconds) {
        Tuning.step(seconds);
        if (stick != null) {
            // Asking for the way it is going is no turn, and must not carry it a cell further once let go.
            wanted = moving && stick == facing ? null : stick;
            wantedLeft = turnBuffer;
        }
        if (offset != 0 && reverses && wanted == facing.opposite()) turnBack(terrain);
        boolean entered = false;
        boolean wrapped = false;
        double way = (double) speed * seconds / cellSize;
        while (way > 0 && (offset != 0 || depart(terrain, stick != null))) {
            double mark = offset < 0 ? 0 : 0.5;
            if (way < mark - offset - 1e-6) {
                offset += way;
                break;
            }
            way -= mark - offset;
            offset = mark == 0 ? 0 : -0.5;
            if (mark != 0) {
                wrapped |= nextColumn != column + facing.dx() || nextRow != row + facing.dy();
                column = nextColumn;
                row = nextRow;
                entered = true;
            }
            if (way < 1e-6) break; // What is left is the rounding of a float step.
        }
        if (wantedLeft < seconds - Tuning.INSTANT) wanted = null;
        wantedLeft = Math.max(wantedLeft - seconds, 0);
        place(wrapped);
        return entered;
    }

    /** Returns the top-left corner of a cell-sized box around it, for drawing. */
    public Position position() {
        return position;
    }

    /** Returns the column of the nearest cell. */
    public int column() {
        return column;
    }

    public int row() {
        return row;
    }

    /** Returns the column of the cell where it can next turn. An enemy should choose its way from there. */
    public int nextColumn() {
        return nextColumn;
    }

    public int nextRow() {
        return nextRow;
    }

    /** Returns the way that it is going, or last went. */
    public Direction facing() {
        return facing;
    }

    public boolean isMoving() {
        return moving;
    }

    /** Called by the engine: checks the values that a restore brought. */
    @Override
    public void afterRestore() {
        Objects.requireNonNull(position, "a grid mover has no position");
        Objects.requireNonNull(facing, "a grid mover faces no way");
        Require.within("cell size", cellSize, 1, 10_000);
        Require.within("origin x", originX, -World.MAX_COORDINATE, World.MAX_COORDINATE);
        Require.within("origin y", originY, -World.MAX_COORDINATE, World.MAX_COORDINATE);
        Require.within("offset", (float) offset, -0.5f, 0.5f);
        Tuning.time("turn buffer left", wantedLeft);
        setSpeed(speed).setTurnBuffer(turnBuffer);
    }

    private void turnBack(Terrain terrain) {
        if (offset > 0) {
            nextColumn = column;
            nextRow = row;
        } else if (!aim(terrain, facing.opposite())) {
            return;
        }
        facing = facing.opposite();
        offset = -offset;
        wanted = null;
    }

    /** Chooses the way out of the middle of a cell, and returns whether there is one. */
    private boolean depart(Terrain terrain, boolean stickHeld) {
        if (wanted != null && aim(terrain, wanted)) {
            facing = wanted;
            wanted = null;
            moving = true;
        } else {
            moving = moving && (keepsGoing || stickHeld) && aim(terrain, facing);
        }
        return moving;
    }

    private boolean aim(Terrain terrain, Direction way) {
        int cell = Cells.open(terrain, column + way.dx(), row + way.dy());
        if (cell == Cells.NONE) return false;
        nextColumn = cell % terrain.columns();
        nextRow = cell / terrain.columns();
        return true;
    }

    private void place(boolean jump) {
        float x = (float) (originX + (column + facing.dx() * offset) * cellSize);
        float y = (float) (originY + (row + facing.dy() * offset) * cellSize);
        if (jump) position.teleport(x, y);
        else position.moveTo(x, y);
    }
}
