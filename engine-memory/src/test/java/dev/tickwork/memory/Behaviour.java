package dev.tickwork.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Writes down how a {@link RandomState} answers a game's questions, without the engine's help. */
final class Behaviour {
    private final Map<Object, Integer> numbers = new IdentityHashMap<>();
    private final List<String> lines = new ArrayList<>();

    static List<String> of(RandomState state) {
        Behaviour behaviour = new Behaviour();
        behaviour.note(state);
        for (Object a : state.things) {
            behaviour.lines.add("equal to "
                    + state.things.stream().map(b -> a.equals(b) ? "y" : "n").toList());
        }
        return behaviour.lines;
    }

    static boolean isImmutable(Object thing) {
        return thing instanceof List && thing.getClass().getEnclosingClass() != null;
    }

    /** Returns what a call gives, or the class of what it throws. */
    static String outcome(Supplier<Object> call) {
        try {
            return String.valueOf(call.get());
        } catch (RuntimeException e) {
            return e.getClass().getSimpleName();
        }
    }

    private void note(Object thing) {
        boolean isValue = thing == null
                || isImmutable(thing)
                || thing instanceof Record
                || thing instanceof Number
                || thing instanceof String
                || thing instanceof Character
                || thing instanceof Boolean;
        Integer known = isValue ? null : numbers.putIfAbsent(thing, numbers.size());
        if (known != null) {
            lines.add("object " + known);
        } else if (thing instanceof RandomState state) {
            noteAll("state", state.things, state.anyOrder);
        } else if (thing instanceof RandomState.Holder holder) {
            noteAll("holder " + holder.count, holder.held);
        } else if (thing instanceof RandomState.Probe probe) {
            noteAll("probe " + probe.id + " ranked " + probe.rank(), probe.source);
        } else if (thing instanceof RandomState.Copying copying) {
            noteAll("copying " + copying.doubled(), copying.items());
        } else if (thing instanceof RandomState.Wrapper wrapper) {
            noteAll("wrapper", wrapper.value());
        } else if (thing instanceof RandomState.Moods moods) {
            noteAll("moods", moods.map);
        } else if (thing instanceof Pool<?> pool) {
            lines.add(pool.toString());
            pool.forEach(this::note);
        } else if (thing instanceof Object[] array) {
            noteAll("array", array);
        } else if (RandomState.keysOf(thing) != null) {
            noteCollection(thing, RandomState.keysOf(thing));
        } else {
            lines.add(Arrays.deepToString(new Object[] {thing}));
        }
    }

    private void noteCollection(Object thing, Collection<?> keys) {
        lines.add(
                isImmutable(thing)
                        ? "removal: " + outcome(() -> keys.remove("absent"))
                        : thing.getClass().getName());
        lines.add("holds null: " + outcome(() -> keys.contains(null)));
        for (Object key : keys) noteAll("found: " + keys.contains(key), key);
        if (thing instanceof Map<?, ?> map) noteAll("values", map.values().toArray());
    }

    private void noteAll(String line, Object... things) {
        lines.add(line);
        for (Object thing : things) note(thing);
    }
}
