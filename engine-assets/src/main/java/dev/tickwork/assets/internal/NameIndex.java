package dev.tickwork.assets.internal;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the first thing given a name, spelled exactly or else in another letter case, without garbage. */
public final class NameIndex<T> {
    private static final int MOST_LISTED = 12;

    private final Map<String, T> exact = new HashMap<>();
    private final TreeMap<String, T> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public void add(String name, T thing) {
        if (name.isEmpty()) return;
        exact.putIfAbsent(name, thing);
        anyCase.putIfAbsent(name, thing);
    }

    public @Nullable T get(String name) {
        T found = exact.get(name);
        return found != null ? found : anyCase.get(name);
    }

    /** Returns the end of a message about a name that is not here. */
    public String known() {
        return known(anyCase);
    }

    public static String known(Map<String, ?> names) {
        if (names.isEmpty()) return " (it has none)";
        return names.keySet().stream()
                .limit(MOST_LISTED)
                .map(Place::quote)
                .collect(Collectors.joining(", ", " (it has ", names.size() > MOST_LISTED ? ", ...)" : ")"));
    }
}
