package dev.tickwork.replay.internal.storage;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.ContentDigests;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.Recording;
import java.util.List;

/** A save is a recording that holds one jump and no steps. */
public final class SaveFile {
    /** The folder of the slots, within the {@link Storage}. */
    public static final String FOLDER = "saves";

    /** Starts a slot's file name, which keeps a slot called "aux" or "con" from naming a Windows device. */
    public static final String PREFIX = "slot-";

    public static final String SUFFIX = ".save";

    private SaveFile() {}

    public static StorageLocation ofSlot(Storage storage, String slot) {
        return new StorageLocation(storage, FOLDER + "/" + PREFIX + slot + SUFFIX);
    }

    public static void write(Location file, Simulation simulation) {
        Header header = Header.of(simulation, ContentDigests.of(simulation));
        Chunk state;
        try {
            state = Chunk.saved(simulation);
        } catch (StateException e) {
            throw new StateException(e.path(), e.problem() + ", so " + file.name() + " is not written", e.remedy(), e);
        }
        file.write(FileKind.SAVE, List.of(Chunk.header(header), state));
    }

    public static void load(Recording save, Simulation simulation) {
        save.load(save.keyframes().get(0), simulation);
    }
}
