package dev.tickwork.match.internal.prediction;

import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2;
import dev.tickwork.match.internal.wire.Version2.Arrival;
import dev.tickwork.match.internal.wire.Version2.Post;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.internal.wire.Writer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The players at this machine: which of them want a seat, which seats they have, and what they have done that nobody has
 * been sent. On the wire a player is a place in the order in which they asked for seats.
 */
public final class OwnInput {
    private final LocalInput input;
    private final String name;
    private final int mostPlayers;
    private final List<Player> players = new ArrayList<>();
    private final List<Arrival> arrivals = new ArrayList<>();
    private final List<Post> posts = new ArrayList<>();
    private int seatCount;
    private long seats;

    private static final class Player {
        /** Whose bindings they use. */
        final int controls;

        final CommandOutbox commands = new CommandOutbox();
        final List<InputFrame> unsent = new ArrayList<>();
        int seat = Message.NO_SEAT;

        @Nullable
        Payload arrival;

        Player(int controls) {
            this.controls = controls;
        }
    }

    /** {@code seats} is how many the game has. */
    public OwnInput(LocalInput input, Preferences preferences, int seats) {
        this.input = input;
        name = preferences.name();
        mostPlayers = Math.min(seats, Version2.MAX_LOCAL_PLAYERS);
        for (int controls = 0; controls < Math.min(preferences.localPlayers(), mostPlayers); controls++) {
            players.add(new Player(controls));
        }
    }

    /** Returns how many players want seats, counting any who have just pressed one of their controls. */
    public int playersWanted() {
        for (int controls = 1; controls < mostPlayers; controls++) {
            if (input.isActive(controls) && !hasPlayer(controls)) {
                players.add(new Player(controls));
            }
        }
        return players.size();
    }

    private boolean hasPlayer(int controls) {
        for (Player player : players) {
            if (player.controls == controls) {
                return true;
            }
        }
        return false;
    }

    public int seatCount() {
        return seatCount;
    }

    /** Returns this machine's seats, one bit each. */
    public long seats() {
        return seats;
    }

    /** Returns the first player's seat, or {@link Message#NO_SEAT}. */
    public int firstSeat() {
        return players.get(0).seat;
    }

    /** Starts again with no seats, as on a new connection. */
    void unseat() {
        seatCount = 0;
        seats = 0;
        arrivals.clear();
        players.forEach(player -> player.seat = Message.NO_SEAT);
    }

    /** Takes those of these seats that it does not have yet, as the room decided at {@code tick}. */
    void seat(List<Integer> given, long tick) {
        if (given.size() > players.size()) {
            throw new ProtocolException("it gave out more seats than were asked for");
        }
        for (; seatCount < given.size(); seatCount++) {
            Player player = players.get(seatCount);
            player.seat = given.get(seatCount);
            seats |= 1L << player.seat;
            player.commands.seated(player.seat, tick, player.unsent);
            player.unsent.clear();
            String chosen = seatCount == 0 && !name.isEmpty() ? name : input.name(player.controls);
            player.arrival = input.arrival(player.controls, chosen);
            arrivals.add(new Arrival(seatCount, shorten(chosen), player.arrival));
        }
        input.setLocalSeats(seats);
    }

    private static String shorten(String name) {
        int length = Math.min(name.codePointCount(0, name.length()), Message.MAX_NAME_CHARS);
        return name.substring(0, name.offsetByCodePoints(0, length));
    }

    /** Returns what the room will put on the first present frame of one of this machine's seats. */
    @Nullable
    Payload arrivalIn(int seat) {
        for (Player player : players) {
            if (player.seat == seat) {
                return player.arrival;
            }
        }
        return null;
    }

    /** Reads every seated player's input for a tick, and adds it to their seat's track. */
    void collect(long tick, InputTrack[] told) {
        for (int i = 0; i < seatCount; i++) {
            Player player = players.get(i);
            InputFrame frame = new InputFrame();
            input.collect(player.controls, player.seat, frame);
            frame.setTick(tick);
            player.commands.exchange(frame);
            told[player.seat].put(frame);
            player.unsent.add(Writer.withoutPayload(frame));
            Payload payload = frame.payload();
            if (payload != null) {
                posts.add(new Post(i, tick, payload));
            }
        }
    }

    void settled(Settled tick) {
        for (Player player : players) {
            player.commands.settled(tick);
        }
    }

    /** Returns each seat's frames that nobody has been sent. */
    public List<Track> takeTracks() {
        List<Track> tracks = new ArrayList<>();
        for (int i = 0; i < seatCount; i++) {
            Player player = players.get(i);
            List<InputFrame> taken =
                    player.unsent.subList(0, Math.min(player.unsent.size(), Version2.MAX_TRACK_FRAMES));
            if (!taken.isEmpty()) {
                tracks.add(new Track(player.seat, List.copyOf(taken)));
                taken.clear();
            }
        }
        return tracks;
    }

    public List<Arrival> takeArrivals() {
        return drain(arrivals);
    }

    public List<Post> takePosts() {
        return drain(posts);
    }

    private static <T> List<T> drain(List<T> list) {
        List<T> taken = List.copyOf(list);
        list.clear();
        return taken;
    }
}
