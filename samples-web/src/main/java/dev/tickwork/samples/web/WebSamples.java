package dev.tickwork.samples.web;

import dev.tickwork.web.build.WebGame;
import java.util.List;
import java.util.Optional;

/** The samples that can be built for browsers. */
public final class WebSamples {
    public static final List<WebGame> ALL = List.of(
            sample("breakout", "Breakout", "breakout.Breakout", "breakout"),
            sample("platformer", "Platformer", "platformer.WindUp", "platformer"),
            sample("maze", "Maze", "maze.Maze", "maze"),
            sample("adventure", "Adventure", "adventure.Adventure", "adventure"),
            sample("horde", "Last Lantern", "horde.Horde", "horde"),
            sample("tumble", "Tumble", "tumble.Tumble", "tumble"),
            sample("catch", "Catch", "catching.Catch", "catch"),
            sample("tutorial", "Swarm", "tutorial.Swarm", "swarm"));

    private WebSamples() {}

    private static WebGame sample(String name, String title, String mainClass, String assets) {
        return new WebGame(name, title, "dev.tickwork.samples." + mainClass, List.of(assets));
    }

    public static Optional<WebGame> named(String name) {
        return ALL.stream().filter(game -> game.name().equals(name)).findFirst();
    }
}
