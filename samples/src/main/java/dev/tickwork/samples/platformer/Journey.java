package dev.tickwork.samples.platformer;

import dev.tickwork.assets.TileMap;
import java.util.List;

/** What the team carries from level to level. */
final class Journey {
    static final int FIRST_LIVES = 5;
    static final int COINS_PER_LIFE = 50;

    final List<TileMap> maps;
    int lives = FIRST_LIVES;
    int coins;
    int gems;
    int gemsOffered;
    int ticks;

    Journey(List<TileMap> maps) {
        this.maps = maps;
    }
}
