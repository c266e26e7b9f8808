package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** Snapshots share their pages, and a game must never be able to tell. */
class SnapshotOwnershipTest {
    private final States states = Zoo.states();

    @Test
    void snapshotsThatAreUsedOnceLeaveNothingBehind() {
        Box root = new Box(0);
        assertStopsGrowing(turn -> {
            root.value = turn;
            Snapshot once = new Snapshot();
            states.save(root, once);
            if (turn % 2 == 0) once.clear();
        });
    }

    @Test
    void aSnapshotThatTwoStatesUseInTurnLeavesNothingBehind() {
        Box root = new Box(0);
        States other = Zoo.states();
        Snapshot shared = new Snapshot();
        assertStopsGrowing(turn -> {
            root.value = turn;
            states.save(root, shared);
            other.save(root, shared);
        });
    }

    private void assertStopsGrowing(IntConsumer turn) {
        for (int i = 0; i < 300; i++) turn.accept(i);
        long before = HeldArrays.bytesOf(states);
        for (int i = 0; i < 300; i++) turn.accept(i);
        assertThat(HeldArrays.bytesOf(states) - before).isLessThan(200_000);
    }

    @Test
    void gamesThatOneStatesSavedCanBeRestoredOnThreadsOfTheirOwn() {
        List<Runnable> players = new ArrayList<>();
        for (int seed = 0; seed < 3; seed++) {
            Colony colony = Colony.of(seed, 200);
            Snapshot start = new Snapshot();
            states.save(colony, start);
            long hash = states.hash(colony);
            Random random = new Random(seed);
            players.add(() -> {
                States own = Zoo.states();
                for (int round = 0; round < 150; round++) {
                    colony.change(random);
                    own.restore(start);
                    assertThat(own.hash(colony)).isEqualTo(hash);
                }
            });
        }
        players.stream()
                .map(player -> CompletableFuture.runAsync(player, task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

    @Test
    void anySnapshotServesAnyRootAndAnyStatesWhateverWasRefusedInBetween() {
        for (int seed = 0; seed < Integer.getInteger("colonies", 3); seed++) {
            Random random = new Random(seed);
            States plain = Zoo.states();
            States[] keepers = {Zoo.states(), Zoo.states()};
            Box[] roots = {new Box(Colony.of(seed, 30)), new Box(Colony.of(~seed, 30))};
            Snapshot[] snapshots = {new Snapshot(), new Snapshot(), new Snapshot(), new Snapshot()};
            Box[] savedRoots = new Box[snapshots.length];
            long[] hashes = new long[snapshots.length];
            States keeper = keepers[0];
            Box root = roots[0];
            for (int turn = 0; turn < 300; turn++) {
                String when = "seed " + seed + ", turn " + turn;
                if (random.nextInt(8) == 0) keeper = keepers[random.nextInt(2)];
                if (random.nextInt(12) == 0) root = roots[random.nextInt(2)];
                for (int i = random.nextInt(4); i > 0; i--) ((Colony) root.value).change(random);
                int slot = random.nextInt(snapshots.length);
                int action = random.nextInt(20);
                if (action == 0) {
                    failToSave(keeper, root, snapshots[slot]);
                    savedRoots[slot] = null;
                } else if (action < 12 || savedRoots[slot] == null) {
                    plain.check(new Box(null));
                    assertThat(keeper.saveAndCheck(root, snapshots[slot]))
                            .as(when)
                            .isEqualTo(plain.check(root));
                    savedRoots[slot] = root;
                    hashes[slot] = plain.hash(root);
                } else {
                    keeper.restore(snapshots[slot]);
                    assertThat(plain.hash(savedRoots[slot])).as(when).isEqualTo(hashes[slot]);
                }
            }
        }
    }

    private static void failToSave(States keeper, Box root, Snapshot into) {
        Object colony = root.value;
        root.value = new Object[] {colony, new Box(new HashMap<>())};
        assertThatThrownBy(() -> keeper.save(root, into)).hasMessageContaining("value[1].value");
        assertThatThrownBy(() -> keeper.restore(into)).hasMessageContaining("empty");
        root.value = colony;
    }
}
