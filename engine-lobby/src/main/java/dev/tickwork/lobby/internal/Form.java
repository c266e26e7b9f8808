package dev.tickwork.lobby.internal;

import dev.tickwork.core.Options;
import dev.tickwork.match.LocalNetwork;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.ui.Ui;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the player has filled in. It lasts as long as the window, so a refusal costs them nothing that they typed. */
final class Form {
    static final int MAX_NAME = 24;
    static final int MAX_LOCAL_PLAYERS = 8;
    private static final int MAX_PASSWORD = 64;
    private static final int MAX_ADDRESS = 1024;

    /** What a player can ask for. */
    enum Wish {
        HOST_AT_HUB,
        HOST_NEARBY,
        JOIN,
        QUICK_MATCH
    }

    /** A line that the player may be asked to mend. */
    enum Field {
        NAME,
        DESTINATION,
        JOIN_PASSWORD,
        HUB
    }

    String name = "";
    String destination = "";
    String hostPassword = "";
    String joinPassword = "";
    String hub = "";
    boolean hostsNearby;
    boolean isListed;
    boolean watches;
    int localPlayers = 1;

    /** Adds a line to type in, and returns whether the player has just pressed Enter in it. */
    boolean edit(Ui ui, Field field) {
        switch (field) {
            case NAME -> name = ui.textField("tickwork.online.name", name, MAX_NAME);
            case DESTINATION -> {
                String typed = ui.detail("tickwork.online.destination").textField("", destination, MAX_ADDRESS);
                headFor(typed);
            }
            case JOIN_PASSWORD ->
                joinPassword = ui.secret().textField("tickwork.online.password", joinPassword, MAX_PASSWORD);
            case HUB -> hub = ui.detail("tickwork.online.hubAddress").textField("", hub, MAX_ADDRESS);
        }
        return ui.entered();
    }

    void editHostPassword(Ui ui) {
        hostPassword = ui.secret()
                .detail("tickwork.online.none")
                .textField("tickwork.online.password", hostPassword, MAX_PASSWORD);
    }

    /** One room's password must not be sent to another. */
    void headFor(String text) {
        if (!text.equals(destination)) joinPassword = "";
        destination = text;
    }

    boolean needsHub(Wish wish) {
        return wish == Wish.JOIN ? Destination.of(destination).needsUsualHub() : wish != Wish.HOST_NEARBY;
    }

    /** A room waits until it is full or its host starts it, except that a quick match starts with the first stranger. */
    Options options(Wish wish, String usualHub, @Nullable LocalNetwork nearby, int seats) {
        MatchOptions options = switch (wish) {
            case HOST_AT_HUB ->
                locked(MatchOptions.hub(usualHub), hostPassword)
                        .with(MatchOptions.LISTED, isListed)
                        .players(seats);
            case HOST_NEARBY ->
                locked(Objects.requireNonNull(nearby).host(), hostPassword).players(seats);
            case JOIN -> locked(Destination.of(destination).options(usualHub), joinPassword);
            case QUICK_MATCH -> MatchOptions.hub(usualHub).quickMatch().players(Math.min(seats, localPlayers + 1));
        };
        if (!name.isBlank()) options = options.name(name);
        if (wish == Wish.JOIN && watches) return options.spectate().build();
        return options.localPlayers(localPlayers)
                .with(MatchOptions.UNREADY, wish != Wish.QUICK_MATCH)
                .build();
    }

    private static MatchOptions locked(MatchOptions options, String password) {
        return password.isBlank() ? options : options.password(password);
    }
}
