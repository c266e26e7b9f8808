package dev.tickwork.replay.internal;

import dev.tickwork.core.Options;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.FileOpener.Opened;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.RecordingParser;
import dev.tickwork.replay.internal.storage.ReplayFolder;
import dev.tickwork.replay.internal.storage.SaveFile;
import java.util.Locale;

/** Opens a replay or a save that the player has handed over. */
final class GivenFiles {
    /** Leaves room, within a slot's 64 characters, for a number that tells two copies apart. */
    private static final int MAX_STEM_CHARS = 56;

    private GivenFiles() {}

    static Opened open(Definition game, String name, byte[] content) {
        Recording file = RecordingParser.parse(name, content);
        file.require(file.kind(), game);
        String stem = stemOf(name);
        if (file.kind() == FileKind.SAVE) {
            boolean namesSlot = stem.startsWith(SaveFile.PREFIX) && !stem.equals(SaveFile.PREFIX);
            return new Opened(
                    Options.NONE.with(StartingFile.GIVEN_SAVE, () -> file),
                    SaveFile.FOLDER + "/" + (namesSlot ? "" : SaveFile.PREFIX) + stem + SaveFile.SUFFIX);
        }
        return new Opened(
                Options.NONE.with(StartingFile.GIVEN_REPLAY, () -> file).with(StartingFile.WAITS_AT_END),
                ReplayFolder.FOLDER + "/" + stem + ReplayFolder.SUFFIX);
    }

    /** Returns a file's name without its ending, in the characters that a slot's name may have. */
    private static String stemOf(String name) {
        String last = name.substring(name.lastIndexOf('/') + 1);
        int dot = last.lastIndexOf('.');
        String stem = last.substring(0, Math.min(dot < 0 ? last.length() : dot, MAX_STEM_CHARS))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9_-]+", "-");
        return stem.isEmpty() ? "unnamed" : stem;
    }
}
