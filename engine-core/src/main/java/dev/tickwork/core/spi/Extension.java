package dev.tickwork.core.spi;

import dev.tickwork.core.Feature;
import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tickwork;
import java.util.List;

/**
 * How a module joins the engine. The desktop finds these with {@link java.util.ServiceLoader}, and a game can hand one
 * over itself with {@link Tickwork#with}. Both methods are called before the run's simulation exists.
 */
public interface Extension extends Feature {
    /**
     * Orders the opening of extensions and every call to their parts, lowest first. The engine's own are: a match -31 to
     * -29, replays -21 and -20, assets and live coding -15, the display -10, sound 0 and the UI 10.
     */
    default int order() {
        return 100;
    }

    /** Returns the options that this adds to the command line. */
    default List<Option<?>> options() {
        return List.of();
    }

    /** Returns the first run's options with any that they leave to be understood. It comes before anything opens. */
    default Options complete(Options given) {
        return given;
    }

    /** Adds the parts that last as long as the window. The wiring's options are those of the first run. */
    default void open(Wiring wiring) {}

    /** Adds the parts that last for one run. It is called for each run, with that run's options. */
    default void openRun(Wiring wiring) {}
}
