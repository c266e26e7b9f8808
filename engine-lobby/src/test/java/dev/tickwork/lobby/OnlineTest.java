package dev.tickwork.lobby;

import static dev.tickwork.lobby.Players.clipboard;
import static dev.tickwork.lobby.Players.match;
import static dev.tickwork.lobby.Players.party;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Options;
import dev.tickwork.core.Texts;
import dev.tickwork.core.spi.Run;
import dev.tickwork.input.Edit;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.lobby.internal.Disk;
import dev.tickwork.lobby.party.Party;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.online.Hub;
import dev.tickwork.ui.ScreenTester;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Works the screens as players do, against a real hub and real rooms on loopback. */
class OnlineTest {
    private static Hub hub;
    private final Players players = new Players();

    @BeforeAll
    static void startHub() {
        hub = Hub.start(0, Options.NONE);
    }

    @AfterAll
    static void stopHub() {
        hub.close();
    }

    @AfterEach
    void closeWindows() {
        players.close();
    }

    private ScreenTester atHub(String name) {
        return players.online(Party.game().with(Online.at(hub.address())), name);
    }

    private String open(ScreenTester host) {
        players.await(host.click("Open the room"), "(you)");
        return match(host).roomCode();
    }

    private static ScreenTester join(ScreenTester guest, String typed) {
        return guest.click("Join a friend").type(typed).press(Key.ENTER);
    }

    private static ScreenTester retype(ScreenTester player, String text) {
        player.engine().devices().typing().press(Edit.SELECT_ALL, false);
        return player.type(text).press(Key.ENTER);
    }

    @Test
    void aFriendJoinsByTheCodeAndTheHostStartsWithoutAFullRoom() {
        ScreenTester ann = atHub("Ann").click("Host a game");
        String code = open(ann);
        List<String> copies = clipboard(ann);
        assertThat(ann.click("Copy code").texts()).contains(code, "Copied");
        assertThat(copies).containsExactly(code);

        ScreenTester bob = atHub("Bob").pointAt("Players here").press(Key.RIGHT);
        join(bob, " " + code.substring(0, 3).toLowerCase(Locale.ROOT) + "-" + code.substring(3));
        players.await(bob, "Ann", "Bob", "Player 3", "Waiting for 1 more");
        assertThat(bob.texts()).doesNotContain("Start now", "ready");
        players.await(ann, "Bob", "Wait for 1 more, or start now");
        bob.click("I am ready");
        players.await(ann, "ready").click("Start now");
        players.awaitPlay(ann, bob);
        bob.press(Key.I);
        players.runUntil(() -> party(ann).steps[2] == 1);
        assertThat(ann.press(Key.ESCAPE).click("Room").texts()).contains(code, "Bob");
    }

    @Test
    void aLateJoinerStaysInTheLobbyUntilTheyAreReadyAndASpectatorNeedNotBe() {
        ScreenTester ann = atHub("Ann").click("Host a game");
        String code = open(ann);
        players.awaitPlay(ann.click("Start now"));
        ScreenTester bob = join(atHub("Bob"), code);
        ScreenTester cat = atHub("Cat")
                .click("Join a friend")
                .type(code)
                .click("Only watch")
                .click("Join");
        players.await(bob, "tickwork.lobby.begun").press(Pad.A);
        players.awaitPlay(bob, cat);
        assertThat(List.of(match(bob).seat(), match(cat).seat())).containsExactly(1, -1);
    }

    @Test
    void eachRefusalSaysWhyAndOffersTheFieldThatMendsIt() {
        String code = open(atHub("Ann").click("Host a game").click("Password").type("sesame"));
        ScreenTester bob = join(atHub("Ann"), "AAAAAA");
        retype(players.await(bob, "tickwork.reason.NO_SUCH_ROOM"), code);
        retype(players.await(bob, "This room has a password."), "barley");
        retype(players.await(bob, "The password is wrong."), "sesame");
        retype(players.await(bob, "tickwork.reason.NAME_TAKEN"), "Bob");
        players.await(bob, code, "Ann", "Bob");
        assertThat(bob.engine().view().playerName()).isEqualTo("Bob");

        players.await(bob.click("Leave"), "Join a friend").press(Key.ESCAPE).press(Key.ENTER);
        assertThat(party(bob).isPlaying).isTrue();
    }

