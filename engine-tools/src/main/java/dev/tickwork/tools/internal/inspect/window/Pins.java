package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Simulation;
import dev.tickwork.replay.RunHistory;
import dev.tickwork.tools.internal.inspect.query.Expression;
import dev.tickwork.tools.internal.inspect.query.QueryException;
import dev.tickwork.tools.internal.inspect.search.Errands;
import dev.tickwork.tools.internal.inspect.search.Series;
import dev.tickwork.tools.internal.inspect.search.Tour;
import dev.tickwork.tools.internal.inspect.state.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The pinned fields. A copy of the game works out their past, and live play adds to them as it goes. */
final class Pins {
    private static final int MAX_PINS = 6;

    final List<Pin> all = new ArrayList<>();
    private final Notes notes;
    private final Travel travel;
    private final Status status;
    private final Errands errands;
    private boolean needsFilling;

    static final class Pin {
        final Expression field;
        final Series series;
        boolean isFilled;

        Pin(String text, int start) {
            field = Expression.parse(text);
            series = new Series(start);
        }
    }

    Pins(Notes notes, Travel travel, Status status) {
        this.notes = notes;
        this.travel = travel;
        this.status = status;
        errands = new Errands(status::fail);
        renew();
    }

    /** Starts every graph afresh. */
    void renew() {
        errands.cancel();
        all.clear();
        for (String text : notes.pins) all.add(new Pin(text, travel.history.start()));
        needsFilling = !all.isEmpty();
    }

    boolean has(String text) {
        return notes.pins.contains(text) || (notes.pins.contains(text + ".x") && notes.pins.contains(text + ".y"));
    }

    void toggle(String text, Simulation shown) {
        status.asking(text);
        try {
            List<Expression> parts = Expression.parse(text).coordinatesIn(shown);
            boolean wasPinned = has(text.strip());
            for (Expression part : parts) {
                if (wasPinned) {
                    remove(part.text());
                } else if (!notes.pins.contains(part.text())) {
                    add(part.text());
                }
            }
        } catch (QueryException e) {
            status.fail(e);
        }
    }

    private void add(String text) {
        if (all.size() == MAX_PINS) {
            status.say("There is room for " + MAX_PINS + " graphs. Remove one first.");
            return;
        }
        notes.pins.add(text);
        all.add(new Pin(text, travel.history.start()));
        needsFilling = true;
    }

    void remove(String text) {
        notes.pins.remove(text);
        all.removeIf(pin -> pin.field.text().equals(text));
        if (all.isEmpty()) errands.cancel();
    }

    void frame() {
        errands.poll();
        if (!needsFilling) return;
        needsFilling = false;
        List<Pin> unfilled = all.stream().filter(pin -> !pin.isFilled).toList();
        if (unfilled.isEmpty()) return;
        errands.cancel(); // A fresh copy that only steps forward is the quickest.
        errands.start(travel.reel(), tour -> fill(tour, unfilled), faults -> {
            unfilled.forEach(pin -> pin.isFilled = true);
            faults.forEach((pin, fault) -> {
                if (!pin.field.hasFoundItsFields()) refuse(pin, fault);
            });
            errands.cancel();
        });
    }

    /** Runs on the copy's thread, and returns the pins that led nowhere. */
    private static Map<Pin, QueryException> fill(Tour tour, List<Pin> pins) {
        List<Expression> fields =
                pins.stream().map(pin -> Expression.parse(pin.field.text())).toList();
        Map<Pin, QueryException> faults = new LinkedHashMap<>();
        RunHistory.Reel reel = tour.reel();
        for (int position = reel.start(); position <= reel.end(); position++) {
            Simulation copy = tour.goTo(position);
            for (int i = 0; i < pins.size(); i++) {
                try {
                    pins.get(i).series.add(position, Values.height(fields.get(i).valueIn(copy)));
                    if (position == reel.end()) fields.get(i).requireItsFields();
                } catch (QueryException e) {
                    faults.putIfAbsent(pins.get(i), e);
                }
            }
        }
        return faults;
    }

    /** Adds the tick that live play has just confirmed. */
    void sample(Simulation confirmed) {
        if (travel.history.isReplay()) return;
        for (int i = all.size() - 1; i >= 0; i--) {
            Pin pin = all.get(i);
            try {
                pin.series.add(travel.history.end(), Values.height(pin.field.valueIn(confirmed)));
            } catch (QueryException e) {
                refuse(pin, e);
            }
        }
    }

    void refuse(Pin pin, QueryException fault) {
        remove(pin.field.text());
        status.fail(pin.field.text(), fault);
    }

    void close() {
        errands.cancel();
    }
}
