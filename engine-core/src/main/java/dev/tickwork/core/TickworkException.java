package dev.tickwork.core;

/**
 * Bad usage, bad input or a refused connection. The message says where, what and what to do, so the launcher prints it
 * without a stack trace and exits with status 2.
 */
public class TickworkException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public TickworkException(String message) {
        super(message);
    }

    public TickworkException(String message, Throwable cause) {
        super(message, cause);
    }
}
