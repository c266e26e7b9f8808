package dev.tickwork.tools.internal.explore.bench;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.AssetSource;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.memory.StateException;
import dev.tickwork.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A headless engine whose storage is in memory, and which has no module that reaches the network. It runs no frames and
 * plays no effects: its owner steps the simulation, and it gives {@code draw} the view and the roles of a real run.
 */
public final class Sandbox implements AutoCloseable {
    private static final Pattern MODULES = Pattern.compile("dev\\.tickwork\\.(assets|gl|replay|ui)\\..*");
    private static final int MOST_FRAMES_TO_START = 1000;

    private final Subject subject;
    private final Engine engine;
    private final Wiring wiring;

    /** Opens one, with more options such as {@code --record}, by name. One that no module offers is left out. */
    public Sandbox(Subject subject, Map<String, String> more) {
        this.subject = subject;
        Holder holder = new Holder();
        List<Extension> extensions = new ArrayList<>(Platform.standard().extensions());
        extensions.removeIf(
                extension -> !MODULES.matcher(extension.getClass().getName()).matches());
        extensions.add(holder);
        Options options = Options.NONE
                .with(Options.HEADLESS)
                .with(Options.SEED, subject.config().seed());
        for (Map.Entry<String, String> own : subject.config().options().entrySet()) {
            options = options.with(own.getKey(), own.getValue());
        }
        for (Extension extension : extensions) {
            for (Option<?> option : extension.options()) {
                String text = more.get(option.name());
                if (text != null) options = with(options, option, text);
            }
        }
        engine = Platform.start(subject.game(), new Apart(subject.assets(), extensions, holder.storage), options);
        for (int frames = 0; !holder.started && frames < MOST_FRAMES_TO_START; frames++) {
            engine.awaitNextFrame();
            engine.frame();
        }
        wiring = Objects.requireNonNull(holder.wiring);
    }

    private static <T> Options with(Options options, Option<T> option, String text) {
        return options.with(option, option.parse(text));
    }

    public Simulation simulation() {
        return engine.simulation();
    }

    public Wiring wiring() {
        return wiring;
    }

    /** Replaces the simulation with one at the start of the game. */
    Simulation restart() {
        Simulation fresh = Simulation.start(subject.game(), subject.config());
        wiring.get(Steering.class).setSimulation(fresh);
        return fresh;
    }

    @Override
    public void close() {
        try {
            engine.close();
        } catch (StateException unhashable) {
            // Closing takes the state's hash for a last line that nobody reads, and a fault may have spoiled the state.
        }
    }

    /** Takes the wiring, and keeps local play from running a tick. It comes last, so that its storage is the one found. */
    private static final class Holder implements Extension, RunListener {
        final Storage storage = new MemoryStorage();
        boolean started;

        @Nullable
        Wiring wiring;

        @Override
        public int order() {
            return Integer.MAX_VALUE;
        }

        @Override
        public void open(Wiring opened) {
            wiring = opened;
            opened.add(storage);
            opened.add(this);
        }

        @Override
        public void start(Simulation simulation) {
            started = true;
            Objects.requireNonNull(wiring).get(Steering.class).setDriver(ticksDue -> {});
        }
    }

    private record Apart(AssetSource assets, List<Extension> extensions, Storage memory) implements Platform {
        @Override
        public Clock clock() {
            return Clock.system();
        }

        @Override
        public void sleep(long nanos) {
            Platform.standard().sleep(nanos);
        }

        @Override
        public Storage storage(Definition game) {
            return memory;
        }
    }
}
