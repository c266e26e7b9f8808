package dev.tickwork.benchmarks;

/** A contestant computed a wrong answer, so its time would mean nothing. */
public final class Disagreement extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Disagreement(String message) {
        super(message);
    }
}
