package dev.tickwork.core.spi;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Config;
import dev.tickwork.core.Feature;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.internal.Capture;
import dev.tickwork.input.Bindings;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a game told {@link Tickwork} about itself, whose methods describe each part. It never changes. */
public interface Definition {
    /** An option whose value goes into the {@link Config}. The command line makes a file's path absolute. */
    record GameOption(String name, boolean isFile, String description) {}

    /** Runs a game's main method only as far as its launch, and returns the definition that it would have launched. */
    static Definition launchedBy(Runnable main) {
        return Capture.from(main);
    }

    String name();

    String version();

    /** Returns what builds the first scene. */
    Function<Config, ? extends Game> factory();

    int width();

    int height();

    Scaling scaling();

    int ticksPerSecond();

    int seats();

    /** Returns a copy of the default bindings. */
    Bindings bindings();

    List<Asset> assets();

    List<Class<?>> statePackages();

    List<GameOption> options();

    /** Returns the records that the game lists as its messages. */
    List<Class<? extends Record>> messages();

    boolean hasTimeKeys();

    List<Feature> features();

    /** Returns the settings that the game gave for a module, if it did. */
    default <F extends Feature> @Nullable F feature(Class<F> type) {
        return features().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElse(null);
    }
}
