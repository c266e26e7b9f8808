package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class StateTreeTest {
    record Place(float x, long turn) {}

    static final class Party {
        boolean rested = true;
        List<String> bag = new ArrayList<>(List.of("rope", "lamp"));
        Place place = new Place(1.5f, 1L << 40);
        TreeMap<String, Integer> prices = new TreeMap<>();
        int[] rolls = {4, 6};
        short steps = -3;
        transient int cache;
    }

    private final StateTree tree = new StateTree();
    private final Party party = new Party();

    @Test
    void labelsAreTheStepsOfADifferencesPath() {
        Party other = new Party();
        other.bag.set(1, "key");
        List<Difference> found = new States(StateTypes.of(Party.class)).diff(party, other, 9);
        assertThat(found).extracting(Difference::path).containsExactly("bag[1]");
        assertThat(tree.child(tree.child(party, ".bag"), "[1]")).isEqualTo("lamp");
    }

    @Test
    void eachChildIsFoundByItsLabelAndNothingElseIs() {
        party.prices.put("rope", 3);
        assertThat(tree.children(party)).containsOnlyKeys(".rested", ".bag", ".place", ".prices", ".rolls", ".steps");
        for (Object owner : List.of(party, party.bag, party.place, party.prices, party.rolls)) {
            tree.children(owner)
                    .forEach((label, value) ->
                            assertThat(tree.child(owner, label)).isEqualTo(value));
            for (String label : List.of(".cache", "[2]", "[-1]", "[]", "", "[99999999999]")) {
                assertThat(tree.child(owner, label)).isSameAs(StateTree.ABSENT);
            }
        }
        assertThat(tree.child("leaf", ".value")).isSameAs(StateTree.ABSENT);
    }

    @Test
    void aWriterMayDescendInTheMiddleOfAnObject() {
        List<String> seen = new ArrayList<>();
        Object writer = Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {StateWriter.class}, (self, method, args) -> {
                    if (args[1] instanceof Place) tree.describe(args[1], (StateWriter) self);
                    else if (StateTree.isLeaf(args[1])) seen.add(method.getName() + " " + args[0] + " " + args[1]);
                    return null;
                });
        tree.describe(party, (StateWriter) writer);
        assertThat(seen)
                .containsExactly(
                        "writeLong turn 1099511627776",
                        "writeFloat x 1.5",
                        "writeBoolean rested true",
                        "writeInt steps -3");
    }
}
