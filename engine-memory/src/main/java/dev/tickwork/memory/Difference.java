package dev.tickwork.memory;

/**
 * One place where two states differ. It prints as {@code level.balls[3].x: 12.5 -> 12.75}.
 *
 * @param path the way there from the root's fields
 * @param expected the value in the first state
 * @param actual the value in the second
 */
public record Difference(String path, String expected, String actual) {
    @Override
    public String toString() {
        return path + ": " + expected + " -> " + actual;
    }
}
