package dev.tickwork.core.internal.messages;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Envelope;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Storage;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One local player's name and profile, and the file that they last in. A file that it could not use is never lost. */
final class StoredPlayer {
    private static final String FOLDER = "profiles";

    /** Far more than a profile takes, so that whatever was put in one's place can be set aside. */
    private static final int MAX_FILE_BYTES = 1 << 20;

    private final String fileName;
    private final Notices notices;

    /** Null where nothing may be written. */
    private @Nullable Storage storage;

    private String name = "";
    private byte[] profile = {};
    private @Nullable Record decoded;
    private boolean unsaved;
    private boolean changed;
    private boolean failedToSave;

    /** Reads a player's file, if there is a storage. */
    StoredPlayer(int player, @Nullable Storage storage, Vocabulary vocabulary, Notices notices) {
        this.storage = storage;
        this.notices = notices;
        fileName = "player-" + (player + 1) + ".profile";
        try {
            if (storage != null) load(storage, vocabulary);
        } catch (TickworkException e) {
            leaveAlone(String.valueOf(e.getMessage()));
        }
    }

    private void load(Storage from, Vocabulary vocabulary) {
        byte[] file = from.read(path(), MAX_FILE_BYTES);
        if (file == null) return;
        if (ProfileFile.versionOf(file) > ProfileFile.VERSION) {
            leaveAlone(path() + ": is in profile format " + ProfileFile.versionOf(file) + ", newer than this game's "
                    + ProfileFile.VERSION);
            return;
        }
        try {
            Envelope stored = ProfileFile.read(file);
            name = PlayerNames.clean(stored.name());
            if (vocabulary.hasProfile() && stored.values().length > 0) vocabulary.readProfile(stored.values());
            profile = stored.values();
        } catch (IllegalArgumentException e) {
            String aside = setAside(from, file);
            unsaved = !name.isEmpty();
            notices.announce(path() + ": could not be used (" + e.getMessage() + "), and is kept as " + aside);
        }
    }

    private String setAside(Storage in, byte[] file) {
        Set<String> taken = in.list(FOLDER).keySet();
        int number = 1;
        while (taken.contains(fileName + ".damaged-" + number)) number++;
        String aside = path() + ".damaged-" + number;
        in.write(aside, file);
        in.delete(path());
        return aside;
    }

    private void leaveAlone(String problem) {
        storage = null;
        notices.announce(problem + ". The profile is left as it is, and this run's progress will not be kept.");
    }

    private String path() {
        return FOLDER + "/" + fileName;
    }

    String name() {
        return name;
    }

    void setName(String cleaned) {
        name = cleaned;
        unsaved = true;
        changed = true;
    }

    /** Returns the profile's bytes, which are empty if the game has none. */
    byte[] profileBytes(Vocabulary vocabulary) {
        return profile.length == 0 || !vocabulary.hasProfile() ? vocabulary.freshProfile() : profile;
    }

    <P extends Record> P profile(Vocabulary vocabulary, Class<P> type) {
        Record known = decoded;
        if (known == null || !type.isInstance(known)) {
            known = vocabulary.readProfile(profileBytes(vocabulary));
            decoded = known;
        }
        return type.cast(known);
    }

    void setProfile(byte[] bytes) {
        if (!Arrays.equals(bytes, profile)) {
            profile = bytes;
            decoded = null;
            unsaved = true;
            changed = true;
        }
    }

    /** Returns whether anything has changed since the last attempt to save. */
    boolean hasChanged() {
        return changed;
    }

    boolean isUnsaved() {
        return unsaved && storage != null;
    }

    /** Writes what has changed. If that fails, it stays unsaved, and the player is told once. */
    void save() {
        changed = false;
        if (!unsaved || storage == null) return;
        try {
            storage.write(path(), ProfileFile.write(name, profile));
            unsaved = false;
            failedToSave = false;
        } catch (TickworkException e) {
            if (!failedToSave) notices.announce("The profile was not saved: " + e.getMessage());
            failedToSave = true;
        }
    }
}
