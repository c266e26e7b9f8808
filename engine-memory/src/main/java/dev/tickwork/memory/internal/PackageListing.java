package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * Lists the classes of an anchor's package and its subpackages from their module, jars or folders, loading none. The
 * default package has no subpackages, or it would take in every library.
 */
final class PackageListing {
    private static final String SUFFIX = ".class";

    private final Class<?> anchor;
    private final String folder;
    private final Set<String> names = new HashSet<>();

    private PackageListing(Class<?> anchor) {
        this.anchor = anchor;
        String name = anchor.getPackageName();
        this.folder = name.isEmpty() ? "" : name.replace('.', '/').concat("/");
    }

    /** Whether the anchor's listing holds this class, found without making the listing. */
    static boolean covers(Class<?> anchor, Class<?> type) {
        String own = anchor.getPackageName();
        String other = type.getPackageName();
        if (!other.equals(own) && (own.isEmpty() || !other.startsWith(own.concat(".")))) return false;
        if (anchor.getModule().isNamed()) return type.getModule() == anchor.getModule();
        try {
            return Class.forName(type.getName(), false, anchor.getClassLoader()) == type;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    static Set<String> classNames(Class<?> anchor) {
        PackageListing listing = new PackageListing(anchor);
        try {
            listing.list();
        } catch (IOException | UncheckedIOException | URISyntaxException e) {
            throw new StateException("", "cannot list the classes beside " + anchor.getName() + ": " + e, "", e);
        }
        return listing.names;
    }

    private void list() throws IOException, URISyntaxException {
        Module module = anchor.getModule();
        if (module.isNamed() && module.getLayer() != null) {
            ResolvedModule resolved = module.getLayer()
                    .configuration()
                    .findModule(module.getName())
                    .orElseThrow();
            try (ModuleReader reader = resolved.reference().open();
                    Stream<String> entries = reader.list()) {
                entries.forEach(this::add);
            }
            return;
        }
        Set<Path> places = new LinkedHashSet<>();
        // A package may be split, as between a game and its tests. A jar need not have entries for its folders.
        for (URL url : Collections.list(anchor.getClassLoader().getResources(folder))) {
            if (url.getProtocol().equals("file")) {
                places.add(Path.of(url.toURI()));
            } else if (url.getProtocol().equals("jar") && url.openConnection() instanceof JarURLConnection jar) {
                addPlace(jar.getJarFileURL(), places);
            }
        }
        CodeSource source = anchor.getProtectionDomain().getCodeSource();
        if (source != null && source.getLocation() != null) addPlace(source.getLocation(), places);
        for (Path place : places) {
            if (Files.isDirectory(place)) listFolder(place);
            else if (Files.isRegularFile(place) && !place.toString().endsWith(".java")) listJar(place);
        }
        // A game run from its source file has no class files to list.
        if (!names.contains(anchor.getName())) {
            for (Class<?> member : anchor.getNestMembers()) names.add(member.getName());
        }
    }

    private void addPlace(URL root, Set<Path> places) throws URISyntaxException {
        if (!root.getProtocol().equals("file")) return;
        Path path = Path.of(root.toURI());
        places.add(Files.isDirectory(path) ? path.resolve(folder) : path);
    }

    private void listFolder(Path place) throws IOException {
        String separator = place.getFileSystem().getSeparator();
        int depth = folder.isEmpty() ? 1 : Integer.MAX_VALUE;
        try (Stream<Path> files = Files.walk(place, depth, FileVisitOption.FOLLOW_LINKS)) {
            files.forEach(file -> add(folder + place.relativize(file).toString().replace(separator, "/")));
        }
    }

    private void listJar(Path place) throws IOException {
        try (ZipFile jar = new ZipFile(place.toFile())) {
            jar.stream().forEach(entry -> add(entry.getName()));
        }
    }

    private void add(String entry) {
        boolean inside = folder.isEmpty() ? entry.indexOf('/') < 0 : entry.startsWith(folder);
        if (inside && entry.endsWith(SUFFIX) && !entry.endsWith("-info" + SUFFIX)) {
            names.add(entry.substring(0, entry.length() - SUFFIX.length()).replace('/', '.'));
        }
    }
}
