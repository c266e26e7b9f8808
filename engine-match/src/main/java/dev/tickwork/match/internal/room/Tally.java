package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.ProtocolException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Compares the checks that a relay's members report at each checkpoint. The check that most machines with a seat have is
 * the truth. Spectators are held to it, but have a say only where nobody has a seat, since anyone can add spectators.
 */
final class Tally {
    /** A little longer than a room waits for a silent member. */
    private static final long PATIENCE = 6 * Timing.SECONDS;

    private final Sequencer room;
    private final Listener listener;
    private final TreeMap<Long, Round> open = new TreeMap<>();
    private final TreeMap<Long, Long> truths = new TreeMap<>();

    /** The last checkpoint that machines with a seat have settled. Any later truth is only the spectators' word. */
    private long decidedThrough;

    /** Hears of the checks that differ. */
    interface Listener {
        void outvoted(Member member, long tick);

        /** No check has more votes than every other. These two members have different ones. */
        void tied(Member one, Member other, long tick);
    }

    private record Round(long since, Map<Member, Long> votes) {}

    Tally(Sequencer room, long checkAtStart, Listener listener) {
        this.room = room;
        this.listener = listener;
        truths.put(0L, checkAtStart);
    }

    /** Returns the check that a checkpoint was found to have, or null if that is not settled or was long ago. */
    @Nullable
    Long truthAt(long tick) {
        return truths.get(tick);
    }

    void vote(Member member, long tick, long check, long awake) {
        if (tick > room.tick() || tick % room.timing.checkpointEvery() != 0) {
            throw new ProtocolException("it sent a check for tick " + tick + ", which has none");
        }
        if (member.hasStrayed || tick <= member.lastChecked) {
            return;
        }
        member.lastChecked = tick;
        Long truth = truths.get(tick);
        boolean isDecided = tick <= decidedThrough;
        if (truth != null && (isDecided || !member.isSeated())) {
            judge(member, tick, check, truth);
        } else if (!isDecided && room.log.reaches(tick)) {
            truths.remove(tick);
            open.computeIfAbsent(tick, at -> new Round(awake, new LinkedHashMap<>()))
                    .votes()
                    .put(member, check);
        }
    }

    /** Withdraws a member's votes, so that nobody votes twice by joining again. */
    void forget(Member member) {
        open.values().forEach(round -> round.votes().remove(member));
    }

    /** Settles the rounds that can be, oldest first, so that a machine that has strayed has no say in the later ones. */
    void settle(long awake) {
        while (!open.isEmpty() && settle(open.firstKey(), open.firstEntry().getValue(), awake)) {
            open.pollFirstEntry();
        }
        while (truths.size() > 1 && !room.log.reaches(truths.firstKey())) {
            truths.pollFirstEntry();
        }
    }

    private boolean settle(long tick, Round round, long awake) {
        Map<Member, Long> votes = round.votes();
        votes.keySet().removeIf(member -> member.hasStrayed);
        boolean seatsOnly =
                room.members.find(member -> member.isSeated() && (member.holdsGoodState() || votes.containsKey(member)))
                        != null;
        Map<Long, List<Member>> camps = new LinkedHashMap<>();
        int voters = 0;
        int pending = 0;
        for (Member member : room.members.all()) {
            if ((member.isSeated() || !seatsOnly) && isVoter(member, tick, votes)) {
                voters++;
                Long vote = votes.get(member);
                if (vote == null) {
                    pending++;
                } else {
                    camps.computeIfAbsent(vote, check -> new ArrayList<>()).add(member);
                }
            }
        }
        List<List<Member>> bySize = new ArrayList<>(camps.values());
        bySize.sort((a, b) -> b.size() - a.size());
        int most = bySize.isEmpty() ? 0 : bySize.get(0).size();
        if (pending > 0 && 2 * most <= voters && awake - round.since() < PATIENCE) {
            return false;
        }
        // Spectators who disagree end nobody's match: among equal camps, that of the longest there comes first.
        if (seatsOnly && bySize.size() > 1 && bySize.get(1).size() == most) {
            listener.tied(bySize.get(0).get(0), bySize.get(1).get(0), tick);
        } else if (most > 0) {
            long truth = Objects.requireNonNull(votes.get(bySize.get(0).get(0)));
            truths.put(tick, truth);
            decidedThrough = seatsOnly ? tick : decidedThrough;
            votes.forEach((member, check) -> judge(member, tick, check, truth));
        }
        return true;
    }

    private static boolean isVoter(Member member, long tick, Map<Member, Long> votes) {
        return votes.containsKey(member) || (member.holdsGoodState() && member.lastChecked < tick);
    }

    private void judge(Member member, long tick, long check, long truth) {
        if (check != truth) {
            listener.outvoted(member, tick);
        }
    }
}
