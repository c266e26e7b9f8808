package dev.tickwork.match;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Version2;
import java.nio.file.Path;

/**
 * Describes a match, as the command line's options do. Each method returns a new description, and throws a {@link
 * TickworkException} if its value is out of range.
 *
 * <pre>{@code
 * tick.startRun(MatchOptions.join("localhost", 7777).name("Ann").build());
 * }</pre>
 *
 * The constants are for a transport, which reads them from the run's options and may offer them on the command line.
 */
public final class MatchOptions {
    private static final int MAX_PORT = 65_535;
    private static final int MAX_LAG_MILLIS = 1000;

    public static final Option<Long> SERVE = Option.number(
            "--serve", "PORT", "Run a headless authoritative server. Port 0 is any free one.", 0, MAX_PORT);
    public static final Option<Long> HOST =
            Option.number("--host", "PORT", "Play, and host a peer-to-peer match.", 0, MAX_PORT);
    public static final Option<String> JOIN =
            Option.of("--join", "HOST:PORT", "Join a server or a host.", text -> text);
    public static final Option<Boolean> DISCOVER =
            Option.flag("--discover", "Join the first room of this game that announces itself.");
    public static final Option<String> HUB =
            Option.of("--hub", "ADDRESS", "Open a room at a hub, or with --room join one.", text -> text);
    public static final Option<String> ROOM =
            Option.of("--room", "CODE", "Join the hub's room that has this code.", text -> text);
    public static final Option<Boolean> QUICK_MATCH =
            Option.flag("--quick-match", "Join a listed room of the hub that has a seat, or else open one.");
    public static final Option<Boolean> LISTED = Option.flag("--listed", "Let anyone at the hub find this room.");
    public static final Option<Boolean> ANNOUNCE = Option.flag("--announce", "Let --discover find this room.");
    public static final Option<String> NAME = Option.of(
                    "--name", "NAME", "What others see. It gets you your seat back.", text -> text)
            .requiring(MatchOptions::isName, "expected 1 to " + Message.MAX_NAME_CHARS + " characters");
    public static final Option<Boolean> SPECTATE = Option.flag("--spectate", "Watch without taking a seat.");
    public static final Option<Long> LOCAL_PLAYERS = Option.number(
            "--local-players",
            "N",
            "Take N seats from the start, for players at this machine.",
            1,
            Version2.MAX_LOCAL_PLAYERS);

    /** It is for a screen with a Ready button, which calls {@link MatchStatus#setReady}. */
    public static final Option<Boolean> UNREADY =
            Option.flag("Unready", "Wait in the lobby until the player is ready.");

    public static final Option<String> BIND =
            Option.of("--bind", "ADDRESS", "Listen beyond loopback: 0.0.0.0 is everywhere.", text -> text);

    /** It is kept off the command line, which other users of a machine can read. */
    public static final Option<Password> PASSWORD =
            Option.of("A password", "TEXT", "Encrypt the match and close it to strangers.", Password::new);

    public static final Option<Path> PASSWORD_FILE =
            Option.path("--password-file", "F", "Encrypt the match and close it to strangers.");

    public static final Option<Long> INPUT_DELAY = Option.number(
            "--input-delay",
            "TICKS",
            "Act on input later, for shallower rollbacks. Default: 0.",
            0,
            Preferences.MAX_INPUT_DELAY);
    public static final Option<Long> MAX_PREDICTION = Option.number(
            "--max-prediction",
            "TICKS",
            "How far a peer runs ahead of the others' input. Default: half a second.",
            1,
            1000);
    public static final Option<Long> LAG = Option.number("--lag", "MS", "Add a round-trip delay.", 0, MAX_LAG_MILLIS);
    public static final Option<Long> JITTER =
            Option.number("--jitter", "MS", "Vary the round trip by up to this.", 0, MAX_LAG_MILLIS);

    /** A password, which does not show when the options are printed. */
    public static final class Password {
        private final String text;

        private Password(String text) {
            if (text.isBlank()) {
                throw new TickworkException("A password cannot be blank. For an open room, give none.");
            }
            this.text = text.strip();
        }

        public String text() {
            return text;
        }

        @Override
        public String toString() {
            return "(hidden)";
        }
    }

