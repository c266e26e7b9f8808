package dev.tickwork.tools.internal.inspect.query;

/** A fault in what was typed, at a place in it. */
public final class QueryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int offset;

    QueryException(int offset, String problem) {
        super(problem);
        this.offset = offset;
    }

    /** Returns how many characters come before the fault. */
    public int offset() {
        return offset;
    }
}
