package dev.tickwork.match.internal.wire;

/** A message that breaks the protocol. The text completes "dropped because ...", and its sender is dropped. */
public final class ProtocolException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public ProtocolException(String reason) {
        // A stranger can cause these at will, so they skip the cost of a stack trace.
        super(reason, null, false, false);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
