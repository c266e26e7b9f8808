package dev.tickwork.samples.platformer;

import dev.tickwork.assets.Tile;
import dev.tickwork.core.Tick;
import dev.tickwork.physics.Body;

/** What the tiles of the Items layer do to a hero who touches them. */
final class Items {
    private static final float SPRING_HEIGHT = 128; // px

    private Items() {}

    static void touch(Hero hero, Level level, Tick tick) {
        Body body = hero.body;
        // Prizes are taken by any corner, and a little beyond. Hazards need the middle of the feet.
        for (int corner = 0; corner < 4; corner++) {
            float x = corner % 2 == 0 ? body.x() : body.right();
            collect(hero, level, x, corner < 2 ? body.y() : body.bottom() - 1, tick);
        }
        Tile underfoot = level.course.itemAt(body.centerX(), body.bottom() - 1);
        boolean deep = underfoot != null && underfoot == level.course.itemAt(body.centerX(), body.bottom() - 9);
        if (underfoot == null || !deep) return;
        if (underfoot.is("Lava")) {
            tick.events().death(hero);
        } else if (underfoot.is("Spikes")) {
            hero.hurt(tick);
        } else if (underfoot.is("Spring") && body.velocityY() >= 0) {
            hero.bounce(SPRING_HEIGHT);
            tick.play(Sounds.SPRING).at(body.centerX(), body.bottom());
            tick.play(Art.DUST).at(body.centerX(), body.bottom());
        }
    }

    private static void collect(Hero hero, Level level, float x, float y, Tick tick) {
        Tile tile = level.course.itemAt(x, y);
        if (tile == null) return;
        Journey journey = level.journey;
        if (tile.is("Coin")) {
            tick.play(Sounds.COIN).at(x, y).pitch(1 + journey.coins % 5 * 0.06f);
            if (++journey.coins % Journey.COINS_PER_LIFE == 0) {
                journey.lives++;
                tick.play(Sounds.PRIZE);
            }
        } else if (tile.is("Gem")) {
            journey.gems++;
            level.gemsFound++;
            tick.play(Sounds.PRIZE).at(x, y);
        } else if (tile.is("Heart") && hero.hearts < Hero.HEARTS) {
            hero.hearts++;
            tick.play(Sounds.CHECKPOINT).at(x, y).pitch(1.5f);
        } else {
            return;
        }
        level.course.removeItemAt(x, y);
        tick.play(Art.SPARKLE).at(x, y).color(Art.GOLD).strength(tile.is("Coin") ? 1 : 2.5f);
    }
}
