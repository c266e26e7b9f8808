package dev.tickwork.samples.horde;

import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import org.jspecify.annotations.Nullable;

/** The effects and tunes, which {@code samples/art/sound/horde.py} synthesises. */
final class Sounds {
    static final Sound SHOT = Sound.of("horde/shot.wav");
    static final Sound WHIRL = Sound.of("horde/whirl.wav");
    static final Sound BELL = Sound.of("horde/bell.wav");
    static final Sound ZAP = Sound.of("horde/zap.wav");
    static final Sound BOOM = Sound.of("horde/boom.wav");
    static final Sound POP = Sound.of("horde/pop.wav");
    static final Sound GEM = Sound.of("horde/gem.wav");
    static final Sound LEVEL = Sound.of("horde/level.wav");
    static final Sound PICK = Sound.of("horde/pick.wav");
    static final Sound FUSE = Sound.of("horde/fuse.wav");
    static final Sound DASH = Sound.of("horde/dash.wav");
    static final Sound OUCH = Sound.of("horde/ouch.wav");
    static final Sound DOWN = Sound.of("horde/down.wav");
    static final Sound RISE = Sound.of("horde/rise.wav");
    static final Sound SPIT = Sound.of("horde/spit.wav");
    static final Sound HORN = Sound.of("horde/horn.wav");
    static final Sound ROAR = Sound.of("horde/roar.wav");
    static final Sound OVER = Sound.of("horde/over.wav");
    static final Sound WON = Sound.of("horde/won.wav");
    static final Sound[] EFFECTS = {
        SHOT, WHIRL, BELL, ZAP, BOOM, POP, GEM, LEVEL, PICK, FUSE, DASH, OUCH, DOWN, RISE, SPIT, HORN, ROAR, OVER, WON
    };

    /** Pitches up a minor pentatonic scale, which suits every tune. */
    static final float[] SCALE = {1, 1, 6 / 5f, 4 / 3f, 3 / 2f, 9 / 5f, 2, 12 / 5f};

    static final Music MENU = Music.of("horde/menu.ogg");
    static final Music NIGHT = Music.of("horde/night.ogg");
    static final Music FLOOD = Music.of("horde/flood.ogg");

    private Sounds() {}

    /** Returns the sound of firing, or null for a weapon that is quiet. */
    static @Nullable Sound of(Weapon.Pattern pattern) {
        return switch (pattern) {
            case BOLT -> SHOT;
            case ORBIT, BOOMERANG, SPIRAL -> WHIRL;
            case PULSE -> BELL;
            case CHAIN, THUNDER -> ZAP;
            case LOB, TRAIL, BEAM -> null;
        };
    }
}
