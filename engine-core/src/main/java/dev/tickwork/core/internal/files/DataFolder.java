package dev.tickwork.core.internal.files;

import dev.tickwork.core.spi.Definition;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where a game keeps a player's saves, settings and replays. */
public final class DataFolder {
    private DataFolder() {}

    /**
     * Returns the game's own folder, which may not exist yet. It lies under the folder that the system property {@code
     * tickwork.data} names, or else under {@code %APPDATA%} on Windows, {@code ~/Library/Application Support} on macOS
     * and {@code $XDG_DATA_HOME} or {@code ~/.local/share} elsewhere.
     */
    public static Path of(Definition definition) {
        return root(System::getProperty, System::getenv).resolve(folderName(definition.name()));
    }

    static Path root(Function<String, @Nullable String> property, Function<String, @Nullable String> environment) {
        String chosen = property.apply("tickwork.data");
        if (chosen != null && !chosen.isBlank()) {
            return Path.of(chosen).toAbsolutePath();
        }
        String system = String.valueOf(property.apply("os.name")).toLowerCase(Locale.ROOT);
        Path home = Path.of(String.valueOf(property.apply("user.home")));
        if (system.startsWith("mac")) {
            return home.resolve("Library/Application Support");
        }
        boolean windows = system.startsWith("windows");
        String given = environment.apply(windows ? "APPDATA" : "XDG_DATA_HOME");
        // The XDG specification says to ignore a relative path.
        if (given != null && Path.of(given).isAbsolute()) {
            return Path.of(given);
        }
        return home.resolve(windows ? "AppData/Roaming" : ".local/share");
    }

    /** Returns a name that every file system takes as one folder, whatever the game is called. */
    static String folderName(String game) {
        String name = game.strip().replaceAll("[^A-Za-z0-9_ -]", "_");
        boolean windowsDevice = name.matches("(?i)CON|PRN|AUX|NUL|(COM|LPT)[0-9]");
        boolean lossy = !name.equals(game.strip());
        return windowsDevice || lossy ? name + "-" + Integer.toHexString(game.hashCode()) : name;
    }
}
