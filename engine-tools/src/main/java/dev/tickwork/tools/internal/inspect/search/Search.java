package dev.tickwork.tools.internal.inspect.search;

import dev.tickwork.tools.internal.inspect.query.Expression;
import dev.tickwork.tools.internal.inspect.query.QueryException;
import java.util.Objects;

/** The ways to look for a tick. */
public enum Search {
    FIRST_TRUE {
        @Override
        int look(Tour tour, Expression sought, int from) {
            for (int position = tour.reel().start(); position <= tour.reel().end(); position++) {
                if (sought.holdsIn(tour.goTo(position))) return position;
            }
            return NOT_FOUND;
        }
    },

    NEXT_CHANGE {
        @Override
        int look(Tour tour, Expression sought, int from) {
            Object before = sought.digestIn(tour.goTo(from));
            for (int position = from + 1; position <= tour.reel().end(); position++) {
                if (!Objects.equals(before, sought.digestIn(tour.goTo(position)))) return position;
            }
            return NOT_FOUND;
        }
    },

    /** A game only runs forwards, so this plays ever longer stretches, each before the last. */
    PREVIOUS_CHANGE {
        @Override
        int look(Tour tour, Expression sought, int from) {
            int start = tour.reel().start();
            for (int last = from - 1, length = FIRST_STRETCH; last > start; length *= 2) {
                int first = Math.max(start, last - length);
                int found = NOT_FOUND;
                Object before = sought.digestIn(tour.goTo(first));
                for (int position = first + 1; position <= last; position++) {
                    Object now = sought.digestIn(tour.goTo(position));
                    if (!Objects.equals(before, now)) found = position;
                    before = now;
                }
                if (found != NOT_FOUND) return found;
                last = first;
            }
            return NOT_FOUND;
        }
    };

    public static final int NOT_FOUND = -1;
    private static final int FIRST_STRETCH = 120;

    abstract int look(Tour tour, Expression sought, int from);

    /** Returns a position or {@link #NOT_FOUND}. It throws a {@link QueryException} if a field was never there. */
    public int find(Tour tour, Expression sought, int from) {
        int found = look(tour, sought, from);
        if (found != NOT_FOUND) return found;
        // A field may belong to a scene that this search did not pass through.
        for (int position = tour.reel().start();
                position <= tour.reel().end() && !sought.hasFoundItsFields();
                position++) {
            sought.valueIn(tour.goTo(position));
        }
        sought.requireItsFields();
        return NOT_FOUND;
    }
}
