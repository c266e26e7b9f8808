package dev.tickwork.samples.adventure;

import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;

/** The effects, which {@code samples/art/sound/adventure.py} synthesises. Each map names its own music. */
final class Sounds {
    static final Sound BLIP = effect("blip");
    static final Sound SWING = effect("swing");
    static final Sound CUT = effect("cut");
    static final Sound HIT = effect("hit");
    static final Sound POP = effect("pop");
    static final Sound HOP = effect("hop");
    static final Sound FLAP = effect("flap");
    static final Sound HURT = effect("hurt");
    static final Sound HEART = effect("heart");
    static final Sound FOUND = effect("found");
    static final Sound CHIME = effect("chime");
    static final Sound WRONG = effect("wrong");
    static final Sound GATE = effect("gate");
    static final Sound GOAL = effect("goal");
    static final Sound OVER = effect("over");
    static final Sound[] EFFECTS = {
        BLIP, SWING, CUT, HIT, POP, HOP, FLAP, HURT, HEART, FOUND, CHIME, WRONG, GATE, GOAL, OVER
    };

    static final Music NIGHT = Music.of("adventure/sound/night.ogg");

    private Sounds() {}

    private static Sound effect(String name) {
        return Sound.of("adventure/sound/" + name + ".wav");
    }
}
