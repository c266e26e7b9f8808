package dev.tickwork.lobby.internal;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Options;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.lobby.internal.Form.Field;
import dev.tickwork.lobby.internal.Form.Wish;
import dev.tickwork.match.FrontDesk;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.LocalNetwork;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The rows of "Play online", its pages and its questions. It offers only what the window's transports can do. */
final class OnlineMenu {
    private static final List<String> PLACES = List.of("tickwork.online.internet", "tickwork.online.nearby");

    final RoomList rooms;
    private final Form form = new Form();
    private final View view;
    private final Run run;
    private final HubChoice hub;
    private final boolean reachesHubs;
    private final @Nullable LocalNetwork nearby;
    private final int seats;
    private final List<String> counts = new ArrayList<>();
    private @Nullable Question question;
    private @Nullable Wish attempt;

    /** The match that a link or the game started, if it is not one that the form can describe. */
    private @Nullable Options adopted;

    /** An invitation to the hub's room that the player opened, or was put in by a quick match. */
    private @Nullable String wayBack;

    private @Nullable String knownName;
    private String shownName = "";

    OnlineMenu(Wiring wiring, HubChoice hub) {
        this.hub = hub;
        view = wiring.get(View.class);
        run = wiring.get(Run.class);
        seats = wiring.get(Definition.class).seats();
        FrontDesk desk = wiring.find(FrontDesk.class);
        reachesHubs = desk != null;
        nearby = wiring.find(LocalNetwork.class);
        rooms = new RoomList(desk, nearby, hub);
        form.hostsNearby = nearby != null && (!reachesHubs || hub.address().isEmpty());
        for (int count = 1; count <= Math.min(seats, Form.MAX_LOCAL_PLAYERS); count++)
            counts.add(Integer.toString(count));
        if (!reachesHubs && !hub.address().isEmpty()) {
            LoggerFactory.getLogger(OnlineMenu.class)
                    .warn("No hub can be reached: add the dependency dev.tickwork:engine-online");
        }
    }

    void show(Ui ui, boolean interruptsPlay) {
        followName();
        if ((reachesHubs || nearby != null) && Look.page(ui, "tickwork.online.host")) {
            showHosting(ui);
            Look.endPage(ui);
        }
        if (Look.page(ui, "tickwork.online.joinFriend")) {
            showJoining(ui);
            Look.endPage(ui);
        }
        if (reachesHubs && ui.button("tickwork.online.quickMatch")) pursue(Wish.QUICK_MATCH);
        if ((reachesHubs || nearby != null) && Look.page(ui, "tickwork.online.browse")) {
            showRooms(ui);
            Look.endPage(ui);
        }
        ui.space();
        if (form.edit(ui, Field.NAME)) keepName();
        if (counts.size() > 1)
            form.localPlayers = 1 + ui.choice("tickwork.online.playersHere", form.localPlayers - 1, counts);
        if (reachesHubs) {
            ui.detail(hub.address().isEmpty() ? "tickwork.online.none" : hub.name());
            if (ui.button("tickwork.online.hub")) askForHub(null);
        }
        if (interruptsPlay) Look.note(ui, "tickwork.online.interrupts");
        showQuestion(ui);
    }

    private void showHosting(Ui ui) {
        if (ui.button("tickwork.online.open")) pursue(form.hostsNearby ? Wish.HOST_NEARBY : Wish.HOST_AT_HUB);
        if (reachesHubs && nearby != null)
            form.hostsNearby = ui.choice("tickwork.online.where", form.hostsNearby ? 1 : 0, PLACES) == 1;
        if (!form.hostsNearby) form.isListed = ui.toggle("tickwork.online.listed", form.isListed);
        form.editHostPassword(ui);
        Look.note(
                ui,
                form.hostsNearby
                        ? "tickwork.online.nearbyNote"
                        : form.isListed ? "tickwork.online.listedNote" : "tickwork.online.privateNote");
    }

    private void showJoining(Ui ui) {
        boolean entered = form.edit(ui, Field.DESTINATION);
        boolean isFilledIn = !form.destination.isBlank();
        if (ui.enabled(isFilledIn).button("tickwork.online.join") || (entered && isFilledIn)) pursue(Wish.JOIN);
        form.watches = ui.toggle("tickwork.online.watch", form.watches);
    }

    private void showRooms(Ui ui) {
        ListedRoom picked = rooms.show(ui);
        if (reachesHubs && hub.address().isEmpty() && ui.button("tickwork.online.chooseHub")) askForHub(null);
        if (picked == null) return;
        form.headFor(picked.code());
        form.watches = false;
        if (picked.needsPassword()) {
            ask("tickwork.online.join", "tickwork.online.needsPassword", Field.JOIN_PASSWORD, () -> pursue(Wish.JOIN));
        } else {
            pursue(Wish.JOIN);
        }
    }

    private void showQuestion(Ui ui) {
        Question asked = question;
        Question.Answer answer = asked == null ? Question.Answer.NONE : asked.show(ui, form);
        if (asked == null || answer == Question.Answer.NONE) return;
        question = null;
        if (answer == Question.Answer.GO_ON && asked.then() != null)
            asked.then().run();
    }

    private void ask(String title, String key, @Nullable Field field, @Nullable Runnable then) {
        question = new Question(title, view.texts().get(key), field, then);
    }

    private void askForHub(@Nullable Wish wish) {
        form.hub = hub.address();
        ask("tickwork.online.hub", "tickwork.online.whichHub", Field.HUB, () -> takeHub(wish));
    }

