package dev.tickwork.match.internal;

import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.wire.Message.Room;
import java.util.random.RandomGenerator;

/** Lets a machine keep a room. It stands apart so that a web build, which leaves it out, holds none of a room's code. */
public final class HostingExtension implements Extension {
    interface Hosting {
        Session open(Sessions sessions, Room room, RandomGenerator secrets);
    }

    public HostingExtension() {}

    @Override
    public int order() {
        return -30;
    }

    @Override
    public void open(Wiring wiring) {
        wiring.add((Hosting) Sessions::authority);
    }
}
