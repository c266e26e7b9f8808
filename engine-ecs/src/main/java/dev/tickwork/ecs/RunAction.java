package dev.tickwork.ecs;

/**
 * Works on a run of neighbouring rows of flat columns, whose entities all match a query.
 *
 * @param <C> the context that {@link Entities#forEachRun} passes on
 */
@FunctionalInterface
public interface RunAction<C> {
    /** Takes the rows from {@code from} up to, but not including, {@code to}. */
    void run(C context, int from, int to);
}
