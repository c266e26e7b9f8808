package dev.tickwork.web.build.internal;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files that a site is made of: the game's jars and folders, and behind them the builder's own. */
public final class ClassPath implements Closeable {
    /** The packages of the engine's modules and of the libraries that they bring, which hold no game's classes or assets. */
    private static final List<String> SUPPLIED = List.of(
            "dev/tickwork/",
            "org/teavm/",
            "org/threeten/",
            "org/joda/",
            "com/jcraft/",
            "org/joml/",
            "org/slf4j/",
            "ch/qos/logback/",
            "org/jspecify/",
            "picocli/",
            "org/lwjgl/",
            "javazoom/jl/",
            "org/jflac/",
            "com/fasterxml/jackson/core/",
            "de/siegmar/fastcsv/",
            "org/objectweb/asm/",
            "com/github/luben/zstd/",
            "io/airlift/",
            "io/netty/",
            "org/zeromq/",
            "zmq/",
            "com/neilalexander/");

    private static final Pattern NO_ASSET = Pattern.compile(
            "META-INF/.*|.*\\.(class|so|dll|dylib)|logback(-test)?\\.xml|log4j2\\.xml|simplelogger\\.properties");
    private static final String SAMPLES = "dev/tickwork/samples/";

    private final URLClassLoader game;
    private final ClassLoader builder = ClassPath.class.getClassLoader();
    private final Set<String> gameClasses = new TreeSet<>();
    private final List<Set<String>> classesByEntry = new ArrayList<>();
    private final Set<String> gameResources = new TreeSet<>();

    public ClassPath(List<Path> entries) throws IOException {
        List<URL> urls = new ArrayList<>();
        for (Path entry : entries) {
            if (Files.isDirectory(entry) || entry.toString().endsWith(".jar")) {
                urls.add(entry.toUri().toURL());
                sort(namesIn(entry));
            }
        }
        game = new URLClassLoader(urls.toArray(new URL[0]), null);
    }

    private static List<String> namesIn(Path entry) throws IOException {
        if (Files.isDirectory(entry)) {
            String separator = entry.getFileSystem().getSeparator();
            try (Stream<Path> files = Files.walk(entry, FileVisitOption.FOLLOW_LINKS)) {
                return files.filter(Files::isRegularFile)
                        .map(file -> entry.relativize(file).toString().replace(separator, "/"))
                        .toList();
            }
        }
        try (ZipFile jar = new ZipFile(entry.toFile())) {
            return jar.stream()
                    .filter(file -> !file.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    /** Notes one jar's or folder's classes and resources, unless it is all the engine's or a library's that it brings. */
    private void sort(List<String> names) {
        List<String> classes = names.stream().filter(ClassPath::isClass).toList();
        List<String> own = classes.stream().filter(name -> !isSupplied(name)).toList();
        if (own.isEmpty() && !classes.isEmpty()) return;
        Set<String> binaryNames = new HashSet<>();
        for (String name : own)
            binaryNames.add(name.substring(0, name.lastIndexOf('.')).replace('/', '.'));
        classesByEntry.add(binaryNames);
        gameClasses.addAll(binaryNames);
        names.stream().filter(ClassPath::isAsset).forEach(gameResources::add);
    }

    private static boolean isClass(String name) {
        return name.endsWith(".class") && !name.endsWith("-info.class") && !name.startsWith("META-INF/");
    }

    private static boolean isSupplied(String name) {
        return !name.startsWith(SAMPLES) && SUPPLIED.stream().anyMatch(name::startsWith);
    }

    /** Hidden files are left out, which also keeps a jar's entry from naming a place outside the site. */
    private static boolean isAsset(String name) {
        boolean hidden = name.startsWith(".") || name.contains("/.") || name.startsWith("/") || name.contains("\\");
        return !hidden && !NO_ASSET.matcher(name).matches() && !isSupplied(name);
    }

    /** Returns the binary names of the classes of the game and of its own libraries. */
    public Set<String> gameClasses() {
        return Collections.unmodifiableSet(gameClasses);
    }

    /** Returns the binary names of the classes that share a jar or a folder with any of these. */
    public Set<String> classesBeside(List<String> classes) {
        Set<String> found = new HashSet<>();
        for (Set<String> entry : classesByEntry) {
            if (classes.stream().anyMatch(entry::contains)) found.addAll(entry);
        }
        return found;
    }

    /** Returns the names of the files, other than classes, of the game and of its own libraries. */
    public Set<String> gameResources() {
        return Collections.unmodifiableSet(gameResources);
    }

    /** Returns whether the game has a class, given by its binary name. */
    public boolean has(String className) {
        return game.findResource(className.replace('.', '/') + ".class") != null;
    }

    /** Loads one of the game's classes without running any of it, or returns null if it cannot be loaded. */
    public @Nullable Class<?> load(String className) {
        try {
            return Class.forName(className, false, game);
        } catch (ClassNotFoundException | LinkageError e) {
            return null;
        }
    }

    /** Returns the lines of every file of a name. One that ends in {@code if CLASS} counts only if the game has that class. */
    public List<String> linesForGame(String name) {
        return linesOf(findAll(name)).stream()
                .map(line -> line.split(" if ", 2))
                .filter(parts -> parts.length == 1 || has(parts[1].strip()))
                .map(parts -> parts[0].strip())
                .toList();
    }

    /** Returns the first file of a name, or null. The JDK's own classes are not among them. */
    public @Nullable URL find(String name) {
        URL found = game.findResource(name);
        if (found == null) found = builder.getResource(name);
        return found == null || found.getProtocol().equals("jrt") ? null : found;
    }

    /** Returns every file of a name, the game's first. */
    public List<URL> findAll(String name) {
        // By their text, since URL's equals looks hosts up.
        Map<String, URL> found = new LinkedHashMap<>();
        try {
            for (URL url : findInGame(name)) found.put(url.toString(), url);
            for (URL url : Collections.list(builder.getResources(name))) {
                if (!url.getProtocol().equals("jrt")) found.put(url.toString(), url);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.copyOf(found.values());
    }

    /** Returns every file of a name in the game's own jars and folders. */
    public List<URL> findInGame(String name) {
        try {
            return Collections.list(game.findResources(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the content of the first file of a name, which must exist. */
    public byte[] read(String name) {
        URL found = find(name);
        if (found == null) throw new IllegalStateException(name + " is not on the class path");
        return read(found);
    }

    public static byte[] read(URL file) {
        try {
            URLConnection connection = file.openConnection();
            // A cached jar stays open, and goes stale in a process that builds again.
            connection.setUseCaches(false);
            try (InputStream in = connection.getInputStream()) {
                return in.readAllBytes();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] sha256(byte[] bytes) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(bytes);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    /** Returns the lines of some files, less blank ones, repeats and comments, which start with {@code #}. */
    public static List<String> linesOf(List<URL> files) {
        return files.stream()
                .flatMap(file -> new String(read(file), StandardCharsets.UTF_8).lines())
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
    }

    @Override
    public void close() throws IOException {
        game.close();
    }
}
