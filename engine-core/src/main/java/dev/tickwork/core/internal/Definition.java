package dev.tickwork.core.internal;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Config;
import dev.tickwork.core.Feature;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Bindings;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a game told {@link Tickwork} about itself, whose methods describe each part. */
public record Definition(
        String name,
        String version,
        Function<Config, ? extends Game> factory,
        int width,
        int height,
        Scaling scaling,
        int ticksPerSecond,
        int seats,
        Bindings bindings,
        List<Asset> assets,
        List<Class<?>> statePackages,
        List<GameOption> options,
        boolean hasTimeKeys,
        List<Feature> features) {
    /** A command-line option whose value goes into the {@link Config}. A file's path is made absolute. */
    public record GameOption(String name, boolean isFile, String description) {}

    public static Definition of(Tickwork game) {
        return Access.CORE.definition(game);
    }

    public static Definition of(Simulation simulation) {
        return Access.CORE.definition(simulation);
    }

    /** Builds the game and enters its first scene. It then stands at tick 0, with seat 0 taken. */
    public Simulation simulate(Config config) {
        return Access.CORE.simulate(this, config);
    }

    /** Returns a copy of the default bindings. */
    @Override
    public Bindings bindings() {
        return bindings.copy();
    }

    /** Returns the settings that the game gave for a module, if it did. */
    public <F extends Feature> @Nullable F feature(Class<F> type) {
        return features.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElse(null);
    }
}
