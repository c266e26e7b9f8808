package dev.tickwork.match.internal;

import static dev.tickwork.match.MatchOptions.DISCOVER;
import static dev.tickwork.match.MatchOptions.HOST;
import static dev.tickwork.match.MatchOptions.HUB;
import static dev.tickwork.match.MatchOptions.JOIN;
import static dev.tickwork.match.MatchOptions.SERVE;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.RunSetup;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchOptions;
import java.util.List;

/** Makes a match of each run whose options ask for one. Offering them on the command line is left to a transport. */
public final class MatchExtension implements Extension {
    private static final List<Option<?>> MODES = List.of(SERVE, HOST, JOIN, DISCOVER, HUB);
    private static final List<Option<?>> OF_ANY_MODE = List.of(
            MatchOptions.ANNOUNCE,
            MatchOptions.NAME,
            MatchOptions.SPECTATE,
            MatchOptions.BIND,
            MatchOptions.PASSWORD,
            MatchOptions.INPUT_DELAY,
            MatchOptions.MAX_PREDICTION,
            MatchOptions.LAG,
            MatchOptions.JITTER);
    private static final List<Option<?>> OF_PLAYERS = List.of(
            MatchOptions.SPECTATE,
            MatchOptions.INPUT_DELAY,
            MatchOptions.MAX_PREDICTION,
            MatchOptions.LOCAL_PLAYERS,
            MatchOptions.UNREADY);
    private static final List<Option<?>> OF_HUBS =
            List.of(MatchOptions.ROOM, MatchOptions.QUICK_MATCH, MatchOptions.LISTED);

    public MatchExtension() {}

    @Override
    public int order() {
        return -30;
    }

    @Override
    public void open(Wiring wiring) {
        if (wiring.options().has(SERVE)) {
            wiring.get(RunSetup.class).goHeadless();
        }
    }

    @Override
    public void openRun(Wiring wiring) {
        Options options = wiring.options();
        List<String> modes =
                MODES.stream().filter(options::has).map(Option::name).toList();
        if (modes.size() > 1) {
            throw new TickworkException(String.join(" and ", modes) + " cannot be used together");
        }
        OF_ANY_MODE.forEach(option -> options.require(option, MODES));
        options.require(MatchOptions.ANNOUNCE, List.of(SERVE, HOST));
        OF_PLAYERS.forEach(option -> options.require(option, List.of(HOST, JOIN, DISCOVER, HUB)));
        OF_HUBS.forEach(option -> options.require(option, List.of(HUB)));
        if (!modes.isEmpty()) {
            wiring.add(new MatchRun(wiring));
        }
    }
}
