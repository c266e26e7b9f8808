package dev.tickwork.web.build.internal.compile;

import dev.tickwork.web.build.internal.ClassPath;
import dev.tickwork.web.internal.state.BuildTables;
import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.model.ClassHolderSource;

/** Makes the texts that {@link BuildTables} gives in the browser. */
final class Tables {
    private Tables() {}

    static Map<String, String> of(ClassPath classPath, ClassHolderSource classes) {
        Map<String, String> tables = new LinkedHashMap<>();
        tables.put(BuildTables.GAME_CLASSES, String.join("\n", classPath.gameClasses()));
        tables.put(
                BuildTables.STATE_TYPES,
                String.join("\n", ClassPath.linesOf(classPath.findInGame(BuildTables.STATE_TYPES))));
        if (classPath.has("dev.tickwork.match.FrontDesk")) {
            tables.put(BuildTables.BUILD_DIGESTS, BuildDigests.of(classPath, classes));
        }
        return tables;
    }
}
