package dev.tickwork.samples.maze;

import dev.tickwork.core.Simulation;
import dev.tickwork.samples.maze.Maze.Action;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Starts games on maps that tests write. */
final class Burrow {
    private Burrow() {}

    /** Returns a game at its menu. A slash in the text ends a line. */
    static Simulation open(Path folder, String text) {
        try {
            Path file = Files.createTempFile(folder, "map", ".txt");
            Files.writeString(file, text.replace('/', '\n'));
            return Maze.game().simulate(1, Map.of("--map", file.toString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a game one tick into its level. */
    static Simulation enter(Path folder, String text) {
        Simulation game = open(folder, text);
        hold(game, 0, Action.BOMB, 1);
        game.step();
        return game;
    }

    static void hold(Simulation game, int seat, Action action, int ticks) {
        game.pilot(seat).hold(action);
        game.step(ticks);
        game.pilot(seat).release(action);
    }

    /** Lets the autopilot play, and returns the scene that it ends in. */
    static String autoplay(Simulation game, int mostTicks) {
        while (game.tick() < mostTicks && !(game.scene(Object.class) instanceof Ending)) game.autoplay(1);
        return game.sceneName();
    }
}
