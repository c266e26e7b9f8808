package dev.tickwork.replay.internal;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.memory.StateException;
import java.nio.file.Path;
import java.util.List;

/** A save is a recording that holds one jump and no steps. */
public final class SaveFile {
    private SaveFile() {}

    public static void write(Path file, Simulation simulation) {
        Header header = Header.of(simulation, Fingerprints.ofContent(simulation));
        Chunk state;
        try {
            state = Chunk.state(Format.JUMP, simulation);
        } catch (StateException e) {
            throw new StateException(e.path(), e.problem() + ", so " + file + " is not written", e.remedy(), e);
        }
        ChunkWriter.writeFile(file, FileKind.SAVE, List.of(Chunk.header(header), state));
    }

    public static Recording read(Path file, Definition definition) {
        Recording save = RecordingParser.read(file);
        if (save.kind() != FileKind.SAVE) {
            throw new TickworkException(file + ": is a replay, not a save. Play it with --replay.");
        }
        save.requireGame(definition);
        return save;
    }

    public static void load(Recording save, Simulation simulation) {
        save.load(save.keyframes().get(0), simulation);
    }
}
