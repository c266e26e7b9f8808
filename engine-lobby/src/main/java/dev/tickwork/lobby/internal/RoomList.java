package dev.tickwork.lobby.internal;

import dev.tickwork.core.Ending;
import dev.tickwork.core.TickworkException;
import dev.tickwork.match.FrontDesk;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.LocalNetwork;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.RoomSearch;
import dev.tickwork.ui.Ui;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The rooms that a hub lists and those on the local network. It searches only while it shows. */
final class RoomList {
    private static final int HEIGHT = 88;
    private static final float LISTEN_SECONDS = 0.25f;

    private final @Nullable FrontDesk desk;
    private final @Nullable LocalNetwork nearby;
    private final HubChoice hub;
    private @Nullable RoomSearch search;
    private String searched = "";
    private List<ListedRoom> heard = List.of();
    private boolean isDeaf;
    private float untilListening;
    private boolean wasShown;

    RoomList(@Nullable FrontDesk desk, @Nullable LocalNetwork nearby, HubChoice hub) {
        this.desk = desk;
        this.nearby = nearby;
        this.hub = hub;
    }

    void frame(float seconds) {
        untilListening -= seconds;
        if (!wasShown) stop();
        wasShown = false;
    }

    void stop() {
        forgetSearch();
        if (nearby != null) nearby.stopListening();
        heard = List.of();
        isDeaf = false;
    }

    private void forgetSearch() {
        if (search != null) search.cancel();
        search = null;
    }

    /** Adds the list, and returns the room that the player has just picked. */
    @Nullable
    ListedRoom show(Ui ui) {
        wasShown = true;
        ui.height(HEIGHT).list();
        ListedRoom atHub = desk == null ? null : showHub(ui, desk);
        ListedRoom near = nearby == null ? null : showNearby(ui, nearby);
        ui.end();
        if (search != null && ui.button("tickwork.online.refresh")) forgetSearch();
        return atHub != null ? atHub : near;
    }

    private @Nullable ListedRoom showHub(Ui ui, FrontDesk open) {
        if (hub.address().isEmpty()) return null;
        if (!searched.equals(hub.address())) forgetSearch();
        searched = hub.address();
        if (search == null) search = open.browse(searched);
        ui.color(Look.theme(ui).accent())
                .label(ui.format("tickwork.online.atHub").with("hub", hub.name()));
        if (!search.isDone()) {
            Look.note(ui, "tickwork.online.searching");
            return null;
        }
        MatchException failure = search.failure();
        if (failure == null) return showRooms(ui, search.rooms());
        Ending ending = new Ending(Ending.Reason.NOT_STARTED, String.valueOf(failure.getMessage()), failure);
        ui.anchor(0.5f, 0)
                .color(Look.WARNING)
                .text(Reasons.explain(ending, ui.view().texts()));
        return null;
    }

    private @Nullable ListedRoom showNearby(Ui ui, LocalNetwork network) {
        if (untilListening <= 0 && !isDeaf) {
            untilListening = LISTEN_SECONDS;
            try {
                heard = network.rooms();
            } catch (TickworkException e) {
                LoggerFactory.getLogger(RoomList.class).warn("{}", e.getMessage());
                isDeaf = true;
            }
        }
        ui.color(Look.theme(ui).accent()).label("tickwork.online.nearby");
        if (!isDeaf) return showRooms(ui, heard);
        ui.anchor(0.5f, 0).color(Look.WARNING).label("tickwork.online.deaf");
        return null;
    }

    private static @Nullable ListedRoom showRooms(Ui ui, List<ListedRoom> rooms) {
        if (rooms.isEmpty()) Look.note(ui, "tickwork.online.noRooms");
        ListedRoom picked = null;
        for (int i = 0; i < rooms.size(); i++) {
            ListedRoom room = rooms.get(i);
            String state = room.needsPassword()
                    ? "tickwork.online.locked"
                    : room.hasStarted() ? "tickwork.online.playing" : "tickwork.online.waiting";
            ui.id(room.code().hashCode())
                    .detail(ui.format(state).with("count", room.players()).with("seats", room.seats()));
            if (ui.verbatim().button(room.opener().isEmpty() ? room.code() : room.opener())) picked = room;
        }
        return picked;
    }
}
