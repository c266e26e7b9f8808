package dev.tickwork.samples.maze;

import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.GridMover;
import dev.tickwork.samples.maze.Maze.Action;
import org.jspecify.annotations.Nullable;

/** One player. */
final class Mole {
    static final int OUT_TICKS = 90;
    private static final int SHIELD_TICKS = 200;
    private static final float SPEED = 76; // px/s
    private static final float SPEED_PER_BOOT = 7;

    final int seat;
    final GridMover mover = Board.newMover().setTurnBuffer(0.15f);
    boolean isPresent;
    boolean hasPlayed;

    /** Whether it has stood still since it arrived. */
    boolean isIdle;

    int coins;
    int reach = 2; // cells
    int sticks = 1;
    int boots;

    // Ticks left of being knocked out, safe from harm, and unable to move.
    int out;
    int shield;
    int dazed;

    Mole(int seat) {
        this.seat = seat;
    }

    boolean isInPlay() {
        return isPresent && out == 0;
    }

    void arrive(Board board) {
        int start = board.start(seat);
        mover.teleport(board.column(start), board.row(start));
        out = 0;
        dazed = 0;
        isIdle = true;
        shield = SHIELD_TICKS;
    }

    /** In company, its shield lasts until it first moves, so that an idle player costs the others no lives. */
    void walk(Seat input, Board board, boolean hasCompany, Tick tick) {
        isIdle &= !mover.isMoving() && !input.pressed(Action.BOMB);
        if (shield > 0 && !(isIdle && hasCompany)) shield--;
        if (dazed > 0) dazed--;
        mover.setSpeed(SPEED + SPEED_PER_BOOT * boots);
        mover.update(board, dazed > 0 ? null : steering(input, board), tick.seconds());
    }

    /** With two directions held, it takes the turn wherever there is one. */
    private @Nullable Direction steering(Seat input, Board board) {
        Direction across = Direction.of(pull(input, Action.LEFT, Action.RIGHT), 0);
        Direction upright = Direction.of(0, pull(input, Action.UP, Action.DOWN));
        if (across == null) return upright;
        if (upright == null) return across;
        Direction turn = mover.facing().dx() == 0 ? across : upright;
        if (board.isOpen(board.beside(board.nextCell(mover), turn))) return turn;
        return turn == across ? upright : across;
    }

    private static int pull(Seat input, Action negative, Action positive) {
        return (input.isDown(positive) ? 1 : 0) - (input.isDown(negative) ? 1 : 0);
    }
}
