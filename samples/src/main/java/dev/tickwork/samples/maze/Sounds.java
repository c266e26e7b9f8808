package dev.tickwork.samples.maze;

import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import java.util.List;

/** The effects and tunes, which {@code samples/art/sound/maze.py} synthesises. */
final class Sounds {
    static final Sound COIN = Sound.of("maze/coin.wav");
    static final Sound FUSE = Sound.of("maze/fuse.wav");
    static final Sound BOOM = Sound.of("maze/boom.wav");
    static final Sound CRUMBLE = Sound.of("maze/crumble.wav");
    static final Sound SUN = Sound.of("maze/sun.wav");
    static final Sound GEAR = Sound.of("maze/gear.wav");
    static final Sound POP = Sound.of("maze/pop.wav");
    static final Sound OUCH = Sound.of("maze/ouch.wav");
    static final Sound LIFE = Sound.of("maze/life.wav");
    static final Sound CLEAR = Sound.of("maze/clear.wav");
    static final Sound START = Sound.of("maze/start.wav");
    static final Sound OVER = Sound.of("maze/over.wav");
    static final Sound WON = Sound.of("maze/won.wav");
    static final Sound[] EFFECTS = {COIN, FUSE, BOOM, CRUMBLE, SUN, GEAR, POP, OUCH, LIFE, CLEAR, START, OVER, WON};

    /** Pitches up and down a pentatonic scale, so that a run of coins plays a tune. */
    static final float[] SCALE = {1, 9 / 8f, 5 / 4f, 3 / 2f, 5 / 3f, 3 / 2f, 5 / 4f, 9 / 8f};

    static final Music MENU = Music.of("maze/menu.ogg");
    static final List<Music> TUNES =
            List.of(Music.of("maze/roots.ogg"), Music.of("maze/crystal.ogg"), Music.of("maze/magma.ogg"));

    private Sounds() {}
}
