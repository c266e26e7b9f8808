package dev.tickwork.samples.common;

import dev.tickwork.core.Scene;

/** The last screen of a sample, for a game won or lost. A subclass's step counts its {@link #age}. */
public abstract class EndScreen implements Scene {
    /** Long enough that a player still hammering a button sees the result. */
    protected static final int LOCKED_TICKS = 60;

    protected final boolean won;
    protected int age;

    protected EndScreen(boolean won) {
        this.won = won;
    }

    @Override
    public String name() {
        return won ? "Won" : "GameOver";
    }

    @Override
    public boolean isMenu() {
        return true;
    }

    /** Returns how far the screen has come in, from 0 to 1. */
    protected float arrival() {
        return Math.min(1, (float) age / LOCKED_TICKS);
    }

    protected boolean takesInput() {
        return age > LOCKED_TICKS;
    }
}
