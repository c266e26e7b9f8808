package dev.tickwork.replay.internal.live;

import dev.tickwork.core.TickworkException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The folder that a game's classes are compiled into. */
final class ClassFolder {
    private static final String SUFFIX = ".class";

    private final Class<?> main;
    private final Path folder;

    private ClassFolder(Class<?> main, Path folder) {
        this.main = main;
        this.folder = folder;
    }

    /** Finds the folder of the innermost main method on this thread's stack. */
    static ClassFolder ofCaller() {
        Class<?> main = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.filter(frame -> frame.getMethodName().equals("main"))
                        .findFirst())
                .orElseThrow(() -> new TickworkException("--watch needs a game that is started from a main method"))
                .getDeclaringClass();
        CodeSource source = main.getProtectionDomain().getCodeSource();
        try {
            if (source != null
                    && source.getLocation() != null
                    && source.getLocation().getProtocol().equals("file")) {
                Path place = Path.of(source.getLocation().toURI());
                if (Files.isDirectory(place)) {
                    return new ClassFolder(main, place);
                }
            }
        } catch (URISyntaxException e) {
            throw new TickworkException("--watch cannot find the classes of " + main.getName(), e);
        }
        throw new TickworkException("--watch needs " + main.getName()
                + " in a folder of classes, not a jar: run it from your IDE, or with mvn compile exec:exec");
    }

    /** Loads every class now, since a compiler may delete its file before the running game first needs it. */
    void pinRunningClasses() {
        for (Path file : files()) {
            try {
                Class.forName(nameOf(file), false, main.getClassLoader());
            } catch (ClassNotFoundException | LinkageError e) {
                // A stale file, which the game cannot be using.
            }
        }
    }

    /** Returns a number that changes when any class file does, or 0 while a compiler has the main class deleted. */
    long stamp() {
        long stamp = 0;
        boolean complete = false;
        for (Path file : files()) {
            File facts = file.toFile();
            stamp = stamp * 31 + file.hashCode() + 7 * facts.lastModified() + 13 * facts.length();
            complete |= nameOf(file).equals(main.getName());
        }
        return complete ? stamp | 1 : 0;
    }

    /** Returns the main class as it is on disk now, in a loader of its own that needs the files no further. */
    Class<?> loadMain() throws IOException, ClassNotFoundException {
        Map<String, byte[]> classes = new HashMap<>();
        for (Path file : files()) {
            classes.put(nameOf(file), Files.readAllBytes(file));
        }
        return new Edition(main, classes).loadClass(main.getName());
    }

    private List<Path> files() {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file ->
                            file.toString().endsWith(SUFFIX) && !file.toString().endsWith("-info" + SUFFIX))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of(); // A build is replacing the folder.
        }
    }

    private String nameOf(Path file) {
        String path = folder.relativize(file).toString();
        return path.substring(0, path.length() - SUFFIX.length()).replace(File.separatorChar, '.');
    }

    /** One compilation of the game. Its own classes come before its parent's, which are the first edition's. */
    private static final class Edition extends ClassLoader {
        private final Map<String, byte[]> classes;
        private final ProtectionDomain domain;

        Edition(Class<?> original, Map<String, byte[]> classes) {
            super(original.getClassLoader());
            this.classes = classes;
            domain = original.getProtectionDomain();
        }

        @Override
        protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            byte[] bytes = classes.get(name);
            if (bytes == null) {
                return super.loadClass(name, resolve);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? defineClass(name, bytes, 0, bytes.length, domain) : loaded;
        }
    }
}
