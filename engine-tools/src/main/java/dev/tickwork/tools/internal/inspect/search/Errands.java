package dev.tickwork.tools.internal.inspect.search;

import dev.tickwork.replay.RunHistory;
import dev.tickwork.tools.internal.inspect.query.QueryException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one piece of work at a time on a {@link Tour}, and hands its outcome to the window's thread. */
public final class Errands {
    private final Consumer<Throwable> onFailure;

    /** It is kept from one errand to the next, with the states that make its seeks quick. */
    private @Nullable Tour tour;

    private @Nullable Errand running;

    private static final class Errand {
        volatile @Nullable Runnable outcome;
    }

    public Errands(Consumer<Throwable> onFailure) {
        this.onFailure = onFailure;
    }

    /** Starts some work in place of any that is under way. {@code then} is called from a later {@link #poll}. */
    @SuppressWarnings("ReferenceEquality") // Comparing two reels would compare their contents.
    public <T> void start(RunHistory.Reel reel, Function<Tour, T> work, Consumer<T> then) {
        if (running != null) cancel();
        Tour own = tour != null && tour.reel() == reel ? tour : new Tour(reel);
        Errand errand = new Errand();
        tour = own;
        running = errand;
        Thread thread = new Thread(() -> errand.outcome = attempt(own, work, then), "tickwork-inspector");
        thread.setDaemon(true);
        thread.start();
    }

    private <T> Runnable attempt(Tour own, Function<Tour, T> work, Consumer<T> then) {
        try {
            T result = work.apply(own);
            return () -> then.accept(result);
        } catch (RuntimeException | Error failure) {
            return () -> {
                if (!(failure instanceof QueryException)) tour = null;
                onFailure.accept(failure);
            };
        }
    }

    public void poll() {
        Runnable outcome = running == null ? null : running.outcome;
        if (outcome == null) return;
        running = null;
        outcome.run();
    }

    public boolean isBusy() {
        return running != null;
    }

    /** Returns the position that the work has reached. */
    public int position() {
        return tour == null ? 0 : tour.position();
    }

    public void cancel() {
        if (tour != null) tour.cancel();
        tour = null;
        running = null;
    }
}
