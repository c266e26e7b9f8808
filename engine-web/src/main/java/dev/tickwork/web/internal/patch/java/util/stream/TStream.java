package dev.tickwork.web.internal.patch.java.util.stream;

import dev.tickwork.web.internal.standin.java.util.TImmutableCollections;
import java.util.List;
import java.util.stream.Stream;

/** Mends {@link Stream}. */
public final class TStream {
    private TStream() {}

    public List<Object> toList() {
        return TImmutableCollections.listTakingNull(((Stream<?>) (Object) this).toArray());
    }
}
