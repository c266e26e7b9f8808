package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Player;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.internal.wire.Version2.Arrival;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Mesh;
import dev.tickwork.match.spi.Transport.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is in a room, and who gets which seat. */
final class Members {
    static final int MAX_MEMBERS = 128;

    private static final int MAX_REMEMBERED = 2 * MAX_MEMBERS;

    private final Timing timing;
    private final RandomGenerator secrets;
    private final Map<Link, Member> byLink = new HashMap<>();
    private final @Nullable Place[] seated;
    private final @Nullable Claim[] claims;
    private final @Nullable Mesh mesh;

    /** How many posts of each member who has gone were used, by its token, the longest gone first. */
    private final Map<Long, Long> postsUsed = new LinkedHashMap<>();

    private List<Member> all = List.of();
    private int version;

    /** Who had a seat last, and until when on the awake time nobody else may take it. */
    private record Claim(long token, int player, String name, long reservedUntil) {}

    Members(int seats, Timing timing, RandomGenerator secrets, @Nullable Mesh mesh) {
        this.mesh = mesh;
        this.timing = timing;
        this.secrets = secrets;
        seated = new Place[seats];
        claims = new Claim[seats];
    }

    /** Returns a list that never changes, so that members may be removed on the way through it. */
    List<Member> all() {
        return all;
    }

    /** Returns how many are on other machines. */
    int remote() {
        return byLink.size();
    }

    @Nullable
    Member on(Link link) {
        return byLink.get(link);
    }

    @Nullable
    Place in(int seat) {
        return seated[seat];
    }

    @Nullable
    Member find(Predicate<Member> test) {
        for (Member member : all) {
            if (test.test(member)) {
                return member;
            }
        }
        return null;
    }

    /** Returns a number that changes whenever the list of players does. */
    int version() {
        return version;
    }

    /** Admits someone, as a spectator if they ask or no seat is free. Whoever comes back in protocol 2 keeps their token. */
    Member add(@Nullable Link link, Join join, long awake) {
        Long used = join.version() == 1 ? null : postsUsed.remove(join.token());
        Member member = used == null
                ? new Member(link, join, secret(), 0, seated.length)
                : new Member(link, join, join.token(), used, seated.length);
        offerSeats(member, awake);
        for (Member other : all) {
            if (member.isSeated() && other.isSeated()) {
                member.keys[other.seat()] = secret();
                other.keys[member.seat()] = member.keys[other.seat()];
            }
        }
        all = Stream.concat(all.stream(), Stream.of(member)).toList();
        if (link != null) {
            byLink.put(link, member);
        }
        version++;
        return member;
    }

    /** Gives a member as many of the seats that it still wants as are free. */
    void offerSeats(Member member, long awake) {
        while (member.places.size() < member.seatsWanted) {
            int seat = seatFor(member, awake);
            if (seat == Message.NO_SEAT) {
                return;
            }
            Place place = new Place(member, seat, member.isSeated() ? "" : member.join.name(), timing);
            seated[seat] = place;
            member.places.add(place);
            version++;
        }
    }

    /** Removes a member, whose seats wait for it until {@code reservedUntil}. */
    void remove(Member member, long awake, long reservedUntil) {
        all = all.stream().filter(other -> !other.equals(member)).toList();
        byLink.remove(member.link);
        for (int player = 0; player < member.places.size(); player++) {
            int seat = member.places.get(player).seat;
            seated[seat] = null;
            // Whoever borrowed a kept seat by its player's name does not undo that player's claim by leaving.
            Claim kept = claims[seat];
            if (kept == null || kept.token() == member.token || awake >= kept.reservedUntil()) {
                claims[seat] = new Claim(member.token, player, member.join.name(), reservedUntil);
            }
        }
        postsUsed.put(member.token, member.posts.used());
        if (postsUsed.size() > MAX_REMEMBERED) {
            postsUsed.remove(postsUsed.keySet().iterator().next());
        }
        version++;
    }

