package dev.tickwork.tools.internal.explore.sight;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One path into the state, with its indices left out, and what the last two walks found there. All of a list's
 * elements share one, so a crowd has no more fields than one of its members.
 */
final class Field {
    private static final int MOST_SYMBOLS = 32;
    private static final Pattern ACROSS = Pattern.compile("x|.*X|col|column|.*Col|.*Column");
    private static final Pattern NO_PLACE = Pattern.compile(
            "(?i).*(veloc|vel[xy]|speed|accel|force|gravity|normal|scale|pointer|mouse|aim|dir|facing).*|[dv]x");

    /** The fields of the objects of one class that were met at a path. */
    static final class Layout {
        final Class<?> type;
        final boolean ofGame;
        final Map<String, Field> byName = new HashMap<>();

        /** Fields come in the same order each time, so each remembers the next, and this stands before the first. */
        final Field head;

        Layout(Class<?> type, Field head) {
            this.type = type;
            this.head = head;
            ofGame = Trait.isGames(type);
        }
    }

    final @Nullable Field parent;
    final @Nullable Layout layout;
    final String name;
    final Trait trait;

    /** The name of the matching y, if this is named like the x of a place. */
    final @Nullable String downName;

    private final List<Layout> layouts = new ArrayList<>(1);

    @Nullable
    Field next;

    // Which object last wrote here, and how many values it wrote.
    int visit;
    int written;

    // What the walk numbered `walk` found.
    int walk;
    int count;
    boolean isNumber;
    boolean isReal;
    double first;
    double sum;
    double min;
    double max;
    long digest;
    long[] symbols = {};
    int symbolCount;

    // What the walk before it found, if it came here.
    boolean wasThere;
    double firstBefore;
    double sumBefore;
    double maxBefore;
    long digestBefore;

    // The observer's notes, which last for one job.
    int job;
    Lens.Use use = Lens.Use.UNKNOWN;

    @Nullable
    Tally tally;

    Field(@Nullable Field parent, @Nullable Layout layout, String name, Trait trait) {
        this.parent = parent;
        this.layout = layout;
        this.name = name;
        this.trait = trait;
        boolean isPlace = ACROSS.matcher(name).matches()
                && !NO_PLACE.matcher(trait.path().replaceFirst(".*\\.(.*\\.)", "$1"))
                        .matches();
        downName = isPlace
                ? name.replaceFirst("x$", "y")
                        .replaceFirst("X$", "Y")
                        .replaceFirst("col(umn)?$", "row")
                        .replaceFirst("Col(umn)?$", "Row")
                : null;
    }

    Layout layoutOf(Class<?> type) {
        for (int i = 0; i < layouts.size(); i++) {
            if (layouts.get(i).type == type) return layouts.get(i);
        }
        Layout made = new Layout(type, new Field(null, null, "", trait));
        layouts.add(made);
        return made;
    }

    /** Returns the y that goes with this x, or null if this is no part of a place. */
    @Nullable
    Field down() {
        Field down = downName == null || layout == null ? null : layout.byName.get(downName);
        return down != null && down.walk == walk && down.isNumber && isNumber ? down : null;
    }

    void begin(int number) {
        wasThere = walk == number - 1;
        firstBefore = wasThere ? first : 0;
        sumBefore = wasThere ? sum : 0;
        maxBefore = wasThere ? max : 0;
        digestBefore = wasThere ? digest : 0;
        walk = number;
        count = 0;
        symbolCount = 0;
        digest = 0;
        first = 0;
        sum = 0;
        max = 0;
        isNumber = false;
        isReal = false;
    }

    void addNumber(double value) {
        if (!isNumber) {
            isNumber = true;
            first = value;
            min = value;
            max = value;
        } else if (value < min) {
            min = value;
        } else if (value > max) {
            max = value;
        }
        sum += value;
        count++;
        long bits = Double.doubleToLongBits(value);
        digest = (digest + 1) * 0x9E3779B97F4A7C15L + (bits ^ bits >>> 32);
    }

    void addSymbol(long symbol) {
        digest = (digest + 1) * 0x9E3779B97F4A7C15L + symbol;
        for (int i = 0; i < symbolCount; i++) {
            if (symbols[i] == symbol) return;
        }
        if (symbolCount == MOST_SYMBOLS) return;
        if (symbolCount == symbols.length) symbols = Arrays.copyOf(symbols, 2 * symbolCount + 2);
        symbols[symbolCount++] = symbol;
    }
}
