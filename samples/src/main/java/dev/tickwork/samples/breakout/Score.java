package dev.tickwork.samples.breakout;

/** What the players carry from level to level. */
final class Score {
    static final int MAX_LIVES = 6;

    int points;
    int lives = 3;
    int bestCombo;
}
