package dev.tickwork.core.spi;

import dev.tickwork.core.Tickwork;
import java.util.List;

/** The system that a program was built for, which owns the loop when a game calls {@link Tickwork#run}. */
public interface GameRunner {
    /** Returns what {@link Platform#standard()} does. */
    Platform platform();

    /** Plays a game, and tells the player if it fails. Where nothing may block, this returns before the game ends. */
    void run(Tickwork game, String... args);

    /** Returns what {@link Fingerprints#ofBuild} does, given {@link GameClasses#anchors}. A page has no class files. */
    default long digestOf(List<Class<?>> anchors) {
        return Fingerprints.ofClassesBeside(anchors);
    }
}
