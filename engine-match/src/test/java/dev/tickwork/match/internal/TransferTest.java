package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Late joins to a game with a megabyte of state that does not compress. */
class TransferTest {
    private static final int BYTES = 1 << 20;

    static final class Noise implements Game {
        final byte[] bytes = new byte[BYTES];
        final boolean changesAll;
        long joinedAt;

        Noise(boolean changesAll) {
            this.changesAll = changesAll;
            new Random(1).nextBytes(bytes);
        }

        @Override
        public void step(Tick tick) {
            if (tick.number() == 2 && changesAll) {
                new Random(2).nextBytes(bytes);
            }
            bytes[tick.random().nextInt(BYTES)]++;
            for (int i = 0; i < tick.seats(); i++) {
                joinedAt = tick.seat(i).joined() ? tick.number() : joinedAt;
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    /** Few ticks a second, since each of them is costly. */
    private static SimulatedMatch match(SimulatedMatch.Mode mode, boolean changesAll, long lastTick) {
        return new SimulatedMatch(
                () -> Tickwork.game("Arena", () -> new Noise(changesAll))
                        .seats(4)
                        .ticksPerSecond(4),
                mode,
                1,
                1,
                lastTick,
                4);
    }

    @Test
    @Tag("slow")
    void slowTransferUnderLossShowsProgressAndIsNotTakenForSilence() {
        joinSlowly(SimulatedMatch.Mode.RELAY, true);
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    @Tag("slow")
    void slowTransferIsNotTakenForSilenceWhereAllSharesOneStream(SimulatedMatch.Mode mode) {
        joinSlowly(mode, false);
    }

    private static void joinSlowly(SimulatedMatch.Mode mode, boolean hasDatagrams) {
        SimulatedMatch match = match(mode, true, 100);
        match.network.hasDatagrams = hasDatagrams;
        match.network.loss = 0.02;
        Machine ann = match.seat("Ann", 100);
        match.runUntil(() -> ann.session.confirmedTick() > 4);
        Machine late = match.join("Bob", 100);
        late.node.bytesPerSecond = 60_000;
        List<Float> progress = new ArrayList<>();
        match.runUntil(() -> {
            float now = late.session.progress();
            if (now >= 0 && !progress.contains(now)) {
                progress.add(now);
            }
            return late.session.hasStarted() || !late.running;
        });
        assertThat(progress).isSorted().hasSizeGreaterThan(100).startsWith(0f);
        assertThat(late.session.progress()).isEqualTo(-1);
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(100, match.machines);
        assertThat(late.session.pingMillis()).isBetween(90, 130);
        assertThat(late.notices).doesNotContain("Connected again");
        assertThat(ann.notices).doesNotContain("Connected again");
        assertThat(late.session.confirmed().scene(Noise.class).joinedAt).isGreaterThan(70);
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVER", "RELAY"})
    @Tag("slow")
    void onlyWhatHasChangedSinceTickZeroTravels(SimulatedMatch.Mode mode) {
        SimulatedMatch match = match(mode, false, 20);
        Machine ann = match.seat("Ann", 20);
        match.runUntil(() -> ann.session.confirmedTick() > 8);
        Machine late = match.join("Bob", 20);
        match.runToEnd();
        SimulatedMatch.assertAllAgreed(20, match.machines);
        assertThat(late.jumps).isEqualTo(1);
        assertThat(late.node.bytesReceived()).isLessThan(10_000);
    }
}
