package dev.tickwork.online.internal.game;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.online.OnlineOptions;
import dev.tickwork.online.internal.StationOptions;
import java.util.ArrayList;
import java.util.List;

/** Brings the options for playing at a hub and for serving online. A run that uses none of them loads no Netty. */
public final class OnlineExtension implements Extension {
    private static final List<Option<?>> OF_PLAYERS = List.of(
            MatchOptions.HUB,
            MatchOptions.ROOM,
            MatchOptions.QUICK_MATCH,
            MatchOptions.LISTED,
            MatchOptions.SERVE,
            MatchOptions.HOST,
            MatchOptions.JOIN,
            MatchOptions.NAME,
            MatchOptions.SPECTATE,
            MatchOptions.LOCAL_PLAYERS,
            MatchOptions.BIND,
            MatchOptions.PASSWORD_FILE,
            MatchOptions.INPUT_DELAY,
            MatchOptions.MAX_PREDICTION,
            MatchOptions.LAG,
            MatchOptions.JITTER,
            OnlineOptions.ONLINE);

    public OnlineExtension() {}

    /** After ZeroMQ, which takes any match that it is asked to carry, so that this network is asked first. */
    @Override
    public int order() {
        return -29;
    }

    @Override
    public List<Option<?>> options() {
        List<Option<?>> all = new ArrayList<>(OF_PLAYERS);
        all.addAll(StationOptions.ALL);
        return all;
    }

    @Override
    public void open(Wiring wiring) {
        OnlineNetwork network = new OnlineNetwork(wiring);
        wiring.add(network);
        wiring.add(network.desk());
        wiring.add(network.dialler());
    }

    @Override
    public void openRun(Wiring wiring) {
        Options options = wiring.options();
        options.require(OnlineOptions.ONLINE, List.of(MatchOptions.SERVE, MatchOptions.HOST, MatchOptions.JOIN));
        for (Option<?> option : StationOptions.ALL) {
            options.require(option, List.of(OnlineOptions.ONLINE));
            options.require(option, List.of(MatchOptions.SERVE, MatchOptions.HOST));
        }
        if (options.has(OnlineOptions.ONLINE) && options.has(MatchOptions.ANNOUNCE)) {
            throw new TickworkException("--online and --announce cannot be used together");
        }
        String agonesPort = System.getenv(Agones.PORT_VARIABLE);
        if (agonesPort != null && options.has(MatchOptions.SERVE)) {
            wiring.add(new Agones(agonesPort, wiring));
        }
    }
}
