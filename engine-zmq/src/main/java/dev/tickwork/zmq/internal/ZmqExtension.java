package dev.tickwork.zmq.internal;

import static dev.tickwork.match.MatchOptions.ANNOUNCE;
import static dev.tickwork.match.MatchOptions.DISCOVER;
import static dev.tickwork.match.MatchOptions.HOST;
import static dev.tickwork.match.MatchOptions.JOIN;
import static dev.tickwork.match.MatchOptions.SERVE;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.zmq.RoomFinder;
import dev.tickwork.zmq.ZmqOptions;
import java.util.List;

/** Brings the options for networked play, and ZeroMQ to carry it. A run that uses none of them loads no JeroMQ. */
public final class ZmqExtension implements Extension {
    public ZmqExtension() {}

    /** Just before the match, so that the network closes after the last transport has. */
    @Override
    public int order() {
        return -31;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(
                SERVE,
                HOST,
                JOIN,
                DISCOVER,
                ANNOUNCE,
                MatchOptions.NAME,
                MatchOptions.SPECTATE,
                MatchOptions.LOCAL_PLAYERS,
                MatchOptions.BIND,
                MatchOptions.PASSWORD_FILE,
                MatchOptions.INPUT_DELAY,
                MatchOptions.MAX_PREDICTION,
                MatchOptions.LAG,
                MatchOptions.JITTER,
                ZmqOptions.FEED_PORT,
                ZmqOptions.PEER_PORT,
                ZmqOptions.DISCOVERY_PORT);
    }

    @Override
    public void open(Wiring wiring) {
        wiring.add(new ZmqNetwork(wiring.get(Definition.class), Addresses::resolve));
        wiring.add(new Neighbourhood(
                wiring.get(Definition.class).name(), Neighbourhood.EVERY_NETWORK, RoomFinder.DEFAULT_PORT));
    }

    @Override
    public void openRun(Wiring wiring) {
        Options options = wiring.options();
        options.require(MatchOptions.PASSWORD_FILE, List.of(SERVE, HOST, JOIN, DISCOVER, MatchOptions.HUB));
        for (Option<?> option : List.of(ZmqOptions.FEED_PORT, ZmqOptions.PEER_PORT, ZmqOptions.DISCOVERY_PORT)) {
            options.require(option, List.of(SERVE, HOST, JOIN, DISCOVER));
        }
        options.require(ZmqOptions.FEED_PORT, List.of(SERVE, HOST));
        options.require(ZmqOptions.PEER_PORT, List.of(JOIN, DISCOVER));
        options.require(ZmqOptions.DISCOVERY_PORT, List.of(ANNOUNCE, DISCOVER));
        if (options.has(MatchOptions.PASSWORD_FILE) && options.has(MatchOptions.PASSWORD)) {
            throw new TickworkException("A password and --password-file cannot be used together");
        }
        if (options.has(ANNOUNCE)) {
            ZmqNetwork network = wiring.get(ZmqNetwork.class);
            wiring.add((FrameListener) seconds -> network.announce(wiring.get(MatchStatus.class)));
        }
    }
}
