package dev.tickwork.math;

/**
 * A part of a game's state that can trace its shapes, as a physics world does. The debug overlay finds each one in the
 * state and draws it over the game.
 */
public interface Outlined {
    /** Traces the shapes in world pixels, changing no state and making no garbage. */
    void outline(Pen pen);

    /** Returns whether another object in the state traces these shapes with its own, so that the overlay skips this. */
    default boolean isPartOfAnother() {
        return false;
    }

    /** What a shape does, which picks its colour. */
    enum Role {
        FIXED,
        /** It moves, and nothing pushes it. */
        DRIVEN,
        FREE,
        ONE_WAY,
        SENSOR
    }

    /** Takes the shapes. Those outside its four edges are not seen, and may be left out. */
    interface Pen {
        float left();

        float top();

        float right();

        float bottom();

        void box(Position corner, float width, float height, Role role);

        /** Takes a circle by the top-left corner of the square around it. */
        void circle(Position corner, float diameter, Role role);

        void edge(float fromX, float fromY, float toX, float toY, Role role);

        /** Takes a place where two shapes touch, and the unit normal there. */
        void contact(float x, float y, float normalX, float normalY);
    }
}
