package dev.tickwork.core.spi;

/** Shows an error to a player who has no console. Core finds one with {@link java.util.ServiceLoader}. */
public interface MessageBox {
    /** Waits until the player has dismissed the box. Returns at once where the system cannot show one. */
    void show(String title, String message);
}
