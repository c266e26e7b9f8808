package dev.tickwork.core.internal;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Config;
import dev.tickwork.core.Feature;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.internal.messages.Vocabulary;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.input.Bindings;
import java.util.List;
import java.util.function.Function;

/** A game's definition as it stood when it was launched. */
public record GameDefinition(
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
        List<Definition.GameOption> options,
        boolean hasTimeKeys,
        List<Feature> features)
        implements Definition {

    @Override
    public Bindings bindings() {
        return bindings.copy();
    }

    @Override
    public List<Class<? extends Record>> messages() {
        Vocabulary vocabulary = feature(Vocabulary.class);
        return vocabulary == null ? List.of() : vocabulary.messageTypes();
    }
}
