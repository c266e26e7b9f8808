package dev.tickwork.core.spi;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.memory.StateTypes;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a game's class files without loading them. Names are in the class file's form: {@code com/example/Level}. */
public final class GameClasses {
    private GameClasses() {}

    /** Returns the top scene's class, then one class of each further package that holds state. */
    public static List<Class<?>> anchors(Simulation simulation) {
        List<Class<?>> anchors = new ArrayList<>();
        anchors.add(simulation.scene(Object.class).getClass());
        anchors.addAll(simulation.definition().statePackages());
        return anchors;
    }

    /** Lists the anchor's package and subpackages, leaving out other jars and folders, such as the game's tests. */
    public static List<String> beside(Class<?> anchor) {
        String home = rootOf(anchor, anchor.getName().replace('.', '/'));
        return StateTypes.classNamesBeside(anchor).stream()
                .map(name -> name.replace('.', '/'))
                .filter(name -> rootOf(anchor, name).equals(home))
                .toList();
    }

    /** Returns a class file as the anchor's loader sees it, or null if there is none. */
    public static byte @Nullable [] read(Class<?> anchor, String name) {
        try (InputStream in = anchor.getClassLoader().getResourceAsStream(name + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new TickworkException(name + ".class: cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
    }

    private static String rootOf(Class<?> anchor, String name) {
        URL url = anchor.getClassLoader().getResource(name + ".class");
        if (url == null) {
            return "";
        }
        // Count folders rather than characters, since a URL escapes some.
        String root = url.toString();
        for (long parts = name.chars().filter(c -> c == '/').count() + 1; parts > 0; parts--) {
            root = root.substring(0, Math.max(0, root.lastIndexOf('/')));
        }
        return root;
    }
}
