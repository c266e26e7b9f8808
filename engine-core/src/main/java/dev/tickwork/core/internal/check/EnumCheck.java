package dev.tickwork.core.internal.check;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Simulation;
import dev.tickwork.memory.Difference;
import dev.tickwork.memory.EnumFields;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The sync test's watch on the fields of enum constants, which no snapshot holds. A cache gets each of its values once,
 * so a step may add a value, and may change it one time. Repeating the step must change nothing.
 */
final class EnumCheck {
    private static final String NOTHING = "nothing";

    private final EnumFields contents;
    private final Set<String> changedOnce = new HashSet<>();
    private final Set<String> warned = new HashSet<>();
    private Map<String, Object> before = Map.of();

    EnumCheck(Simulation simulation) {
        List<Class<?>> anchors = new ArrayList<>(simulation.definition().statePackages());
        anchors.add(simulation.scene(Object.class).getClass());
        contents = new EnumFields(anchors);
    }

    void beforeStep() {
        before = contents.read();
    }

    void afterStep(long tick, boolean isRepeat) {
        Map<String, Object> after = contents.read();
        List<Difference> changes = new ArrayList<>();
        before.forEach((path, value) -> compare(path, value, after.get(path), changes));
        if (isRepeat) {
            after.keySet().stream()
                    .filter(path -> !before.containsKey(path))
                    .forEach(path -> changes.add(new Difference(path, NOTHING, shown(after.get(path)))));
        }
        for (Difference change : changes) {
            if (isRepeat || !changedOnce.add(change.path())) {
                throw new DesyncException(
                        tick,
                        change.path(),
                        "Sync test failed at tick " + tick + ": step changed a field of an enum constant\n  " + change
                                + "\nNo restore undoes that. Move it into a scene, or make it transient if it is a cache.");
            }
            if (warned.add(change.path().replaceAll("\\[.*", ""))) {
                LoggerFactory.getLogger(SyncTest.class)
                        .warn("Tick {} set {} in an enum constant. Only a cache may do that.", tick, change.path());
            }
        }
    }

    private static void compare(String path, Object was, @Nullable Object is, List<Difference> changes) {
        if (Objects.deepEquals(was, is)) {
            return;
        }
        if (is == null || !was.getClass().isArray() || !is.getClass().isArray()) {
            changes.add(new Difference(path, shown(was), shown(is)));
            return;
        }
        for (int i = 0; i < Array.getLength(was); i++) {
            Object element = i < Array.getLength(is) ? Array.get(is, i) : null;
            if (!Array.get(was, i).equals(element)) {
                changes.add(new Difference(path + "[" + i + "]", shown(Array.get(was, i)), shown(element)));
            }
        }
    }

    private static String shown(@Nullable Object value) {
        return value == null ? NOTHING : value.getClass().isArray() ? "an array" : value.toString();
    }
}
