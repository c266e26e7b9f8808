package dev.tickwork.zmq.internal.socket;

/** A frame that breaks ZeroMQ's protocol or a limit. The text completes "dropped because ...". */
final class BadFrameException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadFrameException(String reason) {
        // A stranger can cause these at will, so they skip the cost of a stack trace.
        super(reason, null, false, false);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
