package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.match.internal.session.Timing;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What loss costs, in the simulated network's time. */
class DatagramsTest {
    private static final int TURN_EVERY = 13;
    private static final int PACKET_OVERHEAD = 60;

    private static SimulatedMatch match(SimulatedMatch.Mode mode, double loss) {
        SimulatedMatch match = new SimulatedMatch(mode, 1, 1, Long.MAX_VALUE);
        match.network.hasDatagrams = true;
        match.network.shufflesDatagrams = false;
        match.network.loss = loss;
        return match;
    }

    /** Returns the sorted milliseconds from one player's commands to another's screen. */
    private static List<Long> delays(SimulatedMatch.Mode mode, double loss) {
        SimulatedMatch match = match(mode, loss);
        Machine ann = match.seat("Ann", 100);
        Machine bob = match.seat("Bob", 100);
        match.machines.forEach(machine -> machine.script = (tick, input) -> {});
        match.run(3);
        List<Long> turns = new ArrayList<>();
        ann.script = (tick, input) -> {
            if (tick % TURN_EVERY == 0) {
                turns.add(match.now());
                input.setCommand(1);
            }
        };
        List<Long> delays = new ArrayList<>();
        match.runUntil(() -> {
            while (delays.size() < bob.shown().commands) {
                delays.add((match.now() - turns.get(delays.size())) / Timing.MILLIS);
            }
            return delays.size() >= 200;
        });
        return delays.stream().sorted().toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVER", "RELAY"})
    @Tag("slow")
    void lostPacketCostsATickAndNotARoundTrip(SimulatedMatch.Mode mode) {
        List<Long> lossless = delays(mode, 0);
        List<Long> lossy = delays(mode, 0.05);
        assertThat(lossy.get(100) - lossless.get(100)).isLessThan(20);
        assertThat(lossy.get(198) - lossless.get(198)).isBetween(1L, 70L);
    }

    @ParameterizedTest
    @EnumSource(names = {"SERVER", "RELAY"})
    void fourPlayersWhosePointersMoveEachUseUnderTenKilobytesASecond(SimulatedMatch.Mode mode) {
        SimulatedMatch match = match(mode, 0.05);
        Machine ann = match.seat("Ann", 100);
        for (int i = mode == SimulatedMatch.Mode.SERVER ? 1 : 2; i < 4; i++) {
            match.seat("", 100);
        }
        match.machines.forEach(machine -> machine.script = (tick, input) -> {
            input.set((int) (tick / 20 % 2), 1);
            input.carryPointer(300 + tick * 1.5f, 200);
        });
        match.run(3);
        long sent = ann.node.bytesSent() + PACKET_OVERHEAD * ann.node.packetsSent;
        long received = ann.node.bytesReceived() + PACKET_OVERHEAD * ann.node.packetsReceived;
        match.run(5);
        sent = (ann.node.bytesSent() + PACKET_OVERHEAD * ann.node.packetsSent - sent) / 5;
        received = (ann.node.bytesReceived() + PACKET_OVERHEAD * ann.node.packetsReceived - received) / 5;
        assertThat(sent).isBetween(4000L, 10_000L);
        assertThat(received).isBetween(4000L, 10_000L);
    }

    /** A server's ticks are the longest, since each has a check. */
    @Test
    void aServerSendsAPlayerOnKeysUnderTenKilobytesASecondWithEveryHeader() {
        // Ethernet, IP, UDP, and QUIC with an acknowledgement.
        int headers = 92;
        SimulatedMatch match = match(SimulatedMatch.Mode.SERVER, 0);
        Machine ann = match.seat("Ann", 100);
        for (int i = 1; i < 4; i++) {
            match.seat("", 100);
        }
        match.machines.forEach(machine -> machine.script = (tick, input) -> input.set((int) (tick / 20 % 2), 1));
        match.run(3);
        long before = ann.node.bytesReceived() + headers * ann.node.packetsReceived;
        match.run(2);
        assertThat((ann.node.bytesReceived() + headers * ann.node.packetsReceived - before) / 2)
                .isBetween(6000L, 10_000L);
    }
}
