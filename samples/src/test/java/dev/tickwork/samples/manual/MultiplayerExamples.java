package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tick;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.spi.Network;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.net.Discovery;
import dev.tickwork.net.Match;
import dev.tickwork.net.Rooms;
import dev.tickwork.samples.maze.Maze;

/** The examples in docs/multiplayer.md, which are compiled and not run. */
abstract class MultiplayerExamples {
    enum Action {
        HOST,
        JOIN
    }

    void step(Tick tick) {
        if (tick.seat(0).pressed(Action.HOST)) {
            tick.startRun(MatchOptions.host(7777).players(2).name("Ann").build());
        } else if (tick.seat(0).pressed(Action.JOIN)) {
            tick.startRun(MatchOptions.join("localhost", 7777).name("Bob").build());
        }
    }

    void draw(Canvas canvas) {
        Match match = canvas.view().find(Match.class);
        Ending last = canvas.view().lastEnding();
        if (match != null) {
            canvas.text("Ping ", 20, 20).append(match.pingMillis());
        } else if (last != null) {
            canvas.text(last.message(), 20, 20);
        }
    }

    abstract Transport openRoom();

    abstract Transport connectTo(String address);

    final class MyNetwork implements Extension, Network {
        @Override
        public void open(Wiring wiring) {
            wiring.add(this);
        }

        @Override
        public Transport open(Options options) {
            String address = options.get(MatchOptions.JOIN);
            return address == null ? openRoom() : connectTo(address);
        }
    }

    void discover() throws InterruptedException {
        try (Discovery discovery = Discovery.listen("0.0.0.0", Discovery.DEFAULT_PORT)) {
            Thread.sleep(1000);
            discovery.rooms().forEach(room -> System.out.println(room.game() + " at " + room.address()));
        }
    }

    void serve() {
        try (Rooms rooms = new Rooms()) {
            Match first =
                    rooms.open(Maze.game(), MatchOptions.serve(7777).players(4).build());
            Match second = rooms.open(Maze.game(), 0, "--players", "2", "--record", "duel.replay");
            System.out.println(first.port() + " and " + second.port());
            rooms.run(); // until all have ended, or another thread calls rooms.stop()
        }
    }
}
