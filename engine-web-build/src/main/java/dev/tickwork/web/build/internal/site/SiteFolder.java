package dev.tickwork.web.build.internal.site;

import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The folder that a site goes into. It keeps a list of what it wrote, so that it never touches a file of the user's. */
public final class SiteFolder {
    private static final String LIST = ".tickwork-site";

    /** Gives a file's bytes when they are needed, so that the assets are never all in memory. */
    public interface Content {
        byte[] bytes() throws IOException;
    }

    private final Path folder;
    private final Set<String> earlier = new TreeSet<>();

    public SiteFolder(Path folder) throws IOException {
        this.folder = folder.toAbsolutePath().normalize();
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new TickworkException(folder + ": is a file, and a site needs a folder");
        }
        if (Files.exists(folder.resolve(LIST))) {
            earlier.addAll(Files.readAllLines(folder.resolve(LIST)));
            earlier.removeIf(name -> name.isEmpty() || !isInside(name));
        }
    }

    private boolean isInside(String name) {
        return folder.resolve(name).normalize().startsWith(folder);
    }

    /** Refuses to go on if any of these files is there already and no earlier build wrote it. */
    public void checkRoomFor(Set<String> names) throws IOException {
        for (String name : names) {
            Path file = folder.resolve(name);
            if (!earlier.contains(name) && Files.exists(file, LinkOption.NOFOLLOW_LINKS) && Files.size(file) > 0) {
                throw new TickworkException(
                        file + ": is not from an earlier build, and the site would replace it; choose another folder");
            }
        }
    }

    /** Writes every file beside its place before it moves any there, then deletes what an earlier build left over. */
    public void write(Map<String, Content> files) throws IOException {
        checkRoomFor(files.keySet());
        Map<Path, Path> drafts = new LinkedHashMap<>();
        try {
            for (Map.Entry<String, Content> file : files.entrySet()) {
                Path place = folder.resolve(file.getKey());
                Path draft = place.resolveSibling("." + place.getFileName() + ".draft");
                Files.createDirectories(place.getParent());
                drafts.put(draft, place);
                Files.write(draft, file.getValue().bytes());
            }
            // Both builds' files are listed while they mingle, in case this one is cut short.
            List<String> both = new ArrayList<>(earlier);
            both.addAll(files.keySet());
            Files.write(folder.resolve(LIST), both);
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                Files.move(draft.getKey(), draft.getValue(), StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            for (Path draft : drafts.keySet()) Files.deleteIfExists(draft);
        }
        for (String name : earlier) {
            if (!files.containsKey(name)) deleteWithEmptyFolders(folder.resolve(name));
        }
        Files.write(folder.resolve(LIST), files.keySet());
    }

    private void deleteWithEmptyFolders(Path file) throws IOException {
        try {
            for (Path path = file; path != null && !path.equals(folder); path = path.getParent()) {
                Files.deleteIfExists(path);
            }
        } catch (DirectoryNotEmptyException stillInUse) {
            // It holds other files, and so do the folders around it.
        }
    }
}
