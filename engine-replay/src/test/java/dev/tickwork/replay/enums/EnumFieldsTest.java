package dev.tickwork.replay.enums;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.replay.Determinism;
import dev.tickwork.replay.Determinism.Finding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnumFieldsTest {
    static final class Stats {
        int hits;

        void hit() {
            hits++;
        }
    }

    enum Weapon {
        SWORD,
        BOW {
            int arrows;

            @Override
            void use() {
                arrows--;
            }
        };

        final int[] slots = new int[2];
        final long[] filled = new long[2];
        final List<String> log = new ArrayList<>();
        final Map<String, int[]> tallies = new LinkedHashMap<>(Map.of("a", new int[1]));
        final Stats stats = new Stats();
        final Vector2f aim = new Vector2f();
        int wear;
        int cooldown;
        long best;
        boolean found;

        void use() {}

        List<String> log() {
            return log;
        }

        void cool() {
            cooldown = cooldown == 0 ? 9 : cooldown - 1;
        }

        void offer(long score) {
            if (score > best) best = score;
        }

        void find() {
            if (!found) found = true;
        }
    }

    static final class Smith implements Game {
        final String fault;
        Weapon weapon = Weapon.valueOf("BOW");

        Smith(String fault) {
            this.fault = fault;
        }

        @Override
        public void step(Tick tick) {
            switch (fault) {
                case "wear" -> weapon.wear++;
                case "arrows" -> weapon.use();
                case "slots" -> bump(weapon.slots);
                case "filled" -> Arrays.fill(weapon.filled, tick.number());
                case "log" -> weapon.log().add("swung");
                case "tallies" -> weapon.tallies.get("a")[0]++;
                case "stats" -> weapon.stats.hit();
                case "aim" -> weapon.aim.add(1, 0);
                case "cooldown" -> weapon.cool();
                case "best" -> weapon.offer(tick.number());
                default -> weapon.find();
            }
        }

        private static void bump(int[] counts) {
            counts[1]++;
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    enum Ore {
        IRON(2),
        SLAG(0);

        final int weight;
        final int[] yields = {1, 2};
        final List<String> names = new ArrayList<>();
        final Vector2f pull = new Vector2f(1, 0);
        final Map<Integer, Integer> prices = new LinkedHashMap<>();
        final Map<Integer, Integer> taxes = new LinkedHashMap<>();
        String label;
        int[] squares;
        boolean ready;
        int value;
        int framesDrawn;
        transient int scratch;

        Ore(int weight) {
            this.weight = weight;
            christen("ore");
        }

        private void christen(String name) {
            names.add(name);
        }

        String label() {
            if (label == null) label = name() + weight;
            return label;
        }

        int square(int number) {
            if (squares == null) {
                squares = new int[8];
                Arrays.fill(squares, 0);
            }
            if (squares[number] == 0) squares[number] = number * number;
            return squares[number];
        }

        int value() {
            if (!ready) {
                value = weight * 3;
                ready = true;
            }
            return value;
        }

        int price(int amount) {
            if (!taxes.containsKey(amount)) taxes.put(amount, amount / 2);
            return prices.computeIfAbsent(amount, key -> key * weight) + taxes.get(amount);
        }
    }

    static final class Miner implements Game {
        final Map<Ore, Integer> bag = new EnumMap<>(Ore.class);
        final Vector2f at = new Vector2f();
        int sum;

        @Override
        public void step(Tick tick) {
            for (Ore ore : Ore.values()) {
                int turn = (int) (tick.number() % 8);
                int[] copy = ore.yields.clone();
                copy[0] += ore.label().length() + ore.square(turn) + ore.value() + ore.price(turn);
                for (String name : ore.names) sum += name.length() + copy[0];
                ore.pull.add(at, at);
                ore.scratch = sum;
                bag.put(ore, sum);
            }
        }

        @Override
        public void draw(Canvas canvas) {
            Ore.IRON.framesDrawn++;
        }
    }

    @Test
    void theDeterminismCheckNamesEachFieldThatAStepChanges() {
        assertThat(Determinism.check(Tickwork.game("Smith", () -> new Smith("wear"))))
                .map(finding -> finding.what().replaceAll(".*\\$Weapon(\\$1)?\\.", ""))
                .containsExactlyInAnyOrder(
                        "wear",
                        "arrows",
                        "slots",
                        "filled",
                        "log",
                        "tallies",
                        "stats",
                        "aim",
                        "cooldown",
                        "best",
                        "found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wear", "arrows", "slots", "filled", "log", "tallies", "stats", "aim", "cooldown", "best"})
    void theSyncTestNamesTheConstantAndTheField(String field) {
        assertThatThrownBy(() -> Tickwork.game("Smith", () -> new Smith(field))
                        .simulate(1)
                        .withSyncTest()
                        .step(3))
                .isInstanceOf(DesyncException.class)
                .hasMessageContainingAll("enum constant", "Weapon.BOW." + field);
    }

    @Test
    void constantsCachesAndWhatOnlyDrawChangesPassBothChecks() {
        Tickwork game = Tickwork.game("Miner", Miner::new);
        game.simulate(1).withSyncTest().step(20);
        assertThat(Ore.IRON.framesDrawn).isPositive();
        assertThat(Determinism.check(game)).map(Finding::toString).isEmpty();
    }
}
