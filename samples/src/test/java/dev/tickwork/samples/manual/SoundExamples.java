package dev.tickwork.samples.manual;

import dev.tickwork.core.Game;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;

/** The examples in docs/sound.md, which are compiled and not run. */
abstract class SoundExamples implements Game {
    static final Sound BRICK = Sound.of("breakout/brick.wav");
    static final Music THEME = Music.of("breakout/play.ogg");

    @Override
    public void enter(Tick tick) {
        tick.music(THEME); // null for silence
    }

    void onBrickHit(Tick tick, float x, float y) {
        tick.play(BRICK).pitch(1.5f).at(x, y);
    }
}
