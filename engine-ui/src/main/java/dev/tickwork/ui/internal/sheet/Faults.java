package dev.tickwork.ui.internal.sheet;

import dev.tickwork.core.TickworkException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/** Gathers all that is wrong with a file, so that a writer can mend it in one go. */
public final class Faults {
    private static final int MAX_SHOWN = 100;

    private record Fault(long line, String message) {}

    private final String file;
    private final List<Fault> found = new ArrayList<>();

    public Faults(String file) {
        this.file = file;
    }

    public void add(Row row, Column column, String problem) {
        add(row.fileLine, row.place(column) + ": " + problem);
    }

    public void add(long line, String problem) {
        found.add(new Fault(line, problem));
    }

    /** Returns the exception for a fault that ends the reading, with those found before it. Line 0 is the whole file. */
    public TickworkException fatal(long line, String problem) {
        add(line, problem);
        return exception();
    }

    public void throwIfAny() {
        if (!found.isEmpty()) throw exception();
    }

    private TickworkException exception() {
        found.sort(Comparator.comparingLong(Fault::line));
        StringJoiner message = new StringJoiner("\n");
        for (Fault fault : found.subList(0, Math.min(found.size(), MAX_SHOWN))) {
            message.add(file + (fault.line > 0 ? ":" + fault.line : "") + ": " + fault.message);
        }
        if (found.size() > MAX_SHOWN) message.add(file + ": and " + (found.size() - MAX_SHOWN) + " more faults");
        return new TickworkException(message.toString());
    }
}
