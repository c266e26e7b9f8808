package dev.tickwork.core.spi;

import java.util.Map;

/** Has something to write or to say at the end: of its run, or of the last run for a part of the window. */
@FunctionalInterface
public interface Reporter {
    /** Writes its files and adds pairs to the last line. It is called after a failed check, but not after an exception. */
    void finish(Map<String, String> lastLine);

    /** Returns, once it has finished, whether it found the game at fault. The program then ends with the status 1. */
    default boolean hasFoundFault() {
        return false;
    }
}
