package dev.tickwork.assets.internal.aseprite;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a file holds that is not shown as in Aseprite, each said once. */
final class Warnings {
    private final Set<String> said = new LinkedHashSet<>();

    void add(String warning) {
        if (said.size() < Limits.WARNINGS) said.add(warning);
    }

    List<String> list() {
        return List.copyOf(said);
    }
}
