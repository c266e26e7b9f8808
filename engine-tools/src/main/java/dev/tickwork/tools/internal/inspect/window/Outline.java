package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.tools.internal.inspect.state.Browser;
import dev.tickwork.tools.internal.inspect.state.Members;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rows of the state's tree. Only what is open is read, and a long list opens a hundred at a time. */
final class Outline {
    private static final int MOST_IN_A_GROUP = 100;
    private static final String TOP_SCENE = ".game";
    private static final String ENGINE = "#engine";

    /**
     * One row.
     *
     * @param key the labels that lead to it, joined, and for a group also its range
     * @param isGroup whether it only gathers other rows
     */
    record Row(String key, String name, int depth, @Nullable Object value, boolean isGroup) {
        boolean opens() {
            return isGroup || !Browser.isLeaf(value);
        }
    }

    private final Browser browser;
    private final Set<String> expanded;

    Outline(Browser browser, Set<String> expanded) {
        this.browser = browser;
        this.expanded = expanded;
    }

    /** Returns a key as one would type it. */
    static String pathOf(String key) {
        return key.substring(key.startsWith(TOP_SCENE + ".") ? TOP_SCENE.length() + 1 : 1);
    }

    /** Returns the top scene's fields, and then a group for the rest of the state. */
    List<Row> rowsOf(Simulation simulation) {
        List<Row> rows = new ArrayList<>();
        addMembers(rows, TOP_SCENE, simulation.scene(Game.class), 0);
        rows.add(new Row(ENGINE, "engine", 0, null, true));
        if (!expanded.contains(ENGINE)) return rows;
        Members root = browser.membersOf(simulation.root());
        for (int i = 0; i < root.size(); i++) {
            if (!root.label(i).equals(TOP_SCENE)) addMember(rows, "", root, i, 1);
        }
        return rows;
    }

    private void addMembers(List<Row> rows, String key, @Nullable Object owner, int depth) {
        Members members = browser.membersOf(owner);
        addRange(rows, key, members, 0, members.size(), depth);
    }

    private void addRange(List<Row> rows, String key, Members members, int from, int to, int depth) {
        int length = groupLength(to - from);
        for (int first = from; first < to; first += length) {
            if (length == 1) {
                addMember(rows, key, members, first, depth);
                continue;
            }
            int end = Math.min(to, first + length);
            String group = groupKey(key, first, length);
            rows.add(new Row(
                    group, nameOf(members.label(first)) + " to " + nameOf(members.label(end - 1)), depth, null, true));
            if (expanded.contains(group)) addRange(rows, key, members, first, end, depth + 1);
        }
    }

    private void addMember(List<Row> rows, String ownerKey, Members members, int index, int depth) {
        String label = members.label(index);
        Row row = new Row(ownerKey + label, nameOf(label), depth, members.value(index), false);
        rows.add(row);
        if (expanded.contains(row.key)) addMembers(rows, row.key, row.value, depth + 1);
    }

    private static String nameOf(String label) {
        return label.startsWith(".") ? label.substring(1) : label;
    }

    private static int groupLength(int count) {
        int length = 1;
        while ((long) length * MOST_IN_A_GROUP < count) length *= MOST_IN_A_GROUP;
        return length;
    }

    private static String groupKey(String key, int first, int length) {
        return key + "#" + first + "+" + length;
    }

    /** Opens the row that some labels lead to from the root, and all the rows above it. */
    void reveal(Simulation simulation, List<String> labels) {
        if (!labels.get(0).equals(TOP_SCENE)) expanded.add(ENGINE);
        String key = "";
        Object owner = simulation.root();
        for (String label : labels) {
            Members members = browser.membersOf(owner);
            int index = members instanceof Members.Named named
                    ? named.labels().indexOf(label)
                    : ((Members.Numbered) members).indexOf(label);
            if (index < 0) return;
            for (int length = groupLength(members.size()); length > 1; length /= MOST_IN_A_GROUP) {
                expanded.add(groupKey(key, index - index % length, length));
            }
            key += label;
            expanded.add(key);
            owner = members.value(index);
        }
    }
}
