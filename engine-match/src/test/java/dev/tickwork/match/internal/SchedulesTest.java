package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.spi.Lag;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SchedulesTest {
    private static final int SCHEDULES = Integer.getInteger("tickwork.schedules", 30);
    private static final int LAST_TICK = 180;

    /** A relay waits for nobody at the end, so its matches run on until the last newcomer is in. */
    private static final int RELAY_LAST_TICK = 360;

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void everyScheduleOfDelayLossStallAndDisconnectConverges(SimulatedMatch.Mode mode) {
        playSeeds(mode, 1, 6);
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    @Tag("slow")
    void manyMoreSchedulesConverge(SimulatedMatch.Mode mode) {
        playSeeds(mode, 7, SCHEDULES);
    }

    private void playSeeds(SimulatedMatch.Mode mode, int first, int last) {
        int rejoins = 0;
        long rollbacks = 0;
        for (int seed = first; seed <= last; seed++) {
            try {
                for (Machine machine : play(mode, seed)) {
                    rejoins += machine.notices.contains("Connected again") ? 1 : 0;
                    rollbacks += machine.session.rollbacks();
                }
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError(mode + " with seed " + seed + ": " + e.getMessage(), e);
            }
        }
        assertThat(rejoins).isGreaterThan((last - first) / 6);
        assertThat(rollbacks).isGreaterThan(10L * (last - first));
    }

    private static List<Machine> play(SimulatedMatch.Mode mode, int seed) {
        SimulatedMatch match =
                new SimulatedMatch(mode, seed, 2, mode == SimulatedMatch.Mode.RELAY ? RELAY_LAST_TICK : LAST_TICK);
        SplittableRandom random = match.network.random;
        match.network.hasDatagrams = seed % 3 != 0;
        match.network.loss = seed % 3 == 0 ? 0 : random.nextDouble(0.15);
        List<Machine> followers = new ArrayList<>(List.of(newcomer(match, false), newcomer(match, false)));
        match.runUntil(match.room.session::hasStarted);
        // Mishaps end in time for their victims to be back: a room waits three seconds for those who are not.
        while (true) {
            match.run(random.nextDouble(0.05, 0.7));
            double secondsLeft = (LAST_TICK - match.room.session.confirmedTick()) / 60.0;
            if (secondsLeft < 1.2) {
                break;
            }
            Machine victim = followers.get(random.nextInt(followers.size()));
            switch (random.nextInt(7)) {
                case 0 -> {
                    boolean isConnected = victim.session.hasStarted() && victim.session.trouble() == null;
                    match.freeze(victim, random.nextDouble(0.1, isConnected ? secondsLeft : secondsLeft - 1));
                }
                case 1 -> {
                    // Freezes end to end could outlast the members' patience, and they would rightly give up.
                    if (match.now() > match.room.frozenUntil + Timing.SECONDS / 2) {
                        match.freeze(match.room, random.nextDouble(0.1, 2.5));
                    }
                }
                case 2 -> {
                    // A room does not wait at its end for a machine that is both cut off and frozen.
                    if (match.now() >= victim.frozenUntil) {
                        victim.node.cut();
                    }
                }
                case 3 -> victim.node.lag = lag(random);
                case 4 -> {
                    SimulatedNetwork.Node other = random.nextInt(3) == 0
                            ? match.roomNode
                            : match.machines.get(random.nextInt(match.machines.size())).node;
                    other.heldBack.add(victim.node);
                    victim.node.heldBack.add(other);
                    match.run(random.nextDouble(0.1, secondsLeft - 1));
                    other.heldBack.clear();
                    victim.node.heldBack.clear();
                }
                case 5 -> {
                    victim.kill();
                    followers.remove(victim);
                    followers.add(newcomer(match, false));
                }
                default -> followers.add(newcomer(match, random.nextBoolean()));
            }
        }
        if (mode == SimulatedMatch.Mode.RELAY) {
            return playOut(match, followers);
        }
        match.runToEnd();
        assertThat(match.room.session.confirmedTick()).isEqualTo(LAST_TICK);
        match.assertAgreed(followers.toArray(Machine[]::new));
        return followers;
    }

    /** Nobody ends a match at a relay, so each machine stops by itself. */
    private static List<Machine> playOut(SimulatedMatch match, List<Machine> followers) {
        List<Machine> all = new ArrayList<>(followers);
        all.add(match.room);
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(RELAY_LAST_TICK, all);
        return followers;
    }

    private static Machine newcomer(SimulatedMatch match, boolean spectates) {
        SplittableRandom random = match.network.random;
        Preferences preferences = new Preferences("", spectates, random.nextInt(4), random.nextInt(4, 31), Lag.NONE);
        boolean isAtRelay = match.relay != null;
        match.version = !isAtRelay && random.nextInt(3) == 0 ? 1 : 2;
        long lastTick = isAtRelay ? RELAY_LAST_TICK : random.nextBoolean() ? LAST_TICK : Long.MAX_VALUE;
        Machine machine = match.join(preferences, lag(random), lastTick);
        machine.node.reachesFeeds = random.nextInt(8) != 0;
        return machine;
    }

    private static Lag lag(SplittableRandom random) {
        return new Lag(random.nextInt(250), random.nextInt(80));
    }
}
