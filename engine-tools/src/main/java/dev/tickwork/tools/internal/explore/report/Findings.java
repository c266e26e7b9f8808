package dev.tickwork.tools.internal.explore.report;

import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.search.Lead;
import dev.tickwork.tools.internal.explore.search.SceneArchive;
import java.util.List;

/** All that an exploration found. */
public record Findings(long ticks, long states, List<SceneArchive> scenes, List<Mishap> faults, List<Lead> leads) {
    public List<String> sceneNames() {
        return scenes.stream().map(scene -> scene.name).toList();
    }
}
