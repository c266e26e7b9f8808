package dev.tickwork.samples.tumble;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.math.Rng;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.samples.common.EndScreen;
import dev.tickwork.samples.tumble.Tumble.Action;
import java.util.List;
import java.util.stream.IntStream;

/** One level with two seats, in which a test throws as the first player would. */
final class Range {
    final Simulation game;
    final Level level;

    Range(Stage stage) {
        game = Tickwork.game(
                        "Range", () -> new Level(stage, new Catapult[] {new Catapult(0), new Catapult(1)}, new Rng(1)))
                .seats(2)
                .statePackages(EndScreen.class)
                .bind(Action.THROW, Key.SPACE)
                .simulate(1);
        level = game.scene(Level.class);
        game.pilot(0);
        game.step(30);
    }

    /** Holds the button for so many ticks, lets go, and returns what was thrown. */
    RigidBody throwAt(float x, float y, int ticks) {
        game.pilot(0).point(x, y).hold(Action.THROW);
        game.step(ticks);
        game.pilot(0).release(Action.THROW);
        game.step();
        return level.shots.get(level.thrown - 1).ball.body;
    }

    List<Part> parts(Kind kind) {
        return IntStream.range(0, level.site.world.bodyCount())
                .mapToObj(i -> level.site.world.body(i).owner())
                .filter(owner -> owner instanceof Part part && part.kind == kind)
                .map(Part.class::cast)
                .toList();
    }
}
