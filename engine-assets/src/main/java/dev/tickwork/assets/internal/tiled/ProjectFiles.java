package dev.tickwork.assets.internal.tiled;

import dev.tickwork.core.spi.Assets;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the Tiled projects of the nearest folder that has any, from a map's own upward. */
final class ProjectFiles {
    private ProjectFiles() {}

    static List<String> near(String map) {
        Assets assets = Assets.current();
        for (String folder = ""; ; folder += "../") {
            List<String> names = assets.source().list(assets.substituted(map), folder);
            if (names == null) return List.of();
            List<String> found = projectsAmong(names.stream());
            if (!found.isEmpty()) return found;
        }
    }

    /** Leaves out the "._" files in which macOS keeps a file's attributes on other systems' disks. */
    private static List<String> projectsAmong(Stream<String> names) {
        return names.filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".tiled-project"))
                .filter(name -> !name.startsWith("._", folderOf(name).length()))
                .sorted()
                .toList();
    }

    private static String folderOf(String name) {
        return name.substring(0, Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }
}
