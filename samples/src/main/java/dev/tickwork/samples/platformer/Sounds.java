package dev.tickwork.samples.platformer;

import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import java.util.List;

/** The effects and tunes, which {@code samples/art/sound/platformer.py} synthesises. */
final class Sounds {
    static final Sound JUMP = Sound.of("platformer/jump.wav");
    static final Sound LAND = Sound.of("platformer/land.wav");
    static final Sound SPRING = Sound.of("platformer/spring.wav");
    static final Sound SHOOT = Sound.of("platformer/shoot.wav");
    static final Sound HIT = Sound.of("platformer/hit.wav");
    static final Sound POP = Sound.of("platformer/pop.wav");
    static final Sound HURT = Sound.of("platformer/hurt.wav");
    static final Sound LOSE = Sound.of("platformer/lose.wav");
    static final Sound SPAWN = Sound.of("platformer/spawn.wav");
    static final Sound COIN = Sound.of("platformer/coin.wav");
    static final Sound PRIZE = Sound.of("platformer/prize.wav");
    static final Sound CHECKPOINT = Sound.of("platformer/checkpoint.wav");
    static final Sound SLAM = Sound.of("platformer/slam.wav");
    static final Sound CLEAR = Sound.of("platformer/clear.wav");
    static final Sound OVER = Sound.of("platformer/over.wav");
    static final Sound WON = Sound.of("platformer/won.wav");
    static final Sound[] EFFECTS = {
        JUMP, LAND, SPRING, SHOOT, HIT, POP, HURT, LOSE, SPAWN, COIN, PRIZE, CHECKPOINT, SLAM, CLEAR, OVER, WON
    };

    static final Music MEADOW = Music.of("platformer/meadow.ogg");
    static final List<Music> TUNES =
            List.of(MEADOW, Music.of("platformer/cavern.ogg"), Music.of("platformer/works.ogg"));

    private Sounds() {}
}
