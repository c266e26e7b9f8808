package dev.tickwork.samples;

import dev.tickwork.online.Hub;
import dev.tickwork.samples.adventure.Adventure;
import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.samples.catching.Catch;
import dev.tickwork.samples.horde.Horde;
import dev.tickwork.samples.inspect.Inspect;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.samples.platformer.WindUp;
import dev.tickwork.samples.stress.Stress;
import dev.tickwork.samples.tumble.Tumble;
import dev.tickwork.samples.tutorial.Swarm;
import dev.tickwork.ui.TranslationCheck;
import java.util.Arrays;

/** What {@code ./play} runs: it picks a sample by name and hands it the other arguments. */
public final class Play {
    private static final String NAMES = "breakout, platformer, maze, adventure, horde, tumble, catch, tutorial, stress";

    private Play() {}

    public static void main(String[] args) {
        boolean named = args.length > 0 && !args[0].startsWith("-");
        String[] options = named ? Arrays.copyOfRange(args, 1, args.length) : args;
        switch (named ? args[0] : "breakout") {
            case "breakout" -> Breakout.main(options);
            case "platformer" -> WindUp.main(options);
            case "maze" -> Maze.main(options);
            case "adventure" -> Adventure.main(options);
            case "horde" -> Horde.main(options);
            case "tumble" -> Tumble.main(options);
            case "catch" -> Catch.main(options);
            case "stress" -> Stress.main(options);
            case "tutorial" -> Swarm.main(options);
            case "hub" -> Hub.main(options);
            case "check-languages" ->
                TranslationCheck.main(options.length == 0 ? new String[] {Adventure.class.getName()} : options);
            case "inspect" -> Inspect.main(options);
            default -> {
                System.err.println("There is no sample called " + args[0] + ". Choose from: " + NAMES + ".");
                System.exit(2);
            }
        }
    }
}
