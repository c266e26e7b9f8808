package dev.tickwork.samples.maze;

import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.GridMover;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An enemy. {@link Instincts} chooses its way. */
final class Critter {
    /** For this long before it wakes it can be seen, dozing in its nest. */
    static final int DOZE_TICKS = 120;

    private static final int GONE_TICKS = 660;

    /** The enemies of a map take these in turn, in reading order. */
    enum Kind {
        BEETLE("Chases", 42),
        SPIDER("Cuts you off", 47),
        PILLBUG("Patrols, rolls", 39),
        FROG("Fears fuses", 45);

        static final List<Kind> ALL = List.of(values());

        final String label;

        /** In px/s. They differ so that two on the same trail do not hide each other for long. */
        final float speed;

        Kind(String label, float speed) {
            this.label = label;
            this.speed = speed;
        }
    }

    final Kind kind;
    final int nest;
    final GridMover mover = Board.newMover().setReverses(false).setTurnBuffer(0);

    /** Where it will go from its next cell. */
    @Nullable
    Direction way;

    /** Ticks until it wakes. */
    int asleep;

    /** Whether a sunstone has made it prey. */
    boolean isScared;

    /** Whether it is rolling at a mole, or bolting from a fuse. */
    boolean isRushing;

    Critter(Kind kind, int nest, Board board) {
        this.kind = kind;
        this.nest = nest;
        sendHome(board);
        asleep = DOZE_TICKS;
    }

    void sendHome(Board board) {
        mover.teleport(board.column(nest), board.row(nest));
        way = null;
        asleep = GONE_TICKS;
        isScared = false;
        isRushing = false;
    }
}
