package dev.tickwork.core.spi;

import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;

/** An {@link Extension} that can start a run from a file that the player hands over, as by dropping it on a web page. */
public interface FileOpener {
    /**
     * A file that has been checked.
     *
     * @param options those of a run that starts from it
     * @param storedName where it belongs in the game's {@link Storage}, should the player want to keep it
     */
    record Opened(Options options, String storedName) {}

    /**
     * Checks a file, which may come from a stranger.
     *
     * @param name what the player calls it
     * @throws TickworkException if it is damaged, of another kind or for another game
     */
    Opened open(Definition game, String name, byte[] content);
}
