package dev.tickwork.core;

/**
 * Hears events of one type. A listener is part of the state, so it is an object of a named class, never a lambda.
 *
 * @param <E> the type of event
 */
public interface Listener<E> {
    void on(E event, Tick tick);
}
