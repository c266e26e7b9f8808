package dev.tickwork.ui;

import dev.tickwork.memory.Restorable;
import java.util.List;
import java.util.Objects;

/** A row that holds one of a list of options, and goes round them. */
public final class Choice extends MenuItem implements Restorable {
    private final List<String> options;
    private int index;

    Choice(String label, List<String> options) {
        super(label);
        if (options.isEmpty()) {
            throw new IllegalArgumentException("The choice \"" + label + "\" needs at least one option");
        }
        this.options = options;
    }

    /** Returns the chosen option's place in the list, from 0. */
    public int index() {
        return index;
    }

    /** Returns the chosen option. */
    public String option() {
        return options.get(index);
    }

    public void set(int index) {
        this.index = Objects.checkIndex(index, options.size());
    }

    /** Called by the engine. It refuses a damaged save. */
    @Override
    public void afterRestore() {
        set(index);
    }

    @Override
    boolean accept() {
        return nudge(1);
    }

    @Override
    boolean nudge(int direction) {
        index = Math.floorMod(index + direction, options.size());
        return options.size() > 1;
    }
}
