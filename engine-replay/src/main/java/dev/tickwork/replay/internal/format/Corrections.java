package dev.tickwork.replay.internal.format;

import dev.tickwork.memory.Correction;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** The corrections that this build has. */
public final class Corrections {
    public static final List<Correction> ALL =
            ServiceLoader.load(Correction.Source.class, Corrections.class.getClassLoader()).stream()
                    .flatMap(source -> source.get().corrections().stream())
                    .sorted(Comparator.comparing(Correction::name))
                    .toList();

    private Corrections() {}

    static List<String> names() {
        return ALL.stream().map(Correction::name).toList();
    }
}
