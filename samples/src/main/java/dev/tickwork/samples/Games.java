package dev.tickwork.samples;

import dev.tickwork.core.Tickwork;
import dev.tickwork.samples.adventure.Adventure;
import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.samples.horde.Horde;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.samples.platformer.WindUp;
import dev.tickwork.samples.tumble.Tumble;
import java.util.List;
import java.util.Optional;

/** The samples that tools and tests know: each gets its replays verified and the determinism check. */
public final class Games {
    private Games() {}

    public static List<Tickwork> all() {
        return List.of(Breakout.game(), WindUp.game(), Maze.game(), Adventure.game(), Horde.game(), Tumble.game());
    }

    /** Returns the sample that calls itself this, as a replay's header does. */
    public static Optional<Tickwork> named(String name) {
        return all().stream().filter(game -> game.name().equals(name)).findFirst();
    }
}
