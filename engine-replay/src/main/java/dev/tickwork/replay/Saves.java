package dev.tickwork.replay;

import dev.tickwork.core.Effect;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.replay.internal.SlotEffect;
import dev.tickwork.replay.internal.StartingFile;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.storage.SaveFile;
import dev.tickwork.replay.internal.storage.StorageLocation;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A game's named save slots, in its data folder or whatever {@link Storage} its back end has. A step asks for a save or a load as an effect, and {@code draw} can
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

    private final Definition definition;
    private final Storage storage;
    private @Nullable List<Slot> slots;
    private int listedRevision;

    /** A stored save, with the tick and the top scene at which it was made. */
    public interface Slot {
        String name();

        long tick();

        String scene();

        Instant savedAt();
    }

    private record Listed(String name, long tick, String scene, Instant savedAt) implements Slot {}

    private Saves(Definition definition, Storage storage) {
        this.storage = storage;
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

    /**
     * Returns the options of a run that starts from a slot, as in {@code tick.startRun(Saves.loading("castle"))}. Unlike
     * {@link #load}, this also takes the save's seed, seats and options. If the save will not open, the run ends as
     * {@link Ending.Reason#NOT_STARTED}.
     */
    public static Options loading(String slot) {
        return Options.NONE.with(StartingFile.SLOT, checked(slot));
    }

    /** Does what {@link #loading(String)} does with any save file. */
    public static Options loading(Path file) {
        return Options.NONE.with(ReplayOptions.LOAD, file);
    }

    /** Does what {@link #loading(String)} does with a save file's content. */
    public static Options loading(byte[] content) {
        return StartingFile.of(FileKind.SAVE, content);
    }

    /** Returns the slots of the running game that a view shows. */
    public static Saves of(View view) {
        Saves saves = view.find(Saves.class);
        return saves == null ? ofBareView(view) : saves;
    }

    /** The sync test draws copies of a game on such a view. They are nobody's, so they must not reach a player's files. */
    private static Saves ofBareView(View view) {
        Definition game = view.find(Definition.class);
        if (game == null) {
            throw new IllegalStateException("This view is not part of a run: use Saves.of(simulation)");
        }
        return of(game, new NoStorage());
    }

    /** Returns the slots in the data folder of a simulation's game, for a test, a tool or a program that owns the loop. */
    public static Saves of(Simulation simulation) {
        return of(simulation.definition(), Platform.standard().storage(simulation.definition()));
    }

    /** Returns a game's slots in another storage than its data folder. */
    public static Saves of(Definition game, Storage storage) {
        return new Saves(game, storage);
    }

    /** Returns the readable slots, newest first. It reads the storage once, and again only after a change that it knows of. */
    public List<Slot> slots() {
        if (slots == null || listedRevision != storage.revision()) {
            listedRevision = storage.revision();
            slots = list();
        }
        return slots;
    }

    /**
     * Returns the file of a slot, which may not exist. {@code --load} takes it.
     *
     * @throws IllegalStateException if the storage is not a folder; {@link #loading(String)} works with any
     */
    public Path file(String slot) {
        Path file = storage.fileOf(locationOf(slot).path());
        if (file == null) {
            throw new IllegalStateException("The slot " + slot + " has no file, because this storage is not a folder");
        }
        return file;
    }

    /** Replaces a slot with the simulation's state, or throws a {@link TickworkException} and leaves it as it was. */
    public void write(String slot, Simulation simulation) {
        SaveFile.write(locationOf(slot), simulation);
        slots = null;
    }

    /** Replaces the simulation's state with a slot's, or throws a {@link TickworkException} and leaves it as it was. */
    public void read(String slot, Simulation simulation) {
        SaveFile.load(open(slot), simulation);
    }

    /** Deletes a slot if it exists. */
    public void remove(String slot) {
        storage.delete(locationOf(slot).path());
        slots = null;
    }

    private StorageLocation locationOf(String slot) {
        return SaveFile.ofSlot(storage, checked(slot));
    }

    private Recording open(String slot) {
        return locationOf(slot).read().require(FileKind.SAVE, definition);
    }

    private List<Slot> list() {
        List<Slot> found = new ArrayList<>();
        try {
            storage.list(SaveFile.FOLDER).forEach((fileName, savedAt) -> addIfSlot(fileName, savedAt, found));
        } catch (TickworkException e) {
            LoggerFactory.getLogger(Saves.class).warn("No save is listed: {}", e.getMessage());
        }
        found.sort(Comparator.comparing(Slot::savedAt).reversed().thenComparing(Slot::name));
        return List.copyOf(found);
    }

    private void addIfSlot(String fileName, Instant savedAt, List<Slot> found) {
        if (!fileName.startsWith(SaveFile.PREFIX) || !fileName.endsWith(SaveFile.SUFFIX)) {
            return;
        }
        String name = fileName.substring(SaveFile.PREFIX.length(), fileName.length() - SaveFile.SUFFIX.length());
        try {
            Recording save = open(name);
            found.add(new Listed(name, save.tickAt(save.end()), save.header().scene(), savedAt));
        } catch (TickworkException | IllegalArgumentException e) {
            LoggerFactory.getLogger(Saves.class).warn("{} is not listed: {}", fileName, e.getMessage());
        }
    }

    private static String checked(String slot) {
        if (!NAME.matcher(slot).matches()) {
            throw new IllegalArgumentException(
                    "\"" + slot + "\" cannot name a save slot: use 1 to 64 of a-z, 0-9, - and _");
        }
        return slot;
    }
}
