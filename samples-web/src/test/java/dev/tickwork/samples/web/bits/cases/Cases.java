package dev.tickwork.samples.web.bits.cases;

import org.jspecify.annotations.Nullable;

/** Numbered operations, of which the test writes the one subclass. The same class files run on the JVM and in a browser. */
public abstract class Cases {
    protected abstract @Nullable Object apply(int operation, Structures operands);

    /** Returns a line for each case: its operands, then its result or what it threw. */
    public final String transcript(int operation, int firstCase, int cases) {
        StringBuilder text = new StringBuilder();
        for (int number = firstCase; number < firstCase + cases; number++) {
            Structures operands = new Structures(number);
            String outcome;
            try {
                outcome = "gives " + Text.of(apply(operation, operands)) + operands.afterwards();
            } catch (RuntimeException e) {
                outcome = "throws " + Text.ofThrown(e);
            }
            text.append(operands.given()).append('\t').append(outcome).append('\n');
        }
        return text.toString();
    }
}
