package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;
import org.jspecify.annotations.Nullable;

/** A {@link StringBuilder}, as one cell for each character. */
final class StringBuilderShape extends NodeShape {
    StringBuilderShape() {
        super(StringBuilder.class, false);
    }

    @Override
    void capture(Object object, Tape out) {
        StringBuilder text = (StringBuilder) object;
        for (int i = 0; i < text.length(); i++) out.putCell(text.charAt(i));
    }

    @Override
    void restore(Object object, Tape in) {
        StringBuilder text = (StringBuilder) object;
        text.setLength(0);
        while (in.cellsLeft() > 0) text.append((char) in.readInt());
    }

    @Override
    @SuppressWarnings("UnnecessaryStringBuilder") // The builder is the state.
    Object create(Tape in, @Nullable Object blueprint) {
        return new StringBuilder(in.cellsLeft());
    }

    @Override
    void describe(Object object, StateWriter out) {
        out.writeObject("text", object.toString());
    }
}
