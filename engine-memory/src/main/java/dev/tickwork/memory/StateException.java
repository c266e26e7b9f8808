package dev.tickwork.memory;

import org.jspecify.annotations.Nullable;

/** State that cannot be copied, or bytes that cannot be loaded. The message says where, why and what to do. */
public final class StateException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String path;
    private final String problem;
    private final String remedy;

    /** Creates one whose message reads {@code path: problem; remedy}. The path and the remedy may be empty. */
    public StateException(String path, String problem, String remedy) {
        this(path, problem, remedy, null);
    }

    /** Creates one that another exception led to. */
    public StateException(String path, String problem, String remedy, @Nullable Throwable cause) {
        super((path.isEmpty() ? "" : path + ": ") + problem + (remedy.isEmpty() ? "" : "; " + remedy), cause);
        this.path = path;
        this.problem = problem;
        this.remedy = remedy;
    }

    /** Returns the way from the root's fields to the fault, or "" if it is in the root or has no one place. */
    public String path() {
        return path;
    }

    /** Returns what is wrong. */
    public String problem() {
        return problem;
    }

    /** Returns what to do about it, or "" if nothing can be done. */
    public String remedy() {
        return remedy;
    }
}
