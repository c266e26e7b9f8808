package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class GrowthTest extends CompiledGames {
    private static final String GAME = """
            enum Mode { EASY, HARD }
            static class Pet { int age = 1; G owner; Pet(G owner) { this.owner = owner; } }
            static class Hero { int x; %s Hero(int x) { this.x = x; } }
            record Loot(int gold %s) {}
            int m; int[] trail = new int[3]; List<Hero> heroes = new ArrayList<>(); Loot loot;
            %s
            public void step() { trail[m++ %% 3]++; heroes.add(new Hero(m)); loot = new Loot(m %s); }""";

    @Test
    void aNewVersionPlaysAndLoadsWithTheHashesOfTheOldOne() throws Exception {
        Class<?> first = game(GAME.formatted("", "", "", ""));
        Class<?> next = game(GAME.formatted(
                """
                @Added("3") int lives = 3; @Added double air; @Added("HARD") Mode mode = Mode.HARD; @Added Hero friend;
                @Added final List<String> bag = new ArrayList<>(); @Added("new") Map<String, Hero> met = new LinkedHashMap<>();
                """,
                ", @Added(\"1.5\") float a, @Added String from, @Added(\"new\") List<String> tags",
                """
                @Added long a = -7; @Added boolean z = true; @Added String title = "none"; @Added Integer best = 1000;
                @Added final int[] stars = new int[4]; @Added Pet pet = new Pet(this);
                @Added List<String> names = List.of("a");
                public String toString() { Hero h = heroes.get(0); return a + " " + h.lives + h.mode + h.bag + h.met + loot; }
                """,
                ", 1.5f, null, List.of()"));
        Object old = first.getConstructor().newInstance();
        Object grown = next.getConstructor().newInstance();
        for (int tick = 0; tick < 5; tick++) {
            first.getMethod("step").invoke(old);
            next.getMethod("step").invoke(grown);
            long hash = states(first).hash(old);
            assertThat(states(next).hash(grown)).isEqualTo(hash);
            assertThat(states(next).check(grown)).isEqualTo(states(first).check(old));
            Object loaded = states(next).fromBytes(states(first).toBytes(old), next);
            assertThat(states(next).hash(loaded)).isEqualTo(hash);
            assertThat(states(next).diff(grown, loaded, 5)).isEmpty();
            assertThat(loaded.toString()).startsWith("-7 3HARD[]{}Loot[").endsWith("a=1.5, from=null, tags=[]]");
        }
    }

    @Test
    void aModuleOfTheLowestFloorMarksFieldsWithItsOwnAnnotation() throws Exception {
        String source = """
                package dev.tickwork.floor; import java.lang.annotation.*;
                @Retention(RetentionPolicy.RUNTIME) @interface Added {}
                public class G { int x = 1; %s }""";
        Class<?> first = load(compile("G", source.formatted("")), "dev.tickwork.floor.G");
        Class<?> next = load(compile("G", source.formatted("@Added int wheel = 2;")), "dev.tickwork.floor.G");
        assertThat(hash(next, bytes(next))).isEqualTo(hash(first, bytes(first)));
    }

    static final class Grown {
        Object other;

        @Added
        int lives = 3;

        @Added
        int coins;

        @Added
        int gems;

        @Added
        String title = "none";

        @Added
        List<String> bag = new ArrayList<>();

        @Added
        final Vector2f wind = new Vector2f(1, 0);
    }

    @Test
    void leavingTheDefaultChangesTheHashAndIsNamedSavedAndRolledBack() {
        Map<String, Consumer<Grown>> changes = Map.of(
                "lives", grown -> grown.lives = 0,
                "coins", grown -> grown.coins = 1,
                "gems", grown -> grown.gems = 1,
                "title", grown -> grown.title = null,
                "bag", grown -> grown.bag = null,
                "bag.size", grown -> grown.bag.add("key"),
                "wind.y", grown -> grown.wind.y = 1);
        States states = Zoo.states();
        long atDefaults = states.hash(new Grown());
        Set<Long> hashes = new HashSet<>(Set.of(atDefaults));
        long checkAtDefaults = states.check(new Grown());
        Set<Long> checks = new HashSet<>(Set.of(checkAtDefaults));
        Snapshot snapshot = new Snapshot();
        changes.forEach((path, change) -> {
            Grown grown = new Grown();
            assertThat(states.saveAndCheck(grown, snapshot)).isEqualTo(checkAtDefaults);
            change.accept(grown);
            assertThat(checks.add(states.check(grown))).as(path).isTrue();
            assertThat(hashes.add(states.hash(grown))).as(path).isTrue();
            assertThat(states.diff(new Grown(), grown, 1).get(0).path()).isEqualTo(path);
            assertThat(states.hash(states.fromBytes(states.toBytes(grown), Grown.class)))
                    .isEqualTo(states.hash(grown));
            states.restore(snapshot);
            assertThat(states.hash(grown)).isEqualTo(atDefaults);
            assertThat(states.check(grown)).isEqualTo(checkAtDefaults);
        });
    }

    @Test
    void anObjectThatIsSharedIsNoDefault() {
        Grown shared = new Grown();
        shared.other = shared.bag;
        Grown apart = new Grown();
        apart.other = new ArrayList<>();
        assertThat(Zoo.states().hash(shared)).isNotEqualTo(Zoo.states().hash(apart));
        assertThat(Zoo.states().check(shared)).isNotEqualTo(Zoo.states().check(apart));
    }

    @Test
    void hashingAddedFieldsMakesNoGarbage() {
        States states = Zoo.states();
        Grown grown = new Grown();
        grown.other = new Grown();
        grown.bag.add("key");
        assertThat(Garbage.of(() -> states.hash(grown))).isZero();
        assertThat(Garbage.of(() -> states.check(grown))).isZero();
    }

    record Misspelt(@Added("three") int lives) {}

    static final class Aliased {
        final List<String> all = new ArrayList<>();

        @Added
        List<String> shown = all;
    }

    @Test
    void aDefaultThatCannotWorkIsNamed() {
        assertThatThrownBy(() -> Zoo.states().hash(new Misspelt(3))).hasMessageContainingAll("three", "Misspelt.lives");
        assertThatThrownBy(() -> Zoo.states().hash(new Aliased())).hasMessageContainingAll("Aliased.shown", "shares");
    }

    @Test
    void aContainerGrowsByWritingMoreOnlyWhenItMust() throws Exception {
        String source = """
                import dev.tickwork.memory.*;
                public class G implements Container {
                  public int more;
                  public void writeState(StateWriter out) { out.writeInt("n", 1); %s }
                  public void readState(StateReader in, int version) { in.readInt(); %s }
                }""";
        Class<?> first = load(compile("G", source.formatted("", "")), "G");
        String write = "if (more != 0) out.writeInt(\"more\", more);";
        Class<?> next = load(compile("G", source.formatted(write, "more = in.hasMore() ? in.readInt() : 0;")), "G");
        assertThat(hash(next, bytes(first))).isEqualTo(hash(first, bytes(first)));
        Object grown = next.getConstructor().newInstance();
        next.getField("more").set(grown, 4);
        assertThat(states(next).fromBytes(states(next).toBytes(grown), next)).hasFieldOrPropertyWithValue("more", 4);
    }
}
