package dev.tickwork.match.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.spi.Lag;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CommandsTest {
    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    void everyCommandCountsOnceAndInOrderThroughLagStallsAndLostConnections(SimulatedMatch.Mode mode) {
        sendCommands(mode, 3, 3);
    }

    @ParameterizedTest
    @EnumSource(SimulatedMatch.Mode.class)
    @Tag("slow")
    void commandsCountOnceUnderMoreSeeds(SimulatedMatch.Mode mode) {
        sendCommands(mode, 0, Integer.getInteger("fuzz.rounds", 3) - 1);
    }

    private void sendCommands(SimulatedMatch.Mode mode, int first, int last) {
        for (int seed = first; seed <= last; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            SimulatedMatch match = new SimulatedMatch(mode, seed, 1, Long.MAX_VALUE);
            match.network.hasDatagrams = seed % 4 >= 2;
            match.network.loss = seed % 4 >= 2 ? 0.1 : 0;
            Preferences preferences = new Preferences("Ann", false, seed % 2 * 3, 30, Lag.NONE);
            Machine player = match.join(preferences, new Lag(20 + random.nextInt(300), 15), Long.MAX_VALUE);
            match.runUntil(() -> player.shownTick() > 30);
            List<Integer> sent = new ArrayList<>();
            player.script = (tick, input) -> {
                // Few values, so that equal commands follow each other.
                input.setCommand(random.nextInt(5));
                if (input.command() != 0) {
                    sent.add(input.command());
                }
            };
            for (int i = 0; i < 6; i++) {
                upset(match, player, (seed + i) % 4, random.nextDouble(0.3, 3));
                match.run(random.nextDouble(1.5));
            }
            player.script = (tick, input) -> {};
            match.run(10);
            assertThat(player.failure).isNull();
            assertThat(sent).hasSizeGreaterThan(50);
            assertThat(match.room.commands).as("seed %d", seed).isEqualTo(sent);
        }
    }

    private static void upset(SimulatedMatch match, Machine player, int how, double seconds) {
        switch (how) {
            case 0 -> {
                match.roomNode.heldBack.add(player.node);
                match.run(seconds);
                match.roomNode.heldBack.clear();
            }
            case 1 -> player.node.cut();
            case 2 -> {
                match.freeze(player, 2 * seconds);
                match.run(2 * seconds);
            }
            default -> {
                match.freeze(match.room, seconds);
                match.run(seconds);
            }
        }
    }
}
