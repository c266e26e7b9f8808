package dev.tickwork.replay.internal.disk;

import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.replay.internal.check.SimulatedFiles;

/** Adds the parts that need a disk, threads or the game's class files. A web build leaves it out. */
public final class DiskExtension implements Extension {
    public DiskExtension() {}

    /** Just before the rest of this module, which looks for these parts. */
    @Override
    public int order() {
        return -21;
    }

    @Override
    public void open(Wiring wiring) {
        wiring.add(new DiskLocations());
        wiring.add(new SimulatedFiles());
    }
}
