package dev.tickwork.web.build.internal.compile;

import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.core.spi.GameClasses;
import dev.tickwork.web.build.internal.ClassPath;
import dev.tickwork.web.internal.state.BuildTables;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.PutElementInstruction;
import org.teavm.model.instructions.UnwrapArrayInstruction;

/**
 * Works out what {@link Fingerprints#ofBuild} gives on the desktop, since a page has no class files. The digest depends on
 * the first scene's package and on the {@code statePackages}, which are known only when the game runs. So {@link
 * BuildTables#BUILD_DIGESTS} has a line for each package that uses the engine, with each list that the game's code gives.
 */
final class BuildDigests {
    private static final String STATE_PACKAGES = "statePackages";

    private final ClassPath classPath;
    private final ClassHolderSource classes;
    private final Set<List<String>> statedLists = new LinkedHashSet<>();
    private final Map<String, byte[]> filesBeside = new HashMap<>();

    private BuildDigests(ClassPath classPath, ClassHolderSource classes) {
        this.classPath = classPath;
        this.classes = classes;
    }

    static String of(ClassPath classPath, ClassHolderSource classes) {
        return new BuildDigests(classPath, classes).table();
    }

    private String table() {
        SortedMap<String, String> scenes = possibleScenes();
        StringBuilder table = new StringBuilder();
        for (List<String> stated : possibleLists()) {
            scenes.forEach((key, scene) -> {
                ByteArrayOutputStream files = new ByteArrayOutputStream();
                Stream.concat(Stream.of(scene), stated.stream())
                        .forEach(anchor -> files.writeBytes(filesBeside.computeIfAbsent(anchor, this::readBeside)));
                table.append('\n').append(key);
                stated.forEach(name -> table.append(' ').append(name));
                table.append('=')
                        .append(ByteBuffer.wrap(ClassPath.sha256(files.toByteArray()))
                                .getLong());
            });
        }
        return table.append('\n').toString();
    }

    /** Returns a class for each key. That is its package, or its own name if the package lies in several jars. */
    private SortedMap<String, String> possibleScenes() {
        Map<String, List<String>> byPackage = new TreeMap<>();
        for (String name : classPath.gameClasses()) {
            String file = new String(classPath.read(name.replace('.', '/') + ".class"), StandardCharsets.ISO_8859_1);
            if (!file.contains("dev/tickwork/")) continue;
            byPackage
                    .computeIfAbsent(name.substring(0, name.lastIndexOf('.') + 1), key -> new ArrayList<>())
                    .add(name);
            if (file.contains(STATE_PACKAGES)) noteLists(Objects.requireNonNull(classes.get(name)));
        }
        SortedMap<String, String> scenes = new TreeMap<>();
        byPackage.forEach((prefix, members) -> {
            Set<String> left = new TreeSet<>(members);
            for (boolean isFirstJar = true; !left.isEmpty(); isFirstJar = false) {
                Set<String> jar =
                        classPath.classesBeside(List.of(left.iterator().next()));
                List<String> together = left.stream().filter(jar::contains).collect(Collectors.toList());
                List<String> keys = isFirstJar ? List.of(prefix) : together;
                together.stream()
                        .filter(name -> classPath.load(name) != null)
                        .findFirst()
                        .ifPresent(anchor -> keys.forEach(key -> scenes.put(key, anchor)));
                together.forEach(left::remove);
            }
        });
        return scenes;
    }

    /** A definition gets the lists of one method, or of two if a helper adds its own. */
    private Set<List<String>> possibleLists() {
        statedLists.add(List.of());
        Set<List<String>> lists = new LinkedHashSet<>();
        for (List<String> first : statedLists) {
            for (List<String> second : statedLists) {
                lists.add(Stream.concat(first.stream(), second.stream()).toList());
            }
        }
        return lists;
    }

    private void noteLists(ClassHolder type) {
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() == null) continue;
            Map<Variable, String> literals = new HashMap<>();
            Map<Variable, List<String>> arrays = new HashMap<>();
            List<String> stated = new ArrayList<>();
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction next : block) {
                    if (next instanceof ClassConstantInstruction literal
                            && literal.getConstant() instanceof ValueType.Object named) {
                        literals.put(literal.getReceiver(), named.getClassName());
                    } else if (next instanceof UnwrapArrayInstruction data) {
                        arrays.put(
                                data.getReceiver(), arrays.computeIfAbsent(data.getArray(), key -> new ArrayList<>()));
                    } else if (next instanceof PutElementInstruction put && literals.containsKey(put.getValue())) {
                        arrays.computeIfAbsent(put.getArray(), key -> new ArrayList<>())
                                .add(literals.get(put.getValue()));
                    } else if (next instanceof InvokeInstruction call
                            && call.getMethod().getName().equals(STATE_PACKAGES)
                            && call.getMethod().getClassName().equals(Tickwork.class.getName())) {
                        stated.addAll(arrays.getOrDefault(call.getArguments().get(0), List.of()));
                    }
                }
            }
            if (stated.stream().allMatch(name -> classPath.load(name) != null)) statedLists.add(stated);
        }
    }

    private byte[] readBeside(String name) {
        Class<?> anchor = Objects.requireNonNull(classPath.load(name));
        ByteArrayOutputStream files = new ByteArrayOutputStream();
        for (String member : GameClasses.beside(anchor)) {
            files.writeBytes(Objects.requireNonNullElse(GameClasses.read(anchor, member), new byte[0]));
        }
        return files.toByteArray();
    }
}
