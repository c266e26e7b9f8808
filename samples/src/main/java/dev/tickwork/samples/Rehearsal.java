package dev.tickwork.samples;

import dev.tickwork.core.Tickwork;
import java.nio.file.Path;

/** Starts every sample offscreen, so that {@code ./play} can note which classes to archive: {@code Rehearsal FOLDER}. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        Path folder = Path.of(args[0]);
        System.setProperty("tickwork.data", folder.toString());
        for (Tickwork game : Games.all()) {
            game.execute(
                    "--headless",
                    "--ticks=2",
                    "--stats",
                    "--record=" + folder.resolve("run.replay"),
                    "--screenshot=" + folder.resolve("run.png"),
                    "--audio-out=" + folder.resolve("run.wav"));
        }
    }
}
