package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Run;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.RunHistory;
import dev.tickwork.time.Timeline;
import dev.tickwork.tools.internal.inspect.query.Expression;
import dev.tickwork.tools.internal.inspect.query.QueryException;
import dev.tickwork.tools.internal.inspect.search.Errands;
import dev.tickwork.tools.internal.inspect.search.Search;
import dev.tickwork.tools.internal.inspect.search.Tour;
import org.jspecify.annotations.Nullable;

/** Moves the window along the run: a replay by seeking, live play by showing a copy of its past, and a match not at all. */
final class Travel {
    private static final int NOWHERE = -1;

    final RunHistory history;
    private final Run run;
    private final Timeline timeline;
    private final View view;
    private final Status status;
    private final Errands errands;
    private Object edition;
    private RunHistory.@Nullable Reel reel;
    private boolean isSearching;
    private boolean hasPaused;

    /** Where to go once the copy is free. A drag asks for many places, and only the last matters. */
    private int wanted = NOWHERE;

    /** A position, with its state if live play needs that to show it. */
    @SuppressWarnings("ArrayRecordComponent") // It is handed over once, and never compared.
    private record Arrival(int position, long tick, byte @Nullable [] state) {}

    Travel(RunHistory history, Run run, Timeline timeline, View view, Status status) {
        this.view = view;
        this.history = history;
        this.run = run;
        this.timeline = timeline;
        this.status = status;
        errands = new Errands(status::fail);
        edition = history.edition();
    }

    boolean canMove() {
        return !run.driver().isNetworked();
    }

    boolean isPaused() {
        return canMove() && timeline.isPaused();
    }

    boolean isLookingBack() {
        return !history.isReplay() && history.position() < history.end();
    }

    /** Returns the run so far. */
    RunHistory.Reel reel() {
        if (reel == null || reel.end() != history.end()) reel = history.reel();
        return reel;
    }

    /** Returns whether positions have come to mean something else. */
    boolean frame() {
        boolean renewed = !edition.equals(history.edition());
        if (renewed) {
            edition = history.edition();
            reel = null;
            cancel();
        }
        // Play that was resumed by a key must not be dragged back by a late answer.
        if (errands.isBusy() && canMove() && !history.isReplay() && !timeline.isPaused()) cancel();
        errands.poll();
        if (wanted != NOWHERE && !errands.isBusy()) {
            int target = wanted;
            wanted = NOWHERE;
            isSearching = false;
            if (target == history.end()) {
                history.showPresent();
            } else {
                errands.start(reel(), tour -> arrive(tour, target, true), this::show);
            }
        }
        return renewed;
    }

    void pause() {
        if (!canMove() || timeline.isPaused()) return;
        timeline.pause();
        hasPaused = true;
    }

    void play() {
        cancel();
        // Going on from the end of a crash replay would throw, and close the window.
        if (history.isReplay() && history.position() == history.end()) history.seek(history.start());
        if (isLookingBack()) wanted = history.end();
        timeline.resume();
        hasPaused = false;
    }

    void step(int ticks) {
        int from = wanted == NOWHERE ? history.position() : wanted;
        if (ticks > 0 && !history.isReplay() && from == history.end()) {
            pause();
            view.send(new ReplayEvent(ReplayEvent.Kind.STEP_FORWARD));
        } else {
            goTo(from + ticks);
        }
    }

    void goTo(int position) {
        if (!canMove()) return;
        pause();
        if (isSearching && errands.isBusy()) cancel();
        if (history.isReplay()) {
            history.seek(position);
        } else {
            wanted = Math.max(history.start(), Math.min(history.end(), position));
        }
    }

    void search(Search search, String text) {
        status.asking(text);
        Expression sought;
        try {
            sought = Expression.parse(text);
        } catch (QueryException e) {
            status.fail(e);
            return;
        }
        pause();
        wanted = NOWHERE;
        isSearching = true;
        int from = history.position();
        boolean needsState = canMove() && !history.isReplay();
        errands.start(reel(), tour -> arrive(tour, search.find(tour, sought, from), needsState), found -> {
            status.say(outcome(search, sought.text(), found));
            show(found);
        });
    }

    private static Arrival arrive(Tour tour, int position, boolean needsState) {
        if (position == Search.NOT_FOUND) return new Arrival(position, 0, null);
        return new Arrival(
                position,
                tour.reel().tickAt(position),
                needsState ? tour.goTo(position).toBytes() : null);
    }

    private static String outcome(Search search, String text, Arrival found) {
        if (found.position != Search.NOT_FOUND) {
            return text + (search == Search.FIRST_TRUE ? " first holds at tick " : " changed at tick ") + found.tick
                    + ".";
        }
        return text
                + switch (search) {
                    case FIRST_TRUE -> " never holds.";
                    case NEXT_CHANGE -> " does not change after this tick.";
                    case PREVIOUS_CHANGE -> " did not change before this tick.";
                };
    }

    private void show(Arrival arrival) {
        if (arrival.position == Search.NOT_FOUND) return;
        if (arrival.state == null) {
            history.seek(arrival.position);
        } else if (arrival.position == history.end()) {
            history.showPresent();
        } else {
            try {
                history.showPast(arrival.position, arrival.state);
            } catch (StateException e) {
                status.fail(e);
            }
        }
    }

    boolean isBusy() {
        return errands.isBusy();
    }

    /** Returns the position that the copy has reached. */
    int reached() {
        return errands.position();
    }

    void cancel() {
        wanted = NOWHERE;
        if (errands.isBusy()) errands.cancel();
    }

    /** Leaves live play as it was found. */
    void close() {
        errands.cancel();
        history.showPresent();
        if (hasPaused && !history.isReplay()) timeline.resume();
    }
}
