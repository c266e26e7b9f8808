package dev.tickwork.web.internal.online;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.FrontDesk;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.spi.Network;
import dev.tickwork.match.spi.RoomLinks;
import dev.tickwork.match.spi.Transport;
import java.util.List;
import org.teavm.jso.JSBody;

/** Lets a page play at a hub or an online server. A build has it only if the game has {@code engine-match}. */
public final class OnlineExtension implements Extension {
    @Override
    public int order() {
        return -29;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(
                MatchOptions.HUB,
                MatchOptions.ROOM,
                MatchOptions.QUICK_MATCH,
                MatchOptions.LISTED,
                MatchOptions.JOIN,
                MatchOptions.NAME,
                MatchOptions.SPECTATE,
                MatchOptions.LOCAL_PLAYERS,
                MatchOptions.INPUT_DELAY,
                MatchOptions.LAG,
                MatchOptions.JITTER);
    }

    @Override
    public void open(Wiring wiring) {
        FrontDesk desk = new FrontDesk(new PageDialler(), wiring.get(Definition.class));
        wiring.add(desk);
        wiring.add((Network) options -> open(desk, options));
        wiring.add((RoomLinks) (hub, code) -> linkTo(hub, code));
    }

    private static Transport open(FrontDesk desk, Options options) {
        Transport transport = desk.open(options);
        if (transport == null) {
            throw new MatchException(
                    MatchException.Reason.BAD_ADDRESS,
                    "A browser cannot host a match or search the local network. Play at a hub.");
        }
        return transport;
    }

    @JSBody(
            params = {"hub", "room"},
            script = "return tickwork.invitations.linkTo(hub, room);")
    private static native String linkTo(String hub, String room);
}
