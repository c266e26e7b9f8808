package dev.tickwork.tools.internal.inspect.query;

import static dev.tickwork.tools.internal.inspect.state.Browser.ABSENT;

import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.tools.internal.inspect.state.Browser;
import dev.tickwork.tools.internal.inspect.state.Members;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A way through the state, as people write one. It remembers how far it ever got, to explain a path that leads nowhere. */
final class FieldPath implements Term {
    static final String EVERY = "[*]";
    private static final String SCENE = ".scene";

    /** A name that an object lacks is sought in these fields of it, so that {@code hero.x} works. */
    private static final List<String> LOOKED_THROUGH = List.of(".position", ".body");

    /** A label, and where it was typed. */
    record Step(String label, int offset) {
        String name() {
            return label.startsWith(".") ? label.substring(1) : label;
        }
    }

    private final Browser browser;
    private final List<Step> steps;
    private boolean found;
    private int furthest;
    private String deadEnd = "";
    private final Set<String> namesThere = new LinkedHashSet<>();
    private final Set<Class<?>> typesThere = new HashSet<>();

    FieldPath(Browser browser, List<Step> steps) {
        this.browser = browser;
        this.steps = steps;
    }

    boolean isSceneName() {
        return steps.size() == 1 && steps.get(0).label.equals(SCENE);
    }

    /** Reads this path, which names no field, as a constant of an enum or else as a scene's name. */
    @Nullable
    Object asConstant(@Nullable Class<?> enumType) {
        String name = steps.get(steps.size() - 1).name();
        if (enumType == null) {
            found |= steps.size() == 1;
            return steps.size() == 1 ? name : ABSENT;
        }
        if (steps.size() > 2 || (steps.size() == 2 && !steps.get(0).name().equals(enumType.getSimpleName())))
            return ABSENT;
        if (found || Character.isLowerCase(name.charAt(0))) {
            if (Comparison.namesOf(enumType).stream().noneMatch(name::equalsIgnoreCase)) return ABSENT;
        }
        found = true;
        return Comparison.constant(enumType, name, steps.get(steps.size() - 1).offset);
    }

    @Override
    public @Nullable Object valueIn(Simulation simulation) {
        String first = steps.get(0).label;
        List<Game> scenes = simulation.scenes();
        Object value = ABSENT;
        for (int level = scenes.size() - 1; level >= 0 && value == ABSENT; level--) {
            value = browser.child(scenes.get(level), first);
        }
        if (value == ABSENT)
            value = first.equals(SCENE) ? simulation.sceneName() : browser.child(simulation.root(), first);
        if (value != ABSENT) return follow(value, 1);
        for (Game scene : scenes) noteMiss(scene, 0);
        noteMiss(simulation.root(), 0);
        return ABSENT;
    }

    private @Nullable Object follow(@Nullable Object owner, int index) {
        if (index == steps.size()) {
            found = true;
            return owner;
        }
        String label = steps.get(index).label;
        if (label.equals(EVERY) && Browser.sizeOf(owner) >= 0) return followEach(owner, index);
        Object value = member(owner, label);
        if (value != ABSENT) return follow(value, index + 1);
        noteMiss(owner, index);
        return ABSENT;
    }

    private Each followEach(@Nullable Object owner, int index) {
        Members members = browser.membersOf(owner);
        if (members.size() == 0) noteMiss(owner, index);
        List<@Nullable Object> values = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            Object value = follow(members.value(i), index + 1);
            if (value instanceof Each several) {
                values.addAll(several.values());
            } else if (value != ABSENT) {
                values.add(value);
            }
        }
        return new Each(values);
    }

    private @Nullable Object member(@Nullable Object owner, String label) {
        if ((label.equals(".size") || label.equals(".length")) && Browser.sizeOf(owner) >= 0)
            return Browser.sizeOf(owner);
        Object value = browser.child(owner, label);
        for (int i = 0; i < LOOKED_THROUGH.size() && value == ABSENT; i++) {
            Object inner = browser.child(owner, LOOKED_THROUGH.get(i));
            if (inner == ABSENT) continue;
            value = browser.child(inner, label);
            Object position = value == ABSENT ? browser.child(inner, ".position") : ABSENT;
            if (position != ABSENT) value = browser.child(position, label);
        }
        // A container's list of one looks like a single field.
        boolean onlyOne = value == ABSENT && label.equals("[0]") && Browser.sizeOf(owner) < 0 && !Browser.isLeaf(owner);
        return onlyOne ? owner : value;
    }

    private void noteMiss(@Nullable Object owner, int index) {
        if (found || index < furthest) return;
        if (index > furthest) {
            furthest = index;
            namesThere.clear();
            typesThere.clear();
        }
        if (owner == null && typesThere.isEmpty()) deadEnd = " is always null.";
        if (owner == null || !typesThere.add(owner.getClass())) return;
        Step step = steps.get(index);
        boolean isElement = step.label.startsWith("[");
        if (Browser.sizeOf(owner) >= 0 && !(owner instanceof CharSequence)) {
            deadEnd = isElement
                    ? step.label.equals(EVERY) ? " is always empty." : " never has an item " + step.label + "."
                    : " is a collection. Pick an item with [0], all with [*], or ask for its size.";
            return;
        }
        deadEnd = isElement ? " is not a collection." : " has no field " + step.name() + ".";
        if (isElement) return;
        addNames(owner);
        for (String label : LOOKED_THROUGH) {
            Object inner = index == 0 ? ABSENT : browser.child(owner, label);
            if (inner != ABSENT) addNames(inner);
        }
    }

    private void addNames(@Nullable Object owner) {
        if (!(browser.membersOf(owner) instanceof Members.Named named)) return;
        for (String label : named.labels()) namesThere.add(label.substring(1));
    }

    boolean wasFound() {
        return found;
    }

    /** Explains why it has led nowhere on any tick so far. */
    QueryException problem() {
        StringBuilder owner = new StringBuilder();
        for (int i = 0; i < furthest; i++) owner.append(steps.get(i).label);
        Step step = steps.get(furthest);
        if (furthest == 0) namesThere.add(SCENE.substring(1));
        String subject = furthest == 0 ? "The game" : owner.substring(1);
        return new QueryException(step.offset, subject + deadEnd + NearNames.hint(step.name(), namesThere));
    }
}
