package dev.tickwork.core.internal;

import dev.tickwork.core.spi.Assets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The assets of the runs that are open in this process. Code that the engine did not call, such as a loop's owner between
 * frames or a game's own thread, has no current assets, and means those of the only run if there is just one.
 */
public final class OpenRuns {
    private static final List<Assets> OPEN = new ArrayList<>();
    private static volatile @Nullable Assets only;

    private OpenRuns() {}

    /** Notes that one run has given way to another. Either may be null. */
    public static synchronized void replace(@Nullable Assets closed, @Nullable Assets opened) {
        OPEN.remove(closed);
        if (opened != null) {
            OPEN.add(opened);
        }
        only = OPEN.size() == 1 ? OPEN.get(0) : null;
    }

    public static @Nullable Assets only() {
        return only;
    }
}
