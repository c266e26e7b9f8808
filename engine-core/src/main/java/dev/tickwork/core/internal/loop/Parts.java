package dev.tickwork.core.internal.loop;

import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.time.Clock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The parts of a window and of its current run, by role. */
final class Parts {
    // Arrays for the roles that every tick or frame calls, since looping over one makes no garbage.
    FrameListener[] frameListeners = {};
    TickListener[] tickListeners = {};
    EffectReceiver[] effectReceivers = {};
    Overlay[] overlays = {};

    // While a run is being prepared, its own parts have nothing to work on.
    FrameListener[] windowFrameListeners = {};
    Overlay[] windowOverlays = {};

    private record Entry(Object part, int order, boolean ofRun) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Class<?>, List<?>> byRole = new HashMap<>();
    private List<Entry> closedWithWindow = List.of();

    /** Returns a wiring that adds parts at an order, for the current run or else for the window. */
    Wiring wiring(Options options, Clock clock, int order, boolean ofRun) {
        return new Wiring() {
            @Override
            public Options options() {
                return options;
            }

            @Override
            public Clock clock() {
                return clock;
            }

            @Override
            public void add(Object part) {
                entries.add(new Entry(Objects.requireNonNull(part), order, ofRun));
                entries.sort(Comparator.comparingInt(Entry::order));
                changed();
            }

            @Override
            public <R> List<R> all(Class<R> role) {
                return Parts.this.all(role);
            }
        };
    }

    @SuppressWarnings("unchecked") // Each list is filed under the class of its elements.
    <R> List<R> all(Class<R> role) {
        List<R> parts = (List<R>) byRole.get(role);
        if (parts == null) {
            parts = select(role, entries);
            byRole.put(role, parts);
        }
        return parts;
    }

    /** Returns the last part in a role, even after the window has closed, when a program may read how things ended. */
    @Nullable
    Object findForView(Class<?> role) {
        List<?> parts = closedWithWindow.isEmpty() ? all(role) : select(role, closedWithWindow);
        return parts.isEmpty() ? null : parts.get(parts.size() - 1);
    }

    private static <R> List<R> select(Class<R> role, List<Entry> entries) {
        List<R> parts = new ArrayList<>();
        for (Entry entry : entries) {
            if (role.isInstance(entry.part())) {
                parts.add(role.cast(entry.part()));
            }
        }
        return List.copyOf(parts);
    }

    private void changed() {
        byRole.clear();
        frameListeners = all(FrameListener.class).toArray(new FrameListener[0]);
        tickListeners = all(TickListener.class).toArray(new TickListener[0]);
        effectReceivers = all(EffectReceiver.class).toArray(new EffectReceiver[0]);
        overlays = all(Overlay.class).toArray(new Overlay[0]);
        windowFrameListeners = select(FrameListener.class, scope(false, true)).toArray(new FrameListener[0]);
        windowOverlays = select(Overlay.class, scope(false, true)).toArray(new Overlay[0]);
    }

    void crashed(Simulation simulation, long tick, Throwable cause) {
        try {
            tryAll(all(TickListener.class), listener -> listener.crashed(simulation, tick, cause));
        } catch (RuntimeException e) {
            cause.addSuppressed(e);
        }
    }

    /** Returns whether any of the reporters found a fault. */
    boolean finish(Map<String, String> lastLine, boolean ofRun, boolean ofWindow) {
        List<Reporter> reporters = select(Reporter.class, scope(ofRun, ofWindow));
        tryAll(reporters, reporter -> reporter.finish(lastLine));
        boolean found = false;
        for (Reporter reporter : reporters) found |= reporter.hasFoundFault();
        return found;
    }

    /** Closes and forgets the run's parts, and the window's if asked, last first. */
    void close(boolean windowToo) {
        List<Entry> closing = scope(true, windowToo);
        closedWithWindow = windowToo ? List.copyOf(entries) : closedWithWindow;
        entries.removeIf(entry -> windowToo || entry.ofRun());
        changed();
        Collections.reverse(closing);
        tryAll(select(AutoCloseable.class, closing), part -> {
            try {
                part.close();
            } catch (RuntimeException e) {
                throw e;
            } catch (Exception e) {
                throw new IllegalStateException(part.getClass().getName() + " did not close", e);
            }
        });
    }

    private List<Entry> scope(boolean ofRun, boolean ofWindow) {
        List<Entry> scope = new ArrayList<>(entries);
        scope.removeIf(entry -> !(entry.ofRun() ? ofRun : ofWindow));
        return scope;
    }

    /** A screenshot that cannot be written must not cost the player a save, so one failure stops no other part. */
    private static <P> void tryAll(List<P> parts, Consumer<P> action) {
        RuntimeException first = null;
        for (P part : parts) {
            try {
                action.accept(part);
            } catch (RuntimeException e) {
                if (first == null) {
                    first = e;
                } else {
                    first.addSuppressed(e);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }
}
