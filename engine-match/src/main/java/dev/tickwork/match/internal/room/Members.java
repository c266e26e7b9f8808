package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Player;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Mesh;
import dev.tickwork.match.spi.Transport.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Who is in a room, and who gets which seat. */
final class Members {
    static final int MAX_MEMBERS = 128;

    private final Timing timing;
    private final RandomGenerator secrets;
    private final List<Member> all = new ArrayList<>();
    private final Map<Link, Member> byLink = new HashMap<>();
    private final @Nullable Member[] seated;
    private final @Nullable Member[] lastSeated;
    private final @Nullable Mesh mesh;
    private int version;

    Members(int seats, Timing timing, RandomGenerator secrets, @Nullable Mesh mesh) {
        this.mesh = mesh;
        this.timing = timing;
        this.secrets = secrets;
        seated = new Member[seats];
        lastSeated = new Member[seats];
    }

    /** Returns a copy, so that members may be removed on the way through it. */
    List<Member> all() {
        return List.copyOf(all);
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
    Member in(int seat) {
        return seated[seat];
    }

    @Nullable
    Member find(Predicate<Member> test) {
        return all.stream().filter(test).findFirst().orElse(null);
    }

    /** Returns a number that changes whenever the list of players does. */
    int version() {
        return version;
    }

    /** Admits someone, as a spectator if they ask or no seat is free. */
    Member add(@Nullable Link link, Join join) {
        int seat = join.spectates() ? Message.NO_SEAT : seatFor(join);
        Member member = new Member(link, join, seat, secret(), timing, seated.length);
        if (member.isSeated()) {
            for (Member other : seated) {
                if (other != null) {
                    member.keys[other.seat] = secret();
                    other.keys[seat] = member.keys[other.seat];
                }
            }
            seated[seat] = member;
            lastSeated[seat] = member;
        }
        all.add(member);
        if (link != null) {
            byLink.put(link, member);
        }
        version++;
        return member;
    }

    void remove(Member member) {
        all.remove(member);
        byLink.remove(member.link);
        if (member.isSeated()) {
            seated[member.seat] = null;
        }
        version++;
    }

    void markReady(Member member) {
        if (!member.ready) {
            member.ready = true;
            version++;
        }
    }

    int readyPlayers() {
        return (int)
                all.stream().filter(member -> member.isSeated() && member.ready).count();
    }

    /** Returns the list of players, with the way to each other peer if {@code peer} is one that will send them its input. */
    PlayerList playerList(int needed, @Nullable Member peer) {
        List<Player> players = new ArrayList<>();
        for (Member member : seated) {
            if (member != null) {
                players.add(describe(member, peer));
            }
        }
        return new PlayerList(needed, all.size() - players.size(), players);
    }

    private Player describe(Member member, @Nullable Member peer) {
        Link link = member.link;
        String name = member.join.name();
        if (peer == null || link == null || !member.join.simulates() || peer.equals(member)) {
            return new Player(member.seat, name, member.ready, 0, "", 0, Lag.NONE);
        }
        // One link serves a pair: the higher seat dials, unless only the other can.
        String route = route(peer, member);
        boolean dials = route != null && (peer.seat > member.seat || route(member, peer) == null);
        return new Player(
                member.seat,
                name,
                member.ready,
                peer.keys[member.seat],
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

    /** Prefers the seat that they had, then one that no named player may come back for, then any. */
    private int seatFor(Join join) {
        int best = Message.NO_SEAT;
        int bestClaim = 0;
        for (int seat = 0; seat < seated.length; seat++) {
            int claim = seated[seat] == null ? claim(join, lastSeated[seat]) : 0;
            if (claim > bestClaim) {
                best = seat;
                bestClaim = claim;
            }
        }
        return best;
    }

    private static int claim(Join join, @Nullable Member last) {
        if (last != null && last.token == join.token()) {
            return 4;
        }
        if (last == null || last.join.name().isEmpty()) {
            return 2;
        }
        return last.join.name().equals(join.name()) ? 3 : 1;
    }

    /** Returns a number that cannot be guessed, and is never the 0 that means none. */
    private long secret() {
        return secrets.nextLong() | 1;
    }
}