    @Test
    void aHubThatThePlayerPastesIsRememberedAndAnInvitationNeedsNone() {
        Disk disk = new Disk();
        ScreenTester first = players.start(Party.game().with(Online.screen()), disk)
                .press(Key.F2)
                .click("Hub");
        retype(first, hub.address().substring(0, 40));
        assertThat(first.texts()).contains("That is not a hub's address. Paste all of it.");
        assertThat(disk.files).isEmpty();
        retype(first, "hub=" + hub.address() + "\n");

        ScreenTester again =
                players.start(Party.game().with(Online.screen()), disk).press(Pad.Y, Pad.A);
        String code = open(again);
        List<String> copies = clipboard(again);
        again.click("Copy invitation");
        Disk guests = new Disk();
        ScreenTester guest =
                players.start(Party.game().with(Online.screen()), guests).click("Play online");
        players.await(join(guest, copies.get(0)), code, "(you)");
        assertThat(guests.files).isEmpty();
    }

    @Test
    void aCodeWithNoHubAsksForOneAndThenGoesOn() {
        String code = open(players.online(Party.game().with(Online.screen()), "Ann", "--use-hub", hub.address())
                .click("Host a game"));
        ScreenTester bob = join(players.online(Party.game().with(Online.screen()), "Bob"), code);
        players.await(retype(players.await(bob, "tickwork.online.whichHub"), hub.address()), "Ann");
    }

    @Test
    void browsingShowsListedAndNearbyRoomsButNoPrivateOne() {
        open(atHub("Private").click("Host a game"));
        String code = open(atHub("tickwork.ui.back")
                .click("Host a game")
                .click("List it for anyone")
                .click("Password")
                .type("x"));
        ScreenTester near =
                players.online(Party.game().with(Online.screen()), "Near").click("Host a game");
        open(near);

        ScreenTester bob = players.await(atHub("Bob").click("Browse rooms"), "Near");
        players.runUntil(() -> bob.texts().contains("tickwork.ui.back"));
        assertThat(bob.texts()).doesNotContain("Private");
        players.await(retype(bob.click("tickwork.ui.back"), "x"), code, "(you)");
        players.await(bob.click("Leave"), "Browse rooms").click("Browse rooms");
        players.await(
                players.await(bob, "Near").click("Near"),
                "Near",
                "(you)",
                match(near).address());

        near.click("Leave");
        players.await(bob, "The match has ended", "The room has closed.").click("Back");
        assertThat(bob.texts()).contains("Host a game").doesNotContain("The match has ended");
    }

    @Test
    void aQuickMatchStartsOnceTwoStrangersHaveAskedForOne() {
        ScreenTester ann = players.await(atHub("Ann").click("Quick match"), "(you)");
        ScreenTester bob = atHub("Bob").click("Quick match");
        players.awaitPlay(ann, bob);
        assertThat(match(bob).roomCode()).isEqualTo(match(ann).roomCode());
    }

    @Test
    void connectingCanBeCancelledAndAHubThatVanishesIsExplained() throws IOException {
        try (ServerSocket mute = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            ScreenTester ann = join(atHub("Ann"), "127.0.0.1:" + mute.getLocalPort());
            assertThat(players.await(ann, "Cancel").texts()).containsExactly("Connecting", "Cancel");
            players.await(ann.press(Key.ESCAPE), "Join a friend");
            assertThat(ann.texts()).doesNotContain("Could not connect");
        }
        ScreenTester bob;
        try (Hub brief = Hub.start(0, Options.NONE)) {
            bob = players.online(Party.game().with(Online.at(brief.address())), "Bob")
                    .click("Host a game");
            open(bob);
        }
        players.await(bob, "The match has ended", "tickwork.reason.HUB_UNAVAILABLE");
    }

    @Test
    void aHostWhoIsCutOffCanReturnToTheirOwnLockedRoom() {
        ScreenTester ann = atHub("Ann").click("Host a game").click("Password").type("sesame");
        String code = open(ann);
        ScreenTester bob = join(atHub("Bob"), code);
        players.await(retype(players.await(bob, "This room has a password."), "sesame"), "Ann", "(you)");

        ann.engine().view().find(Run.class).end(new Ending(Ending.Reason.DISCONNECTED));
        players.await(ann, "The match has ended");
        players.runUntil(() -> !bob.texts().contains("Ann"));

        players.await(ann.click("Try again"), code, "Bob", "(you)");
    }

    @Test
    void aRoomThatALinkCannotOpenIsExplainedAndTriedAgainAsItWas() throws IOException {
        ScreenTester ann = players.start(Party.game().with(Online.at(hub.address())));
        int port;
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = taken.getLocalPort();
            ann.engine().view().startRun(MatchOptions.host(port).players(2).build());
            players.await(ann, "Could not connect", "tickwork.reason.PORT_UNAVAILABLE");
        }
        players.await(ann.click("Try again"), "(you)", "127.0.0.1:" + port).click("Leave");

