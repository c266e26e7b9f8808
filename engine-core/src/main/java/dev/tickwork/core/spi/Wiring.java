package dev.tickwork.core.spi;

import dev.tickwork.core.Options;
import dev.tickwork.core.Texts;
import dev.tickwork.core.View;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.math.Blend;
import dev.tickwork.time.Clock;
import dev.tickwork.time.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an {@link Extension} takes the roles that it needs and adds its own parts.
 *
 * <p>The engine plays {@link Run}, {@link RunSetup}, {@link Stepper}, {@link Steering}, {@link EffectPlayer}, {@link
 * LocalInput}, {@link InputFocus}, {@link Screen}, {@link Notices} and {@link Storage}, and holds the {@link Definition},
 * {@link Settings}, {@link Texts}, {@link FrameStats}, {@link View}, {@link Blend}, {@link Devices}, {@link Bindings} and {@link
 * Timeline}. All of them last as long as the window, and speak of whichever run is current.
 */
public interface Wiring {
    Options options();

    /** Returns real time, which a test may have replaced. */
    Clock clock();

    /**
     * Adds a part, which plays every role that it implements: {@link Display}, {@link Overlay}, {@link EffectReceiver},
     * {@link FrameListener}, {@link TickListener}, {@link RequestListener}, {@link RunListener}, {@link Reporter}, {@link
     * Preparation}, {@link AssetLoader}, {@link ImageDecoder}, {@link Storage}, or one that another module looks for.
     * One that is {@link AutoCloseable} is closed when its window or run ends, however that happens.
     *
     * <p>Calls to parts come one at a time. Those that draw or load assets come on the loop's thread, and so do the rest,
     * except while a networked run is stuck in {@link Display#pumpEvents}.
     */
    void add(Object part);

    /** Returns the parts that play a role, in order. Asking again makes no garbage until a part comes or goes. */
    <R> List<R> all(Class<R> role);

    /** Returns the last part that plays a role, or null. Later extensions' parts are there from {@link RunListener#start}. */
    default <R> @Nullable R find(Class<R> role) {
        List<R> parts = all(role);
        return parts.isEmpty() ? null : parts.get(parts.size() - 1);
    }

    /** Returns the last part that plays a role, which must be there. */
    default <R> R get(Class<R> role) {
        R part = find(role);
        if (part == null) {
            throw new IllegalStateException("Nothing plays the role " + role.getName());
        }
        return part;
    }
}
