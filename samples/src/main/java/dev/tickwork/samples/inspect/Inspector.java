package dev.tickwork.samples.inspect;

import java.io.PrintStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Describes one kind of file. Bad input is a {@link dev.tickwork.core.TickworkException}. */
interface Inspector {
    /** Returns what the help calls this kind of file, such as "a replay or a save". */
    String kind();

    /** Returns whether the file is of this kind, going by {@code start}, its first 4 kB, before its name. */
    boolean accepts(Path file, byte[] start);

    /** Prints any details, draws the picture if one is asked for, and returns the last line of key=value pairs. */
    String inspect(Request request, PrintStream out);

    /**
     * The command line.
     *
     * @param png where to save a picture of the file
     * @param list whether to print its content in full
     */
    record Request(Path file, @Nullable Path png, boolean list) {}
}
