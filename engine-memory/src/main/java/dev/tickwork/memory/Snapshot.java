package dev.tickwork.memory;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Signatures only: the bodies follow in the next commit. */
public final class Snapshot {
    public long sizeInBytes() {
        throw new UnsupportedOperationException();
    }

}
