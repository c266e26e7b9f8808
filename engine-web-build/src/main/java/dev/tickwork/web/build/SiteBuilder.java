package dev.tickwork.web.build;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.GameRunner;
import dev.tickwork.memory.spi.Introspector;
import dev.tickwork.web.build.internal.ClassPath;
import dev.tickwork.web.build.internal.compile.WasmCompiler;
import dev.tickwork.web.build.internal.site.SiteFiles;
import dev.tickwork.web.build.internal.site.SiteFolder;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Builds compiled games into a folder that any static server can serve:
 *
 * <pre>{@code
 * new SiteBuilder(classPath).add(new WebGame("catch", "Catch", "com.example.Catch", List.of())).build(folder);
 * }</pre>
 *
 * The page of a single game is the site's {@code index.html}. Several games share their code and get a folder each, and
 * {@code index.html} lists them.
 */
public final class SiteBuilder {
    private final List<Path> classPath;
    private final List<WebGame> games = new ArrayList<>();
    private boolean debug;

    /** Takes the jars and folders that the games run on. The builder brings {@code engine-web} itself. */
    public SiteBuilder(List<Path> classPath) {
        this.classPath = List.copyOf(classPath);
    }

    /** Builds one game. The arguments are its class path, its main class, its title and the site's folder. */
    public static void main(String[] args) {
        if (args.length != 4) {
            System.err.println("Usage: SiteBuilder CLASS_PATH MAIN_CLASS TITLE FOLDER");
            System.exit(2);
        }
        try {
            new SiteBuilder(Arrays.stream(args[0].split(File.pathSeparator))
                            .map(Path::of)
                            .toList())
                    .add(new WebGame("game", args[2], args[1], List.of()))
                    .build(Path.of(args[3]));
        } catch (TickworkException e) {
            System.err.println(e.getMessage());
            System.exit(2);
        }
    }

    public SiteBuilder add(WebGame game) {
        if (games.stream().anyMatch(other -> other.name().equals(game.name()))) {
            throw new IllegalArgumentException("The site already has a game called " + game.name());
        }
        games.add(game);
        return this;
    }

    /** Sets whether to build sooner, with methods' names in stack traces, at the cost of larger and slower code. */
    public SiteBuilder debug(boolean debug) {
        this.debug = debug;
        return this;
    }

    /**
     * Writes the site. It replaces the files of an earlier build and no others, and a build that fails changes nothing.
     *
     * @throws TickworkException if a game uses something that browsers lack, or a file cannot be read or written
     */
    public void build(Path folder) {
        if (games.isEmpty()) throw new IllegalStateException("Add a game before building the site");
        try (ClassPath path = new ClassPath(classPath)) {
            checkEngine(path);
            SiteFolder site = new SiteFolder(folder);
            SiteFiles contents = new SiteFiles(path, games);
            Map<String, SiteFolder.Content> files = contents.list();
            site.checkRoomFor(files.keySet());
            contents.setCode(new WasmCompiler(path, games, debug).compile());
            site.write(files);
        } catch (IOException | UncheckedIOException e) {
            throw new TickworkException(folder + ": the site cannot be built (" + e + ")", e);
        }
    }

    private static void checkEngine(ClassPath path) {
        for (Class<?> needed : List.of(GameRunner.class, Introspector.class)) {
            if (path.findInGame(needed.getName().replace('.', '/') + ".class").isEmpty()) {
                throw new TickworkException(
                        "A web build needs engine-core and engine-memory 0.2.0 or later: import engine-bom 0.2.0");
            }
        }
    }
}
