package dev.tickwork.samples.breakout;

import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;

/** The effects and tunes, which {@code samples/art/sound/breakout.py} synthesises. */
final class Sounds {
    static final Sound PADDLE = Sound.of("breakout/paddle.wav");
    static final Sound WALL = Sound.of("breakout/wall.wav");
    static final Sound BRICK = Sound.of("breakout/brick.wav");
    static final Sound CRACK = Sound.of("breakout/crack.wav");
    static final Sound METAL = Sound.of("breakout/metal.wav");
    static final Sound BOOM = Sound.of("breakout/boom.wav");
    static final Sound LAUNCH = Sound.of("breakout/launch.wav");
    static final Sound POWER = Sound.of("breakout/power.wav");
    static final Sound LASER = Sound.of("breakout/laser.wav");
    static final Sound LOSE = Sound.of("breakout/lose.wav");
    static final Sound CLEAR = Sound.of("breakout/clear.wav");
    static final Sound START = Sound.of("breakout/start.wav");
    static final Sound OVER = Sound.of("breakout/over.wav");
    static final Sound WON = Sound.of("breakout/won.wav");
    static final Sound[] EFFECTS = {
        PADDLE, WALL, BRICK, CRACK, METAL, BOOM, LAUNCH, POWER, LASER, LOSE, CLEAR, START, OVER, WON
    };

    static final Music MENU = Music.of("breakout/menu.ogg");
    static final Music PLAY = Music.of("breakout/play.ogg");

    private Sounds() {}
}
