package dev.tickwork.replay.internal.check;

import dev.tickwork.core.spi.GameClasses;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The class files that the check reads, and what their hierarchy says. */
final class Classes {
    private static final Pattern TRUSTED = Pattern.compile(
            "(dev/tickwork/(core|math|memory|time|input|physics|ecs|assets|ui|replay|net)|org/joml|org/slf4j)/.*");
    private static final int VERSION_OFFSET = 6;

    private final Class<?> anchor;
    private final Set<String> listed = new TreeSet<>();
    private final Map<String, Optional<ClassNode>> nodes = new HashMap<>();
    private final Map<String, Boolean> own = new HashMap<>();

    /** A method with the class that declares it. */
    record Method(ClassNode owner, MethodNode node) {}

    Classes(List<Class<?>> anchors) {
        anchor = anchors.get(0);
        anchors.forEach(member -> listed.addAll(GameClasses.beside(member)));
    }

    /** Returns the classes of the game's packages. */
    List<ClassNode> listed() {
        return listed.stream().map(this::get).filter(Objects::nonNull).toList();
    }

    /** Returns whether a class's code is checked: the game's and its libraries', but not the JDK's or the engine's. */
    boolean isOwn(String name) {
        return own.computeIfAbsent(
                name,
                key -> listed.contains(name)
                        || (!TRUSTED.matcher(name).matches()
                                && ClassLoader.getPlatformClassLoader().getResource(name + ".class") == null
                                && get(name) != null));
    }

    @Nullable
    ClassNode get(String name) {
        return nodes.computeIfAbsent(name, this::read).orElse(null);
    }

    private Optional<ClassNode> read(String name) {
        byte[] bytes = name.startsWith("[") ? null : GameClasses.read(anchor, name);
        if (bytes == null) {
            return Optional.empty();
        }
        // ASM refuses versions newer than itself, though the calls and fields that matter here read the same.
        ByteBuffer file = ByteBuffer.wrap(bytes);
        file.putShort(VERSION_OFFSET, (short) Math.min(file.getShort(VERSION_OFFSET), Opcodes.V25));
        ClassNode node = new ClassNode();
        new ClassReader(bytes).accept(node, ClassReader.SKIP_FRAMES);
        return Optional.of(node);
    }

    /** Returns a class, its superclasses and then its interfaces. */
    List<ClassNode> lineage(String name) {
        List<ClassNode> found = new ArrayList<>();
        for (ClassNode type = get(name); type != null; type = type.superName == null ? null : get(type.superName)) {
            found.add(type);
        }
        for (int i = 0; i < found.size(); i++) {
            for (String each : found.get(i).interfaces) {
                ClassNode type = get(each);
                if (type != null && !found.contains(type)) {
                    found.add(type);
                }
            }
        }
        return found;
    }

    boolean isSubtype(String name, String supertype) {
        return lineage(name).stream().anyMatch(type -> type.name.equals(supertype));
    }

    /** Returns the code that a call runs on an object of exactly this class. */
    @Nullable
    Method resolve(String type, String name, String descriptor) {
        for (ClassNode owner : lineage(type)) {
            for (MethodNode method : owner.methods) {
                if (method.name.equals(name)
                        && method.desc.equals(descriptor)
                        && (method.access & Opcodes.ACC_ABSTRACT) == 0) {
                    return new Method(owner, method);
                }
            }
        }
        return null;
    }

    /** Returns a field as {@code declaring/Class.name}. */
    String fieldOf(FieldInsnNode access) {
        return declarerOf(access) + "." + access.name;
    }

    String declarerOf(FieldInsnNode access) {
        return lineage(access.owner).stream()
                .filter(type -> type.fields.stream().anyMatch(field -> field.name.equals(access.name)))
                .map(type -> type.name)
                .findFirst()
                .orElse(access.owner);
    }

    boolean isTransient(FieldInsnNode access) {
        ClassNode type = get(declarerOf(access));
        return type != null
                && type.fields.stream()
                        .anyMatch(
                                field -> field.name.equals(access.name) && (field.access & Opcodes.ACC_TRANSIENT) != 0);
    }
}