    void setReady(Member member, boolean ready) {
        if (member.ready != ready) {
            member.ready = ready;
            version++;
        }
    }

    /** Takes a player's arrival. A name from the join outranks the one in it. */
    void introduce(Place place, Arrival arrival) {
        place.isIntroduced = true;
        place.arrival = arrival.payload();
        place.name = place.name.isEmpty() ? arrival.name() : place.name;
        version++;
    }

    /** Returns whether a seat is kept for the holder of this join's token, under this join's name. */
    boolean keepsSeatFor(Join join, long awake) {
        for (Claim claim : claims) {
            if (claim != null
                    && claim.token() == join.token()
                    && claim.name().equals(join.name())
                    && awake < claim.reservedUntil()) {
                return true;
            }
        }
        return false;
    }

    /** Returns how many seats are taken, or kept for a player who dropped out. */
    int unavailableSeats(long awake) {
        int count = 0;
        for (int seat = 0; seat < seated.length; seat++) {
            Claim claim = claims[seat];
            count += seated[seat] != null || (claim != null && awake < claim.reservedUntil()) ? 1 : 0;
        }
        return count;
    }

    int readyPlayers() {
        int ready = 0;
        for (Place place : seated) {
            ready += place != null && place.isReady() ? 1 : 0;
        }
        return ready;
    }

    /** Returns the list of players, with the way to each other peer if {@code peer} is one that will send them its input. */
    PlayerList playerList(int needed, @Nullable Member peer) {
        List<Player> players = new ArrayList<>();
        for (Place place : seated) {
            if (place != null) {
                players.add(describe(place, peer));
            }
        }
        return new PlayerList(
                needed, (int) all.stream().filter(member -> !member.isSeated()).count(), players);
    }

    private Player describe(Place place, @Nullable Member peer) {
        Member member = place.member;
        boolean sendsHints = member.link != null && member.join.simulates() && place.seat == member.seat();
        if (peer == null || !sendsHints || peer.equals(member)) {
            return new Player(place.seat, place.name, place.isReady(), 0, "", 0, Lag.NONE);
        }
        // One link serves a pair: the higher seat dials, unless only the other can.
        String route = route(peer, member);
        boolean dials = route != null && (peer.seat() > place.seat || route(member, peer) == null);
        return new Player(
                place.seat,
                place.name,
                place.isReady(),
                peer.keys[place.seat],
                dials && route != null ? route : "",
                dials ? member.join.peerPort() : 0,
                member.join.lag());
    }

    private @Nullable String route(Member from, Member to) {
        if (mesh == null || from.link == null || to.link == null || to.join.peerPort() == 0) {
            return null;
        }
        return mesh.route(from.link, to.link);
    }

    /** Prefers the seat that the player had, then one that no named player may come back for, then any not reserved. */
    private int seatFor(Member member, long awake) {
        int best = Message.NO_SEAT;
        int bestRank = 0;
        for (int seat = 0; seat < seated.length; seat++) {
            int rank = seated[seat] == null ? rank(member, claims[seat], awake) : 0;
            if (rank > bestRank) {
                best = seat;
                bestRank = rank;
            }
        }
        return best;
    }

    private static int rank(Member member, @Nullable Claim last, long awake) {
        if (last == null) {
            return 2;
        }
        int samePlayer = last.player() == member.places.size() ? 2 : 0;
        if (last.token() == member.join.token()) {
            return 4 + samePlayer;
        }
        if (!last.name().isEmpty() && last.name().equals(member.join.name())) {
            return 3 + samePlayer;
        }
        return awake < last.reservedUntil() ? 0 : last.name().isEmpty() ? 2 : 1;
    }

    /** Returns a number that cannot be guessed, and is never the 0 that means none. */
    private long secret() {
        return secrets.nextLong() | 1;
    }
}
