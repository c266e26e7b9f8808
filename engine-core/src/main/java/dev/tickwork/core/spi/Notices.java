package dev.tickwork.core.spi;

/** Tells the player of something that happened on this machine. */
@FunctionalInterface
public interface Notices {
    /** Shows a short message for a moment, and logs it. */
    void announce(String message);
}
