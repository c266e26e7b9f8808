package dev.tickwork.core.spi;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Config;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scaling;
import dev.tickwork.input.Bindings;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a game told {@link dev.tickwork.core.Tickwork} about itself; its methods describe each part. */
public interface Definition {
    String name();

    String version();

    Function<Config, ? extends Game> factory();

    int width();

    int height();

    Scaling scaling();

    int ticksPerSecond();

    int seats();

    /** Returns a copy of the default bindings. */
    Bindings bindings();

    List<Asset> assets();

    /** Returns classes whose packages hold state, besides the first scene's. */
    List<Class<?>> statePackages();

    /** Returns the game's own options. */
    List<GameOption> options();

    boolean hasTimeKeys();

    /** Returns the settings that the game gave for a module, if it did. */
    <F> @Nullable F feature(Class<F> type);

    /** A command-line option whose value goes into the {@link Config}. A file's path is made absolute. */
    record GameOption(String name, boolean isFile, String description) {}
}