        players.runUntil(() -> match(ann) == null);
        assertThat(ann.frames(2).texts()).doesNotContain("Host a game");
    }

    @Test
    void whoeverOpensARoomByALinkIsListedAsReady() {
        ScreenTester ann = players.start(Party.game().with(Online.screen()));
        ann.engine().view().startRun(MatchOptions.hub(hub.address()).players(2).build());
        assertThat(players.await(ann, "(you)", "ready").texts()).doesNotContain("not ready");
    }

    @Test
    void aLinkWithACodeButNoHubAsksForOne() {
        String code = open(atHub("Ann").click("Host a game"));
        ScreenTester bob = players.start(Party.game().with(Online.screen()));

        bob.engine().view().startRun(Options.NONE.with(MatchOptions.ROOM, code));

        players.await(retype(players.await(bob, "tickwork.online.whichHub"), hub.address()), "Ann", "(you)");
    }

    @Test
    void confirmingTheCommandLinesHubDoesNotStoreIt() {
        Disk disk = new Disk();
        ScreenTester ann = players.start(Party.game().with(Online.screen()), disk, "--use-hub", hub.address());

        ann.press(Key.F2).click("Hub").click("Continue");

        assertThat(ann.texts()).contains("Host a game").doesNotContain("Continue");
        assertThat(disk.files).isEmpty();
    }

    @Test
    void theScreenLeavesTheGameAloneAndThePauseMenuHasItDuringPlay() {
        ScreenTester plain = players.start(Party.game()).frames(30);
        ScreenTester ann =
                players.start(Party.game().with(Online.screen())).press(Key.F2, Key.ENTER, Key.ESCAPE, Key.ESCAPE);
        ann.frames((int) (plain.simulation().tick() - ann.simulation().tick()));
        assertThat(ann.simulation().hash()).isEqualTo(plain.simulation().hash());

        assertThat(ann.press(Key.ENTER).texts()).doesNotContain("Play online");
        assertThat(ann.press(Key.ESCAPE).click("Play online").texts()).contains("A match ends the game in progress");
        open(ann.click("Host a game"));
        assertThat(ann.press(Key.ESCAPE).texts()).contains("Resume").doesNotContain("Play online");
    }

    @Test
    void aMatchFromTheCommandLineHasALobbyWhoseLeaveKeepsTheWindow() {
        ScreenTester ann = players.start(Party.game(), "--host", "0", "--players", "3", "--name", "Ann");
        players.await(ann, "Ann", "ready", "Open seat", "Copy address").click("Leave");
        players.runUntil(() -> match(ann) == null);
        assertThat(party(ann.press(Key.ENTER)).isPlaying).isTrue();
    }

    @Test
    void aCodeAloneOnTheCommandLineMeansTheGamesOwnHub() {
        String code = open(atHub("Ann").click("Host a game"));
        players.await(players.start(Party.game().with(Online.at(hub.address())), "--room", code), code, "Ann", "(you)");
    }

    @Test
    void aLateJoinerIsToldThatABigStateIsOnItsWay() {
        ScreenTester ann = atHub("Ann").click("Host a game");
        String code = open(ann);
        players.awaitPlay(ann.click("Start now"));
        ann.engine().view().send(new Party.Grow(100_000));
        players.runUntil(() -> party(ann).ballast.length > 0 && match(ann).confirmedTick() > 60);
        ScreenTester bob = players.await(join(atHub("Bob"), code), "tickwork.lobby.receiving");
        assertThat(match(bob).progress()).isBetween(0f, 1f);
        assertThat(party(players.await(bob, "tickwork.lobby.begun")).ballast).isEqualTo(party(ann).ballast);
    }

    @Test
    void theTitlesButtonAndTheScreenMakeNoGarbage() {
        ScreenTester ann = players.start(Party.game().with(Online.at(hub.address())));
        assertThat(garbageOfFrames(ann)).isZero();
        assertThat(garbageOfFrames(ann.press(Key.F2))).isZero();
        assertThat(garbageOfFrames(ann.click("Host a game"))).isZero();
    }

    /** Takes the least of several batches, since the JIT's own allocations spoil some. */
    private static long garbageOfFrames(ScreenTester player) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int batch = 0; batch < 10; batch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            player.frames(20);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    @Test
    void everyReasonHasASentenceOfItsOwn() {
        Texts texts = players.start(Party.game()).engine().view().texts();
        assertThat(Stream.of(MatchException.Reason.values())
                        .map(reason -> new MatchException(reason, "Something else."))
                        .map(cause -> Online.explain(
                                new Ending(Ending.Reason.NOT_STARTED, cause.getMessage(), cause), texts)))
                .doesNotHaveDuplicates()
                .allMatch(sentence -> sentence.endsWith("."));
    }
}
