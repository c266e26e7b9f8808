package dev.tickwork.assets.internal.tiled;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** Finds the Tiled projects of the nearest folder that has any, from a map's own upward, on the disk or in a jar. */
final class ProjectFiles {
    private ProjectFiles() {}

    static List<String> near(String map) {
        Assets assets = Assets.current();
        URI place = assets.source().locate(assets.substituted(map));
        return place == null ? List.of() : filesNear(place);
    }

    private static List<String> filesNear(URI map) {
        if ("jar".equals(map.getScheme())) return entriesNear(map);
        if (!"file".equals(map.getScheme())) return List.of();
        for (Path folder = Path.of(map).normalize().getParent(); folder != null; folder = folder.getParent()) {
            try (Stream<Path> files = Files.list(folder)) {
                List<String> found = projectsAmong(files.map(Path::toString));
                if (!found.isEmpty()) return found;
            } catch (IOException e) {
                break; // Above the folders that this user may list, there is no project of theirs.
            }
        }
        return List.of();
    }

    private static List<String> entriesNear(URI map) {
        try {
            JarURLConnection jar = (JarURLConnection) map.toURL().openConnection();
            String name = jar.getEntryName();
            List<String> above = projectsAmong(
                    jar.getJarFile().stream().map(ZipEntry::getName).filter(entry -> name.startsWith(folderOf(entry))));
            int nearest = above.stream()
                    .mapToInt(entry -> folderOf(entry).length())
                    .max()
                    .orElse(0);
            return above.stream()
                    .filter(entry -> folderOf(entry).length() == nearest)
                    .toList();
        } catch (IOException e) {
            throw new TickworkException(map + ": its jar cannot be read (" + e.getMessage() + ")", e);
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
