package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Cue;
import dev.tickwork.core.Game;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Soundscape;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Assets;

/**
 * Plays the lines of {@code task.txt}, and prints each tick's number before it. A line is {@code TICK music FILE [FADE]},
 * {@code TICK stop FILE},
 * {@code TICK pan FILE STRENGTH PITCH PAN} or {@code TICK at FILE STRENGTH PITCH X}. A lasting sound is
 * {@code loop FILE FROM TO PITCH PAN} or {@code once FILE FROM TO START}.
 */
public final class SoundProbe implements Game {
    static final int WIDTH = 64;

    private final String[] script = Assets.current().readText("task.txt").split("\n", -1);
    private final boolean printing;
    private int ticks;

    private SoundProbe(boolean printing) {
        this.printing = printing;
    }

    static Tickwork game(boolean printing) {
        return Tickwork.game("Sound", () -> new SoundProbe(printing)).size(WIDTH, 36);
    }

    public static void main(String[] args) {
        game(true).run(args);
    }

    @Override
    public void step(Tick tick) {
        if (printing) System.out.println("tick " + ticks);
        for (String line : script) {
            if (!line.startsWith(ticks + " ")) continue;
            String[] words = line.split(" ", -1);
            if (words[1].equals("stop")) {
                tick.stop(Sound.of(words[2]));
            } else if (words[1].equals("music") && words.length > 3) {
                tick.music(Music.of(words[2]), Float.parseFloat(words[3]));
            } else if (words[1].equals("music")) {
                tick.music(words[2].equals("none") ? null : Music.of(words[2]));
            } else {
                Cue cue = tick.play(Sound.of(words[2]))
                        .strength(Float.parseFloat(words[3]))
                        .pitch(Float.parseFloat(words[4]));
                if (words[1].equals("pan")) cue.pan(Float.parseFloat(words[5]));
                else cue.at(Float.parseFloat(words[5]), 18);
            }
        }
        ticks++;
    }

    @Override
    public void sounds(Soundscape sounds) {
        for (String line : script) {
            if (!line.startsWith("loop ") && !line.startsWith("once ")) continue;
            String[] words = line.split(" ", -1);
            if (ticks <= Integer.parseInt(words[2]) || ticks > Integer.parseInt(words[3])) continue;
            Sound sound = Sound.of(words[1]);
            if (words[0].equals("once")) sounds.once(sound, Integer.parseInt(words[4]));
            else sounds.loop(sound).pitch(Float.parseFloat(words[4])).pan(Float.parseFloat(words[5]));
        }
    }

    @Override
    public void draw(Canvas canvas) {}
}
