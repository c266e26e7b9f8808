package dev.tickwork.samples.manual;

import dev.tickwork.net.Discovery;
import dev.tickwork.net.Match;
import dev.tickwork.net.Rooms;
import dev.tickwork.samples.maze.Maze;

/** The examples in docs/multiplayer.md, which are compiled and not run. */
abstract class MultiplayerExamples {
    void discover() throws InterruptedException {
        try (Discovery discovery = Discovery.listen("0.0.0.0", Discovery.DEFAULT_PORT)) {
            Thread.sleep(1000);
            discovery.rooms().forEach(room -> System.out.println(room.game() + " at " + room.address()));
        }
    }

    void serve() {
        try (Rooms rooms = new Rooms()) {
            Match first = rooms.open(Maze.game(), 7777, "--players", "4");
            Match second = rooms.open(Maze.game(), 0, "--players", "2", "--record", "duel.replay");
            System.out.println(first.port() + " and " + second.port());
            rooms.run(); // until all have ended, or another thread calls rooms.stop()
        }
    }
}
