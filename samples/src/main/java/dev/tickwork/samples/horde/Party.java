package dev.tickwork.samples.horde;

import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.physics.Crowd;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The heroes together: who is in, the level that they share, and how they help each other up. */
final class Party {
    final List<Hero> heroes = new ArrayList<>();
    int level = 1;
    float xp;

    /** Seats the players who have come, beside a friend, and lets go of those who have left. */
    void admit(Crowd<Void> crowd, Tick tick) {
        for (int i = 0; i < tick.seats(); i++) {
            Seat seat = tick.seat(i);
            Hero hero = inSeat(i);
            if (hero != null && !seat.isPresent()) {
                hero.leave(crowd);
                heroes.remove(hero);
            } else if (hero == null && seat.isPresent()) {
                float x = heroes.isEmpty() ? Arena.WIDTH / 2 : heroes.get(0).at.x();
                float y = heroes.isEmpty() ? Arena.HEIGHT / 2 : heroes.get(0).at.y();
                Hero newcomer = new Hero(seat, crowd, x + 12 * heroes.size(), y);
                newcomer.choices.owe(level - 1 + newcomer.progress.rank(Blessing.WISDOM), newcomer.kit, tick.random());
                heroes.add(newcomer);
            }
        }
    }

    @Nullable
    Hero inSeat(int seat) {
        for (int i = 0; i < heroes.size(); i++) {
            if (heroes.get(i).seat == seat) return heroes.get(i);
        }
        return null;
    }

    /** Returns the nearest hero who is not down. */
    @Nullable
    Hero nearest(float x, float y) {
        Hero nearest = null;
        for (int i = 0; i < heroes.size(); i++) {
            Hero hero = heroes.get(i);
            if (!hero.isDown() && (nearest == null || hero.distanceTo(x, y) < nearest.distanceTo(x, y))) nearest = hero;
        }
        return nearest;
    }

    boolean isBeaten() {
        return !heroes.isEmpty() && nearest(0, 0) == null;
    }

    /** Returns whether anyone is on their feet and not reading cards. Otherwise the night stands still. */
    boolean isPlaying() {
        for (int i = 0; i < heroes.size(); i++) {
            Hero hero = heroes.get(i);
            if (!hero.choices.isOpen() && (!hero.isDown() || isBeaten())) return true;
        }
        return false;
    }

    /** Returns whether anyone has nothing to choose, and so would be kept waiting. */
    boolean isAnyoneDone() {
        for (int i = 0; i < heroes.size(); i++) {
            if (!heroes.get(i).choices.isOpen()) return true;
        }
        return false;
    }

    /** Returns what multiplies the foes' health, so that more players meet a harder night. */
    float strength() {
        return 1 + 0.7f * Math.max(0, heroes.size() - 1);
    }

    float xpToNextLevel() {
        return 9 + 3 * level + 0.65f * level * level + 0.0003f * level * level * level * level;
    }

    void gain(int points, Tick tick) {
        xp += points;
        while (xp >= xpToNextLevel()) {
            xp -= xpToNextLevel();
            level++;
            reward(tick);
        }
    }

    /** Gives everyone a card. */
    void reward(Tick tick) {
        tick.play(Sounds.LEVEL);
        for (int i = 0; i < heroes.size(); i++) {
            Hero hero = heroes.get(i);
            hero.choices.owe(1, hero.kit, tick.random());
            tick.play(Art.GLORY).at(hero.at.x(), hero.at.y());
        }
    }

    void helpTheFallen(Foes foes, Tick tick) {
        for (int i = 0; i < heroes.size(); i++) {
            Hero fallen = heroes.get(i);
            if (!fallen.isDown()) continue;
            Hero friend = nearest(fallen.at.x(), fallen.at.y());
            boolean isHelped = friend != null && friend.at.distanceTo(fallen.at) < Hero.REVIVE_RANGE;
            if (isHelped && ++fallen.reviving >= Hero.REVIVE_TICKS) fallen.rise(foes, tick);
        }
    }
}
