package dev.tickwork.tools.internal.inspect.state;

import dev.tickwork.core.Simulation;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Grid;
import dev.tickwork.memory.Pool;
import dev.tickwork.memory.StateTree;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the values in a state into text, numbers and digests. */
public final class Values {
    /** These lead from a body to all the others, whose changes are not the body's. */
    private static final Set<String> LINKS = Set.of(".world", ".ground");

    private Values() {}

    /** Returns one short line, without looking deep inside. */
    public static String summary(Browser browser, @Nullable Object value) {
        if (value instanceof Position at) return "(" + at.x() + ", " + at.y() + ")";
        if (value instanceof Grid grid) return "Grid " + grid.width() + " x " + grid.height();
        if (value instanceof Pool<?> pool) return "Pool, " + pool.size() + " of " + pool.capacity();
        if (value instanceof StringBuilder text) return StateTree.show(text.toString());
        if (Browser.isLeaf(value)) return StateTree.show(value);
        int size = Browser.sizeOf(value);
        if (size >= 0) return size + (size == 1 ? " item" : " items");
        String type = value instanceof Members.Named named ? named.type() : StateTree.show(value);
        Spot spot = Spot.of(browser, value);
        if (spot == null) return type;
        // A crowd's member is placed by its centre, and a box by its corner.
        float inset = value instanceof Members member && member.get(".radius") instanceof Float radius ? radius : 0;
        return type + " at " + Math.round(spot.x() + inset) + ", " + Math.round(spot.y() + inset);
    }

    /** Returns the height at which a graph shows a value, or NaN if it has none. */
    @SuppressWarnings("EnumOrdinal")
    public static double height(@Nullable Object value) {
        if (value == null || value == Browser.ABSENT) return Double.NaN;
        if (value instanceof Number number) return number.doubleValue();
        if (value instanceof Boolean truth) return truth ? 1 : 0;
        if (value instanceof Enum<?> constant) return constant.ordinal();
        if (value instanceof CharSequence || value instanceof Character)
            return value.toString().hashCode();
        int size = Browser.sizeOf(value);
        return size >= 0 ? size : 1;
    }

    /** Returns something that is equal on two ticks if the value is, with all that it holds. */
    public static @Nullable Object digest(Browser browser, Simulation simulation, @Nullable Object value) {
        if (value == null || value == Browser.ABSENT || Browser.isLeaf(value)) return value;
        long digest = 0;
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.addAll(simulation.scenes());
        seen.add(value);
        ArrayDeque<Object> waiting = new ArrayDeque<>(List.of(value));
        for (Object next; (next = waiting.poll()) != null; ) {
            if (next instanceof Grid) {
                digest = mix(digest, simulation.states().hash(next));
                continue;
            }
            Members members = browser.membersOf(next);
            digest = mix(mix(digest, next.getClass().getName().hashCode()), members.size());
            for (int i = 0; i < members.size(); i++) {
                Object member = members.value(i);
                if (members instanceof Members.Named)
                    digest = mix(digest, members.label(i).hashCode());
                if (member == null || Browser.isLeaf(member)) {
                    digest = mix(digest, bitsOf(member));
                } else if (!isLink(next, members, i) && seen.add(member)) {
                    waiting.add(member);
                }
            }
        }
        return List.of(digest);
    }

    private static boolean isLink(Object owner, Members members, int index) {
        return Spot.isBody(owner) && LINKS.contains(members.label(index));
    }

    private static long bitsOf(@Nullable Object leaf) {
        if (leaf instanceof Double || leaf instanceof Float)
            return Double.doubleToLongBits(((Number) leaf).doubleValue());
        if (leaf instanceof Number whole) return whole.longValue();
        return (leaf instanceof String text ? text : StateTree.show(leaf)).hashCode();
    }

    private static long mix(long digest, long more) {
        return Long.rotateLeft((digest ^ more) * 0x9E3779B97F4A7C15L, 29) + 1;
    }
}
