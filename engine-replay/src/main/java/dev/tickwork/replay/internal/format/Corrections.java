package dev.tickwork.replay.internal.format;

import dev.tickwork.memory.Correction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** The corrections that this build has. */
public final class Corrections {
    public static final List<Correction> ALL = load();

    private Corrections() {}

    private static List<Correction> load() {
        List<Correction> all = new ArrayList<>();
        for (Correction.Source source :
                ServiceLoader.load(Correction.Source.class, Corrections.class.getClassLoader())) {
            all.addAll(source.corrections());
        }
        all.sort(Comparator.comparing(Correction::name));
        return List.copyOf(all);
    }

    static List<String> names() {
        return ALL.stream().map(Correction::name).toList();
    }
}
