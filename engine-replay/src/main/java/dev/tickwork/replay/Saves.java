package dev.tickwork.replay;

import dev.tickwork.core.Effect;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.internal.AtomicFiles;
import dev.tickwork.core.internal.DataFolder;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.core.internal.LocalView;
import dev.tickwork.replay.internal.DataFiles;
import dev.tickwork.replay.internal.Recording;
import dev.tickwork.replay.internal.SaveFile;
import dev.tickwork.replay.internal.SlotEffect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A game's named save slots, in its data folder. A step asks for a save or a load as an effect, and {@code draw} can
 * list the slots:
 *
 * <pre>{@code
 * if (seat.pressed(Action.SAVE)) tick.play(Saves.save("castle"));   // in step
 * List<Saves.Slot> slots = Saves.of(canvas.view()).slots();         // in draw
 * }</pre>
 *
 * A slot's name is 1 to 64 lower-case letters, digits, hyphens and underscores, so that it means one file everywhere.
 */
public final class Saves {
    /** The slot of the quick-save keys. */
    public static final String QUICK = "quick";

    private static final Pattern NAME = Pattern.compile("[a-z0-9_-]{1,64}");
    // The prefix keeps a slot called "aux" or "con" from naming a Windows device.
    private static final String PREFIX = "slot-";
    private static final String SUFFIX = ".save";

    private final Definition definition;
    private @Nullable List<Slot> slots;

    /** A save on disk, with the tick and the top scene at which it was made. */
    public interface Slot {
        String name();

        long tick();

        String scene();

        Instant savedAt();
    }

    private record Listed(String name, long tick, String scene, Instant savedAt) implements Slot {}

    private Saves(Definition definition) {
        this.definition = definition;
    }

    /** Returns the effect that saves the state at the end of the tick that plays it, once that is confirmed. */
    public static Effect save(String slot) {
        return new SlotEffect(SlotEffect.Action.SAVE, checked(slot));
    }

    /** Returns the effect that loads a slot before the next frame. If that fails, the player is told and play goes on. */
    public static Effect load(String slot) {
        return new SlotEffect(SlotEffect.Action.LOAD, checked(slot));
    }

    /** Returns the effect that deletes a slot. */
    public static Effect delete(String slot) {
        return new SlotEffect(SlotEffect.Action.DELETE, checked(slot));
    }

    /** Returns the slots of the running game that a view shows. */
    public static Saves of(View view) {
        LocalView local = (LocalView) view;
        Saves saves = local.attached(Saves.class);
        if (saves == null) {
            // The sync test's view has no plugins, and must still see the rest of a draw that lists the slots.
            Definition game = local.attached(Definition.class);
            if (game == null) {
                throw new IllegalStateException("This view is not part of a run: use Saves.of(simulation)");
            }
            saves = new Saves(game);
            local.attach(saves);
        }
        return saves;
    }

    /** Returns the slots of the game that a simulation runs, for a test, a tool or a program that owns the loop. */
    public static Saves of(Simulation simulation) {
        return new Saves(Definition.of(simulation));
    }

    /** Returns the readable slots, newest first. It reads the disk once, and again only after a change made here. */
    public List<Slot> slots() {
        if (slots == null) {
            slots = list();
        }
        return slots;
    }

    /** Returns the file of a slot, which may not exist. {@code --load} takes it. */
    public Path file(String slot) {
        return folder().resolve(PREFIX + checked(slot) + SUFFIX);
    }

    /** Replaces a slot with the simulation's state, or throws a {@link TickworkException} and leaves it as it was. */
    public void write(String slot, Simulation simulation) {
        Path file = file(slot);
        DataFiles.createFolder(folder());
        SaveFile.write(file, simulation);
        slots = null;
    }

    /** Replaces the simulation's state with a slot's, or throws a {@link TickworkException} and leaves it as it was. */
    public void read(String slot, Simulation simulation) {
        SaveFile.load(SaveFile.read(file(slot), definition), simulation);
    }

    /** Deletes a slot if it exists. */
    public void remove(String slot) {
        try {
            AtomicFiles.delete(file(slot));
        } catch (IOException e) {
            throw new TickworkException(file(slot) + ": cannot be deleted (" + AtomicFiles.reason(e) + ")", e);
        }
        slots = null;
    }

    private Path folder() {
        return DataFolder.of(definition).resolve("saves");
    }

    private List<Slot> list() {
        List<Slot> found = new ArrayList<>();
        for (Path file : DataFiles.list(folder(), PREFIX + "*" + SUFFIX)) {
            String fileName = file.getFileName().toString();
            try {
                String name = checked(fileName.substring(PREFIX.length(), fileName.length() - SUFFIX.length()));
                Recording save = SaveFile.read(file, definition);
                Instant savedAt = Files.getLastModifiedTime(file).toInstant();
                found.add(
                        new Listed(name, save.tickAt(save.end()), save.header().scene(), savedAt));
            } catch (IOException | TickworkException | IllegalArgumentException e) {
                LoggerFactory.getLogger(Saves.class).warn("{} is not listed: {}", fileName, e.getMessage());
            }
        }
        found.sort(Comparator.comparing(Slot::savedAt).reversed().thenComparing(Slot::name));
        return List.copyOf(found);
    }

    private static String checked(String slot) {
        if (!NAME.matcher(slot).matches()) {
            throw new IllegalArgumentException(
                    "\"" + slot + "\" cannot name a save slot: use 1 to 64 of a-z, 0-9, - and _");
        }
        return slot;
    }
}
