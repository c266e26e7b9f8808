package dev.tickwork.lobby.internal;

import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.lobby.Lobby;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import java.util.List;
import java.util.stream.Stream;

/** Gives each match its "Connecting" screen and its lobby, however it was started. */
public final class LobbyExtension implements Extension {
    public LobbyExtension() {}

    /** Just after the match, whose status is then there to find, and under the pause menu. */
    @Override
    public int order() {
        return -29;
    }

    @Override
    public void open(Wiring wiring) {
        wiring.add(new ConnectingScreen(wiring.get(Run.class)));
    }

    @Override
    public void openRun(Wiring wiring) {
        Options options = wiring.options();
        wiring.get(ConnectingScreen.class).awaitRun(isMatch(options) ? wiring.all(Preparation.class) : List.of());
        if (!isMatch(options)) return;
        wiring.add(new RunListener() {
            @Override
            public void started(Simulation simulation) {
                MatchStatus match = wiring.get(MatchStatus.class);
                Lobby own = simulation.definition().feature(Lobby.class);
                wiring.add(new MatchOverlay(match, wiring.get(Run.class), new LobbyScreen(wiring), own));
            }
        });
    }

    static boolean isMatch(Options options) {
        return Stream.of(
                        MatchOptions.SERVE,
                        MatchOptions.HOST,
                        MatchOptions.JOIN,
                        MatchOptions.DISCOVER,
                        MatchOptions.HUB)
                .anyMatch(options::has);
    }
}
