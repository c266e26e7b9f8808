package dev.tickwork.memory.internal;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.StateWriter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A {@link Container}, whose contents are what it writes. */
final class ContainerShape extends NodeShape {
    private volatile @Nullable Supplier<Object> creator;

    ContainerShape(Class<?> type) {
        super(type, false);
    }

    @Override
    void capture(Object object, Tape out) {
        ((Container) object).writeState(out);
    }

    @Override
    void restore(Object object, Tape in) {
        restore(object, in, ((Container) object).stateVersion());
    }

    void restore(Object object, Tape in, int version) {
        Container container = (Container) object;
        if (version > container.stateVersion()) {
            throw new StateException(
                    "",
                    type.getName() + " was stored in version " + version + " of its form, and this is version "
                            + container.stateVersion(),
                    "open it with a newer release");
        }
        container.readState(in, version);
        if (in.cellsLeft() + in.refsLeft() > 0) {
            throw new IllegalArgumentException(type.getName() + ".readState left values unread");
        }
    }

    @Override
    Object create(Tape in, @Nullable Object blueprint) {
        Supplier<Object> found = creator;
        if (found == null) {
            found = Reflection.creator(type);
            creator = found;
        }
        return found.get();
    }

    @Override
    void describe(Object object, StateWriter out) {
        if (object instanceof Described described) described.describe(out);
        else ((Container) object).writeState(out);
    }

    @Override
    long footprint(int cellCount, int refCount) {
        return 256 + 8L * cellCount + 8L * refCount;
    }
}
