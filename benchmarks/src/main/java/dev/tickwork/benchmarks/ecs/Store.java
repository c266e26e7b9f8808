package dev.tickwork.benchmarks.ecs;

/** One contestant's entities. Each has a place and a velocity, and is named by the number of its holder. */
interface Store extends AutoCloseable {
    void spawn(int holder, float x, float y, float velocityX, float velocityY);

    void destroy(int holder);

    /** Applies spawns and destructions that the contestant defers. */
    default void settle() {}

    /** Adds every entity's velocity to its place. */
    void move();

    /** Gives each holder's entity a mark worth the holder's number, sums the marks by a query, and removes them. */
    long markAndUnmark(int[] holders);

    float x(int holder);

    float y(int holder);

    @Override
    default void close() {}
}
