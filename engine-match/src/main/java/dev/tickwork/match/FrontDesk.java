package dev.tickwork.match;

import static dev.tickwork.match.MatchOptions.HUB;
import static dev.tickwork.match.MatchOptions.JOIN;
import static dev.tickwork.match.MatchOptions.LISTED;
import static dev.tickwork.match.MatchOptions.QUICK_MATCH;
import static dev.tickwork.match.MatchOptions.ROOM;

import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.match.internal.desk.DeskTransport;
import dev.tickwork.match.internal.desk.Visit;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.Browse;
import dev.tickwork.match.spi.DeskMessage.GameId;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.DeskMessage.Open;
import dev.tickwork.match.spi.DeskMessage.QuickMatch;
import dev.tickwork.match.spi.Dialler;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import org.jspecify.annotations.Nullable;

/**
 * A game's way to hubs. {@code view.find(FrontDesk.class)} gives it, or null if no module can reach one. To open or join
 * a room, start a run with {@link MatchOptions#hub}.
 */
public final class FrontDesk {
    private final Dialler dialler;
    private final GameId game;

    /** A platform's extension makes one, and adds it to the window's wiring. */
    public FrontDesk(Dialler dialler, Definition game) {
        this.dialler = dialler;
        this.game = new GameId(game.name(), game.version(), game.seats());
    }

    /** Begins to ask a hub for its listed rooms of this game and version. A bad address is the search's failure. */
    public RoomSearch browse(String hubAddress) {
        try {
            return new RoomSearch(new Visit(dialler, HubAddress.parse(hubAddress), new Browse(game), Lag.NONE));
        } catch (MatchException e) {
            return new RoomSearch(e);
        }
    }

    /**
     * Returns a transport to the hub or the online server that a run's options name, or null if they name neither. It is
     * for a platform's {@link dev.tickwork.match.spi.Network}. A room that it opens prints {@code room=CODE}.
     */
    public @Nullable Transport open(Options options) {
        String hub = options.get(HUB);
        String address = hub != null ? hub : options.get(JOIN);
        if (address == null) {
            return null;
        }
        DeskMessage request = hub != null ? request(options) : new Join("", password(options), 0);
        return new DeskTransport(
                dialler, HubAddress.parse(address), request, code -> System.out.println("room=" + code));
    }

    private DeskMessage request(Options options) {
        String code = options.get(ROOM);
        String name = options.get(MatchOptions.NAME, "").strip();
        String password = password(options);
        if (code != null) {
            if (options.has(QUICK_MATCH) || options.has(LISTED)) {
                throw new TickworkException("--room cannot be used with --quick-match or --listed");
            }
            return new Join(RoomCodes.tidy(code), password, 0);
        }
        if (!options.has(QUICK_MATCH)) {
            return new Open(game, name, password, options.has(LISTED));
        }
        if (!password.isEmpty()) {
            throw new TickworkException("A quick match cannot have a password");
        }
        long seats = options.has(MatchOptions.SPECTATE) ? 0 : options.get(MatchOptions.LOCAL_PLAYERS, 1L);
        return new QuickMatch(game, name, (int) seats);
    }

    private static String password(Options options) {
        MatchOptions.Password password = options.get(MatchOptions.PASSWORD);
        String text = password == null ? "" : password.text();
        if (text.length() > DeskMessage.MAX_PASSWORD_CHARS) {
            throw new TickworkException(
                    "A password for online play has at most " + DeskMessage.MAX_PASSWORD_CHARS + " characters");
        }
        return text;
    }
}
