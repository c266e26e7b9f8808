package dev.tickwork.replay.internal.storage;

import dev.tickwork.core.spi.Storage;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.function.Supplier;

/** Names the clips and crash replays in a game's {@link Storage}. */
public final class ReplayFolder {
    public static final String FOLDER = "replays";
    public static final String SUFFIX = ".replay";

    private final Supplier<Storage> storage;
    private final Locations locations;

    public ReplayFolder(Supplier<Storage> storage, Locations locations) {
        this.storage = storage;
        this.locations = locations;
    }

    /** Returns a place that is named for the time, and that no other run on this machine will take. */
    public Location newReplay(String label) {
        if (!label.matches("[A-Za-z0-9-]{1,64}")) {
            throw new IllegalArgumentException("\"" + label + "\" cannot start a replay's name");
        }
        String stem = label + "-" + stamp(locations.now());
        for (int copy = 1; ; copy++) {
            Location free = locations.claim(storage.get(), FOLDER, stem + (copy == 1 ? "" : "_" + copy) + SUFFIX);
            if (free != null) {
                return free;
            }
        }
    }

    private static String stamp(LocalDateTime time) {
        return String.format(
                Locale.ROOT,
                "%04d%02d%02d-%02d%02d%02d",
                time.getYear(),
                time.getMonthValue(),
                time.getDayOfMonth(),
                time.getHour(),
                time.getMinute(),
                time.getSecond());
    }
}
