package dev.tickwork.tools.internal.explore.sight;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells a NaN that stands for "none" from one that arithmetic made. The first kind is written in the source as {@code
 * Float.NaN} or {@code Double.NaN}, so it shows in the class files of the objects that lead to it.
 */
final class NanSentinels {
    /** Stands for every field, in a class that passes the constant on rather than storing it at once. */
    private static final String ANY = "*";

    private final Map<Class<?>, Set<String>> byNest = new HashMap<>();

    boolean covers(Field holder) {
        for (Field step = holder; step != null && step.layout != null; step = step.parent) {
            if (!step.layout.ofGame) continue;
            for (Class<?> type = step.layout.type; type != null && Trait.isGames(type); type = type.getSuperclass()) {
                Set<String> fields = byNest.computeIfAbsent(type.getNestHost(), NanSentinels::fieldsSetIn);
                if (fields.contains(ANY) || fields.contains(holder.name)) return true;
            }
        }
        return false;
    }

    private static Set<String> fieldsSetIn(Class<?> host) {
        Set<String> fields = new HashSet<>();
        for (Class<?> member : host.getNestMembers()) {
            for (MethodNode method : methodsOf(member)) {
                for (AbstractInsnNode step : method.instructions) {
                    if (step instanceof LdcInsnNode load
                            && load.cst instanceof Number constant
                            && Double.isNaN(constant.doubleValue())) {
                        fields.add(step.getNext() instanceof FieldInsnNode store ? store.name : ANY);
                    }
                }
            }
        }
        return fields;
    }

    private static List<MethodNode> methodsOf(Class<?> type) {
        try (InputStream file = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            if (file == null) return List.of();
            ClassNode parsed = new ClassNode();
            new ClassReader(file).accept(parsed, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            return parsed.methods;
        } catch (IOException | IllegalArgumentException unreadable) {
            return List.of();
        }
    }
}
