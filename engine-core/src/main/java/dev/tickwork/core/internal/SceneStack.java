package dev.tickwork.core.internal;

import dev.tickwork.core.Game;

/** The root of a simulation's state, as far as the view needs to know it. */
public interface SceneStack {
    int depth();

    /** Returns a scene by its place on the stack; 0 is the bottom. */
    Game scene(int level);
}