    private void takeHub(@Nullable Wish wish) {
        if (!hub.choose(form.hub)) {
            ask("tickwork.online.hub", "tickwork.online.badHub", Field.HUB, () -> takeHub(wish));
        } else if (wish != null) {
            pursue(wish);
        } else {
            form.hostsNearby = nearby != null && hub.address().isEmpty();
        }
    }

    private void pursue(Wish wish) {
        keepName();
        Runnable again = () -> pursue(wish);
        Destination destination = Destination.of(form.destination);
        if (wish == Wish.JOIN
                && (destination.isEmpty()
                        || (!reachesHubs && !destination.code().isEmpty()))) {
            ask("tickwork.online.join", "tickwork.reason.BAD_ADDRESS", Field.DESTINATION, again);
        } else if (form.needsHub(wish) && hub.address().isEmpty()) {
            askForHub(wish);
        } else if (!run.isOver()) {
            attempt = wish;
            view.startRun(form.options(wish, hub.address(), nearby, seats));
        }
    }

    /** Takes up the player's name when the game has changed it, as its own options screen may. */
    private void followName() {
        String name = view.playerName();
        if (name.equals(knownName)) return;
        knownName = name;
        form.name = name.substring(
                0, name.offsetByCodePoints(0, Math.min(Form.MAX_NAME, name.codePointCount(0, name.length()))));
        shownName = form.name;
    }

    private void keepName() {
        if (form.name.equals(shownName)) return;
        view.setPlayerName(form.name);
        knownName = null;
        followName();
    }

    /** Called when the menu has gone from the screen. */
    void close() {
        question = null;
        keepName();
    }

    /** Treats a match from a link or from the game as the player's own choice, so that a refusal is told and can be mended. */
    void adopt(Options options) {
        if (attempt != null) return;
        String code = options.get(MatchOptions.ROOM);
        String destination = code == null
                ? options.get(MatchOptions.JOIN)
                : Destination.invitation(options.get(MatchOptions.HUB, ""), code);
        if (destination != null) {
            attempt = Wish.JOIN;
            form.headFor(destination);
            form.watches = options.has(MatchOptions.SPECTATE);
        } else if (options.has(MatchOptions.QUICK_MATCH) && !options.has(MatchOptions.HUB)) {
            attempt = Wish.QUICK_MATCH;
        } else {
            adopted = options;
        }
    }

    /** A hub's room outlives whoever opened it, so they may want to return. */
    void noteRoom(MatchStatus match) {
        String code = match.roomCode();
        if (wayBack == null && code != null) wayBack = Destination.invitation(match.address(), code);
    }

    /** Returns whether the last run was a match from this menu. If it ended badly, the menu then says why. */
    boolean report(Ending ending) {
        Wish wish = attempt;
        Options foreign = adopted;
        String room = wayBack;
        attempt = null;
        adopted = null;
        wayBack = null;
        if (wish == null) return foreign != null && reportAdopted(foreign, ending);
        if (ending.reason() == Ending.Reason.LEFT) return true;
        if (form.needsHub(wish) && hub.address().isEmpty()) {
            askForHub(wish);
            return true;
        }
        MatchException.Reason reason = MatchException.reasonOf(ending);
        Field field = fieldToMend(wish, reason);
        String text = Reasons.explain(ending, view.texts());
        if (field == Field.JOIN_PASSWORD && form.joinPassword.isBlank())
            text = view.texts().get("tickwork.online.needsPassword");
        form.hub = hub.address();
        if (field == Field.JOIN_PASSWORD) form.joinPassword = "";
        if (field == null && ending.reason() != Ending.Reason.NOT_STARTED) {
            boolean wasCutOff = ending.reason() == Ending.Reason.DISCONNECTED;
            question = new Question("tickwork.online.ended", text, null, wasCutOff ? returnAfter(wish, room) : null);
        } else {
            question = new Question(
                    "tickwork.online.refused",
                    text,
                    field,
                    field == Field.HUB ? () -> takeHub(wish) : () -> pursue(wish));
        }
        return true;
    }

    private boolean reportAdopted(Options options, Ending ending) {
        if (ending.reason() == Ending.Reason.LEFT || ending.reason() == Ending.Reason.FINISHED) return false;
        String text = Reasons.explain(ending, view.texts());
        question = ending.reason() == Ending.Reason.NOT_STARTED
                ? new Question("tickwork.online.refused", text, null, () -> view.startRun(options))
                : new Question("tickwork.online.ended", text, null, null);
        return true;
    }

    /** Returns what takes the player back to the room that they lost, or null if it went with them. */
    private @Nullable Runnable returnAfter(Wish wish, @Nullable String invitation) {
        if (wish == Wish.JOIN) return () -> pursue(wish);
        if (invitation == null) return null;
        return () -> {
            form.headFor(invitation);
            form.joinPassword = wish == Wish.HOST_AT_HUB ? form.hostPassword : "";
            form.watches = false;
            pursue(Wish.JOIN);
        };
    }

    private @Nullable Field fieldToMend(Wish wish, MatchException.@Nullable Reason reason) {
        if (reason == null) return null;
        return switch (reason) {
            case NAME_TAKEN -> Field.NAME;
            case WRONG_PASSWORD -> wish == Wish.JOIN ? Field.JOIN_PASSWORD : null;
            case NO_SUCH_ROOM, OTHER_GAME -> wish == Wish.JOIN ? Field.DESTINATION : null;
            case BAD_ADDRESS, UNREACHABLE, UNTRUSTED ->
                form.needsHub(wish) ? Field.HUB : wish == Wish.JOIN ? Field.DESTINATION : null;
            default -> null;
        };
    }
}
