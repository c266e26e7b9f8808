package dev.tickwork.net.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.net.internal.wire.Lag;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CommandsTest {
    @ParameterizedTest
    @EnumSource(Table.Mode.class)
    void everyCommandCountsOnceAndInOrderThroughLagStallsAndLostConnections(Table.Mode mode) {
        for (int seed = 0; seed < Integer.getInteger("fuzz.rounds", 4); seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Table table = new Table(mode, seed, 1, Long.MAX_VALUE);
            Preferences preferences = new Preferences("Ann", false, seed % 2 * 3, 30, Lag.NONE);
            Machine player = table.join(preferences, new Lag(20 + random.nextInt(300), 15), Long.MAX_VALUE);
            table.runUntil(() -> player.shownTick() > 30);
            List<Integer> sent = new ArrayList<>();
            player.script = (tick, input) -> {
                // Few values, so that equal commands follow each other.
                input.setCommand(random.nextInt(5));
                if (input.command() != 0) {
                    sent.add(input.command());
                }
            };
            for (int i = 0; i < 6; i++) {
                upset(table, player, (seed + i) % 4, random.nextDouble(0.3, 3));
                table.run(random.nextDouble(1.5));
            }
            player.script = (tick, input) -> {};
            table.run(10);
            assertThat(player.failure).isNull();
            assertThat(sent).hasSizeGreaterThan(50);
            assertThat(table.room.commands).as("seed %d", seed).isEqualTo(sent);
        }
    }

    private static void upset(Table table, Machine player, int how, double seconds) {
        switch (how) {
            case 0 -> {
                table.room.node.heldBack.add(player.node);
                table.run(seconds);
                table.room.node.heldBack.clear();
            }
            case 1 -> player.node.cut();
            case 2 -> {
                table.freeze(player, 2 * seconds);
                table.run(2 * seconds);
            }
            default -> {
                table.freeze(table.room, seconds);
                table.run(seconds);
            }
        }
    }
}
