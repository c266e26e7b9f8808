package dev.tickwork.core.spi;

import dev.tickwork.core.TickworkException;
import java.util.function.Supplier;

/** Refuses a file that is within its format's limits but too much for this JVM's heap. */
public final class HeapLimit {
    private HeapLimit() {}

    /** Returns what {@code reader} makes of the file. All that a failed reader made must be garbage afterwards. */
    public static <T> T read(String file, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (OutOfMemoryError e) {
            throw new TickworkException(
                    file + ": needs more memory than is free within the heap's limit of "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MB; split the file, or raise the limit with Java's -Xmx option",
                    e);
        }
    }
}