    private final Options options;

    private MatchOptions(Options options) {
        this.options = options;
    }

    /** Runs an authoritative server, which takes no seat. Port 0 is any free one. As a first run, it has no window. */
    public static MatchOptions serve(int port) {
        return new MatchOptions(Options.NONE.with(SERVE, (long) port));
    }

    /** Plays, and hosts a peer-to-peer match. Port 0 is any free one. */
    public static MatchOptions host(int port) {
        return new MatchOptions(Options.NONE.with(HOST, (long) port));
    }

    /** Joins a server or a host. */
    public static MatchOptions join(String host, int port) {
        boolean isBareIpv6 = host.contains(":") && !host.startsWith("[");
        return join((isBareIpv6 ? "[" + host + "]" : host) + ":" + port);
    }

    /** Joins the room at an address such as {@code localhost:7777}. If that makes no sense, the run does not start. */
    public static MatchOptions join(String address) {
        return new MatchOptions(Options.NONE.with(JOIN, address));
    }

    /** Joins the first room of this game that announces itself. */
    public static MatchOptions discover() {
        return new MatchOptions(Options.NONE.with(DISCOVER));
    }

    /** Opens a room at a hub, or with {@link #room} or {@link #quickMatch} joins one there. */
    public static MatchOptions hub(String address) {
        return new MatchOptions(Options.NONE.with(HUB, address));
    }

    /** Joins the hub's room that has this code. Letter case does not matter. */
    public MatchOptions room(String code) {
        return with(ROOM, code);
    }

    /** Joins a listed room of the hub that has a free seat, or else opens one. */
    public MatchOptions quickMatch() {
        return with(QUICK_MATCH, true);
    }

    /** Lets anyone at the hub find this room. */
    public MatchOptions listed() {
        return with(LISTED, true);
    }

    /** Takes this many seats from the start. Another player at this machine can also take one by pressing a control. */
    public MatchOptions localPlayers(int count) {
        return with(LOCAL_PLAYERS, (long) count);
    }

    /** Keeps this machine's players from counting as ready until {@link MatchStatus#setReady} says so. */
    public MatchOptions unready() {
        return with(UNREADY, true);
    }

    /** Makes a room start once this many seats are taken and ready. A host counts. */
    public MatchOptions players(int count) {
        return with(Options.PLAYERS, (long) count);
    }

    /** Sets what others see: 1 to 24 characters, unique in the room. It gets a player their seat back. */
    public MatchOptions name(String name) {
        return with(NAME, name);
    }

    /** Encrypts the match and closes it to strangers. White space around the password does not count. */
    public MatchOptions password(String password) {
        return with(PASSWORD, new Password(password));
    }

    /** Watches without taking a seat. */
    public MatchOptions spectate() {
        return with(SPECTATE, true);
    }

    /** Listens beyond loopback: {@code 0.0.0.0} is every network. */
    public MatchOptions bind(String address) {
        return with(BIND, address);
    }

    /** Lets {@link #discover} find this room. */
    public MatchOptions announce() {
        return with(ANNOUNCE, true);
    }

    /** Acts on this player's input 0 to 30 ticks later, for shallower rollbacks. */
    public MatchOptions inputDelay(int ticks) {
        return with(INPUT_DELAY, (long) ticks);
    }

    /** Sets how far a peer runs ahead of the others' input. The default is half a second. */
    public MatchOptions maxPrediction(int ticks) {
        return with(MAX_PREDICTION, (long) ticks);
    }

    /** Adds a round trip, varied by up to the jitter either way, to try a game on a slow link. */
    public MatchOptions lag(int millis, int jitterMillis) {
        return with(LAG, (long) millis).with(JITTER, (long) jitterMillis);
    }

    /** Sets any other option of the run, such as {@link Options#SEED} or one of a transport's. */
    public <T> MatchOptions with(Option<T> option, T value) {
        return new MatchOptions(options.with(option, value));
    }

    /** Returns the options to start the run with. */
    public Options build() {
        return options;
    }

    private static boolean isName(String text) {
        String name = text.strip();
        return !name.isEmpty() && name.codePointCount(0, name.length()) <= Message.MAX_NAME_CHARS;
    }
}
