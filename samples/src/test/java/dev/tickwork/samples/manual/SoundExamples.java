package dev.tickwork.samples.manual;

import dev.tickwork.core.Game;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Soundscape;
import dev.tickwork.core.Tick;
import java.util.ArrayList;
import java.util.List;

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

    static final Sound RAIN = Sound.of("rain.ogg");
    static final Sound ENGINE = Sound.of("engine.wav");
    static final Sound COUNTDOWN = Sound.of("countdown.ogg");

    record Car(int id, float x, float y, float speed) {}

    final List<Car> cars = new ArrayList<>();
    boolean raining;
    long raceStart;

    @Override
    public void sounds(Soundscape sounds) {
        if (raining) sounds.loop(RAIN).strength(0.4f);
        for (Car car : cars) {
            sounds.loop(ENGINE, car.id).at(car.x, car.y).pitch(1 + car.speed / 8);
        }
        sounds.once(COUNTDOWN, raceStart); // the tick.number() on which it began
    }

    void fade(Tick tick) {
        tick.music(THEME, 3); // cross-fades over three seconds
    }
}
