package dev.tickwork.samples.inspect;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Describes one kind of file. Bad input is a {@link dev.tickwork.core.TickworkException}. */
interface Inspector {
    /** Returns what the help calls this kind of file, such as "a replay or a save". */
    String kind();

    /** Returns whether the file is of this kind, going by its start before its name. */
    boolean accepts(Path file, Start start);

    /** Returns text from a file with its control characters masked, since a terminal would obey them. */
    static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    /** Prints any details, draws the picture if one is asked for, and returns the last line of key=value pairs. */
    String inspect(Request request, PrintStream out);

    /** A file's first 4 kB. */
    final class Start {
        final byte[] bytes;
        /** The bytes as letters. Without its zero bytes, UTF-16 reads as ASCII. */
        final String text;

        Start(byte[] bytes) {
            this.bytes = bytes;
            text = new String(bytes, StandardCharsets.ISO_8859_1).replace("\0", "");
        }
    }

    /**
     * The command line.
     *
     * @param png where to save a picture of the file
     * @param list whether to print its content in full
     */
    record Request(Path file, @Nullable Path png, boolean list) {}
}
