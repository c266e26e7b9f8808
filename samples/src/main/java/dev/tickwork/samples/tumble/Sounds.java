package dev.tickwork.samples.tumble;

import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;

/** The effects and tunes, which {@code samples/art/sound/tumble.py} synthesises. */
final class Sounds {
    static final Sound KNOCK = Sound.of("tumble/knock.wav");
    static final Sound THUD = Sound.of("tumble/thud.wav");
    static final Sound CLINK = Sound.of("tumble/clink.wav");
    static final Sound CLANK = Sound.of("tumble/clank.wav");
    static final Sound SPLINTER = Sound.of("tumble/splinter.wav");
    static final Sound CRUMBLE = Sound.of("tumble/crumble.wav");
    static final Sound SHATTER = Sound.of("tumble/shatter.wav");
    static final Sound SNAP = Sound.of("tumble/snap.wav");
    static final Sound BOOM = Sound.of("tumble/boom.wav");
    static final Sound RATCHET = Sound.of("tumble/ratchet.wav");
    static final Sound THROW = Sound.of("tumble/throw.wav");
    static final Sound OUCH = Sound.of("tumble/ouch.wav");
    static final Sound RUMBLE = Sound.of("tumble/rumble.wav");
    static final Sound START = Sound.of("tumble/start.wav");
    static final Sound CLEAR = Sound.of("tumble/clear.wav");
    static final Sound OVER = Sound.of("tumble/over.wav");
    static final Sound WON = Sound.of("tumble/won.wav");
    static final Sound[] EFFECTS = {
        KNOCK, THUD, CLINK, CLANK, SPLINTER, CRUMBLE, SHATTER, SNAP, BOOM, RATCHET, THROW, OUCH, RUMBLE, START, CLEAR,
        OVER, WON
    };

    static final Music MENU = Music.of("tumble/menu.ogg");
    static final Music JIG = Music.of("tumble/jig.ogg");
    static final Music MARCH = Music.of("tumble/march.ogg");

    private Sounds() {}
}
