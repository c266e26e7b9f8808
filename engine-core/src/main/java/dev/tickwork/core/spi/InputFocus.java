package dev.tickwork.core.spi;

/** Says whether the game or a menu has the devices. */
public interface InputFocus {
    /** While captured, the game gets neutral input. Handing the devices back drops what was pressed meanwhile. */
    void setCaptured(boolean captured);

    boolean isCaptured();

    /** Returns which of this machine's players holds a pad, counting from 0, or -1 if none does. */
    default int playerOf(int pad) {
        return 0;
    }

    /** Returns which of this machine's players has a local seat. In a match, a later player may have a lower one. */
    default int playerAt(int seat) {
        return seat;
    }
}
