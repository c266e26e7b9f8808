package dev.tickwork.memory;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Signatures only: the bodies follow in the next commit. */
public final class States {
    public States(StateTypes types) {
        throw new UnsupportedOperationException();
    }

    public void save(Object root, Snapshot into) {
        throw new UnsupportedOperationException();
    }

    public void restore(Snapshot from) {
        throw new UnsupportedOperationException();
    }

    public long hash(Object root) {
        throw new UnsupportedOperationException();
    }

    public byte[] toBytes(Object root) {
        throw new UnsupportedOperationException();
    }

    public <T> T fromBytes(byte[] bytes, Class<T> type) {
        throw new UnsupportedOperationException();
    }

    public List<Difference> diff(Object a, Object b, int limit) {
        throw new UnsupportedOperationException();
    }

    public List<Handle> handles(Object root) {
        throw new UnsupportedOperationException();
    }

}
