package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The classes that may be state, and their names in bytes. Nothing is read until it is asked for. The name of a JDK,
 * JOML or engine class has a prefix with a colon, so no class of a game can have the same one. Thread-safe.
 */
public final class Catalogue {
    private static final String RESOURCE = "META-INF/tickwork/state-types";

    private final List<Class<?>> anchors;

    /** A class that is listed but perhaps not yet loaded. */
    private record Listed(String binaryName, ClassLoader loader) {
        @Nullable
        Class<?> load() {
            try {
                return Class.forName(binaryName, false, loader);
            } catch (ClassNotFoundException | LinkageError e) {
                return null; // JOML may be absent, and a game's class may need a library that is.
            }
        }
    }

    private final Map<String, Listed> libraryTypes = new HashMap<>();
    private final Map<String, String> libraryNames = new HashMap<>();
    private @Nullable Map<String, Listed> gameTypes;
    private @Nullable Map<String, Class<?>> renamedTypes;

    public Catalogue(List<Class<?>> anchors) {
        this.anchors = anchors;
    }

    synchronized TypeName nameOf(Class<?> type) {
        readLibraryTypes();
        String stable = libraryNames.get(type.getName());
        if (stable != null) return new TypeName(stable, Hashing.of(stable));
        if (Reflection.isJdk(type) || type.isHidden()) throw Refusals.of(type);
        for (Class<?> anchor : anchors) {
            if (SystemIntrospector.INSTANCE.isBeside(anchor, type)) {
                return new TypeName(type.getName(), Hashing.of(namesOf(type).get(0)));
            }
        }
        if (isTheEngines(type)) {
            throw new StateException(
                    "",
                    type.getName() + " is part of the engine, but not one of its state types",
                    "keep the values that you need from it, or the object that it came from");
        }
        throw new StateException(
                "",
                type.getName() + " is outside the game's state types",
                "list its package with the game definition's statePackages(...), or make the field transient if step"
                        + " does not depend on it");
    }

    private boolean isTheEngines(Class<?> type) {
        String prefix = type.getPackageName() + ".";
        return prefix.startsWith("dev.tickwork.")
                && libraryNames.keySet().stream().anyMatch(listed -> listed.startsWith(prefix));
    }

    synchronized Class<?> find(String name) {
        readLibraryTypes();
        Class<?> type = BuiltInTypes.JDK.get(name);
        if (type == null) type = load(libraryTypes.get(name));
        if (type == null) type = load(gameTypes().get(name));
        if (type == null) type = renamedTypes().get(name);
        if (type != null) return type;
        throw new StateException(
                "",
                "the class " + Paths.printable(name) + " is not among this game's state types",
                name.contains(":")
                        ? "it needs an engine module or release that this game lacks"
                        : "if it was renamed, mark it with @RenamedFrom; if it is in another package, list that with"
                                + " the game definition's statePackages(...)");
    }

    synchronized @Nullable Class<?> withBinaryName(String name) {
        readLibraryTypes();
        String stable = libraryNames.get(name);
        return stable != null ? find(stable) : load(gameTypes().get(name));
    }

    private static @Nullable Class<?> load(@Nullable Listed listed) {
        return listed == null ? null : listed.load();
    }

    /** Returns every binary name that the class has had, oldest first. It is renamed with its enclosing class. */
    private static List<String> namesOf(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        String name = type.getName();
        int split = outer == null ? name.lastIndexOf('.') + 1 : outer.getName().length() + 1;
        List<String> prefixes = new ArrayList<>();
        if (outer == null) prefixes.add(name.substring(0, split));
        else for (String outerName : namesOf(outer)) prefixes.add(outerName + "$");

        List<String> names = new ArrayList<>();
        for (String own : Reflection.names(type, name.substring(split))) {
            if (own.contains(".")) names.add(own);
            else for (String prefix : prefixes) names.add(prefix.concat(own));
        }
        return names;
    }

    private Map<String, Listed> gameTypes() {
        if (gameTypes == null) {
            Map<String, Listed> found = new TreeMap<>();
            for (Class<?> anchor : anchors) {
                for (String name : SystemIntrospector.INSTANCE.classNamesBeside(anchor)) {
                    found.putIfAbsent(name, new Listed(name, anchor.getClassLoader()));
                }
            }
            gameTypes = found;
        }
        return gameTypes;
    }

    private Map<String, Class<?>> renamedTypes() {
        if (renamedTypes == null) {
            Map<String, Class<?>> found = new HashMap<>();
            for (Listed listed : gameTypes().values()) {
                Class<?> type = listed.load();
                if (type != null) addOldNames(type, found);
            }
            renamedTypes = found;
        }
        return renamedTypes;
    }

    private static void addOldNames(Class<?> type, Map<String, Class<?>> found) {
        try {
            for (String name : namesOf(type)) found.putIfAbsent(name, type);
        } catch (LinkageError e) {
            // A stale class file whose enclosing class is gone cannot be state.
        }
    }

    private void readLibraryTypes() {
        if (!libraryNames.isEmpty()) return;
        Set<ClassLoader> loaders = new LinkedHashSet<>();
        for (Class<?> anchor : anchors) loaders.add(anchor.getClassLoader());
        loaders.add(Catalogue.class.getClassLoader());
        for (ClassLoader loader : loaders) {
            for (String name : BuiltInTypes.JOML)
                addLibraryType("joml:".concat(name), "org.joml.".concat(name), loader);
            try {
                Map<String, String> lists = SystemIntrospector.INSTANCE.resources(loader, RESOURCE);
                for (Map.Entry<String, String> list : lists.entrySet())
                    readList(list.getKey(), list.getValue(), loader);
            } catch (IOException e) {
                libraryNames.clear();
                throw new StateException("", "cannot read " + RESOURCE + ": " + e, "", e);
            }
        }
        for (Map.Entry<String, Class<?>> entry : BuiltInTypes.JDK.entrySet()) {
            libraryNames.put(entry.getValue().getName(), entry.getKey());
        }
    }

    private void readList(String resource, String text, ClassLoader loader) throws IOException {
        for (String raw : text.split("\n", -1)) {
            String line = raw.strip();
            if (line.isEmpty() || line.startsWith("#")) continue;
            int equals = line.indexOf('=');
            if (equals <= 0) throw new IOException(resource + ": expected StableName=class, not " + line);
            String stable = "tickwork:".concat(line.substring(0, equals).strip());
            String binaryName = line.substring(equals + 1).strip();
            Listed earlier = libraryTypes.get(stable);
            if (earlier != null && !earlier.binaryName().equals(binaryName)) {
                throw new IOException(resource + ": " + stable + " already names " + earlier.binaryName());
            }
            addLibraryType(stable, binaryName, loader);
        }
    }

    private void addLibraryType(String stable, String binaryName, ClassLoader loader) {
        libraryTypes.putIfAbsent(stable, new Listed(binaryName, loader));
        libraryNames.putIfAbsent(binaryName, stable);
    }
}
