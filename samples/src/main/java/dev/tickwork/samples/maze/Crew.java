package dev.tickwork.samples.maze;

import dev.tickwork.core.Tick;

/** What lasts from level to level: the moles, and the lives and score that they share. */
final class Crew {
    static final int MAX_LIVES = 9;
    private static final int COINS_PER_LIFE = 150;

    final Mole[] moles;
    int lives = 3; // Each player brings two more.
    int score;
    private int coins;

    Crew(int seats) {
        moles = new Mole[seats];
        for (int seat = 0; seat < seats; seat++) moles[seat] = new Mole(seat);
    }

    int present() {
        int count = 0;
        for (Mole mole : moles) count += mole.isPresent ? 1 : 0;
        return count;
    }

    void welcome(Mole mole) {
        if (!mole.hasPlayed) lives = Math.min(MAX_LIVES, lives + 2);
        mole.hasPlayed = true;
    }

    void bankCoin(Mole finder, Tick tick) {
        finder.coins++;
        score += 10;
        if (++coins % COINS_PER_LIFE == 0 && lives > 0 && lives < MAX_LIVES) {
            lives++;
            tick.play(Sounds.LIFE);
        }
    }
}
