package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * A check keeps the shares of the runs that a change leaves alone. These states span many runs and change one link at a
 * time, so that a share which is wrongly kept is not summed again for another reason.
 */
class RelabellingTest {
    static final class Node {
        int number;
        String name = "";
        Node left;
        Node right;
    }

    static final class Extended {
        @Added
        Node node;
    }

    record Note(Object subject) {}

    static final class Town {
        final List<Node> nodes = new ArrayList<>();
        final Map<Integer, Node> known = new LinkedHashMap<>();
        final Object[] others = new Object[6];

        Town(Random random) {
            for (int i = 0; i < 300; i++) {
                Node node = new Node();
                node.number = i;
                if (i > 0) node.left = nodes.get(random.nextInt(i));
                nodes.add(node);
            }
        }

        /** Returns a node, which may be one that only other nodes lead to. */
        Node any(Random random) {
            Node node = nodes.get(random.nextInt(nodes.size()));
            for (int steps = random.nextInt(4); steps > 0 && node.left != null; steps--) node = node.left;
            return node;
        }

        void change(Random random) {
            int index = random.nextInt(nodes.size());
            Node node = any(random);
            switch (random.nextInt(14)) {
                case 0, 1, 2 -> nodes.set(index, new Node());
                case 3 -> nodes.set(index, node);
                case 4 -> nodes.add(random.nextBoolean() ? index : nodes.size(), node);
                case 5 -> nodes.remove(random.nextBoolean() ? index : nodes.size() - 1);
                case 6 -> node.left = any(random);
                case 7 -> node.right = random.nextBoolean() ? new Node() : null;
                case 8 -> node.number++;
                case 9 -> node.name = "n" + random.nextInt(3);
                case 10 -> known.put(random.nextInt(5), node);
                case 11 -> others[random.nextInt(others.length)] = holderOf(nodes.get(random.nextInt(4)), random);
                default -> nodes.set(random.nextInt(4), node);
            }
        }

        private static Object holderOf(Node node, Random random) {
            Extended extended = new Extended();
            extended.node = node;
            return switch (random.nextInt(4)) {
                case 0 -> new Note(node);
                case 1 -> new Note(List.of(new Note(node)));
                case 2 -> extended;
                default -> new Node[] {node};
            };
        }
    }

    @Test
    void aCheckThatFollowsAStateEqualsOneThatMeetsItAfresh() {
        for (int seed = 0; seed < Integer.getInteger("towns", 3); seed++) {
            Random random = new Random(seed);
            States states = Zoo.states();
            States fresh = Zoo.states();
            Town town = new Town(random);
            Snapshot snapshot = new Snapshot();
            long saved = states.saveAndCheck(town, snapshot);
            for (int turn = 0; turn < 400; turn++) {
                String when = "seed " + seed + ", turn " + turn;
                town.change(random);
                int action = random.nextInt(30);
                if (action < 4) {
                    states.save(town, snapshot);
                    saved = afresh(fresh, town);
                } else if (action == 4) {
                    states.restore(snapshot);
                    assertThat(afresh(fresh, town)).as(when).isEqualTo(saved);
                } else {
                    assertThat(states.check(town)).as(when).isEqualTo(afresh(fresh, town));
                }
            }
        }
    }

    private static long afresh(States states, Town town) {
        states.check(new Box(null));
        return states.check(town);
    }
}
