package dev.tickwork.tools.internal.explore.sight;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Tells a NaN that stands for "none" from one that is a mistake. The first kind is written in the source as {@code
 * Float.NaN} or {@code Double.NaN}, by a constructor or by a class that also tests for it. That shows in the class files
 * of the objects that lead to it.
 */
final class NanSentinels {
    /** Stands for every field, in a class that passes the constant on in a way that names none. */
    private static final String ANY = "*";

    private static final Set<String> TESTS = Set.of("isNaN", "isFinite");

    private final Map<Class<?>, Nest> byHost = new HashMap<>();

    /** What a class and those within it do with the constant. */
    private static final class Nest {
        /** The fields that start with it, or that are asked whether they hold it. */
        final Set<String> expected = new HashSet<>();

        /** The fields that get it outside a constructor. */
        final Set<String> later = new HashSet<>();

        boolean tests;
    }

    boolean covers(Field holder) {
        Set<String> names = new HashSet<>(Set.of(ANY));
        boolean isWritten = false;
        boolean isTested = false;
        for (Field step = holder; step != null && step.layout != null; step = step.parent) {
            names.add(step.name);
            for (Class<?> type = step.layout.type; type != null && Trait.isGames(type); type = type.getSuperclass()) {
                Nest nest = byHost.computeIfAbsent(type.getNestHost(), NanSentinels::read);
                if (!Collections.disjoint(nest.expected, names)) return true;
                isWritten |= !Collections.disjoint(nest.later, names);
                isTested |= nest.tests;
            }
        }
        return isWritten && isTested;
    }

    private static Nest read(Class<?> host) {
        Nest nest = new Nest();
        for (Class<?> member : host.getNestMembers()) {
            for (MethodNode method : methodsOf(member)) {
                for (AbstractInsnNode step : method.instructions) {
                    if (step instanceof MethodInsnNode call && TESTS.contains(call.name)) {
                        nest.tests = true;
                        if (call.name.equals("isNaN") && step.getPrevious() instanceof FieldInsnNode tested) {
                            nest.expected.add(tested.name);
                        }
                    }
                    if (step instanceof LdcInsnNode load
                            && load.cst instanceof Number constant
                            && Double.isNaN(constant.doubleValue())) {
                        (method.name.endsWith("init>") ? nest.expected : nest.later).addAll(destinationsOf(step));
                    }
                }
            }
        }
        return nest;
    }

    /** Returns the field that a constant's line of source stores to, or else the arrays that it reads. */
    private static Set<String> destinationsOf(AbstractInsnNode constant) {
        AbstractInsnNode step = constant;
        for (; step != null && !(step instanceof LineNumberNode); step = step.getNext()) {
            if (step instanceof FieldInsnNode store && store.getOpcode() == Opcodes.PUTFIELD) {
                return Set.of(store.desc.matches("[FD]|[L\\[].*") ? store.name : ANY);
            }
            if (step.getOpcode() >= Opcodes.FRETURN && step.getOpcode() <= Opcodes.ARETURN) return Set.of(ANY);
            if (step.getOpcode() >= Opcodes.FSTORE && step.getOpcode() <= Opcodes.ASTORE) return Set.of(ANY);
        }
        Set<String> arrays = new HashSet<>();
        for (step = constant; step != null && !(step instanceof LineNumberNode); step = step.getPrevious()) {
            if (step instanceof FieldInsnNode load && load.desc.matches("\\[+[FD]")) arrays.add(load.name);
        }
        return arrays.isEmpty() ? Set.of(ANY) : arrays;
    }

    private static List<MethodNode> methodsOf(Class<?> type) {
        try (InputStream file = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            if (file == null) return List.of();
            ClassNode parsed = new ClassNode();
            new ClassReader(file).accept(parsed, ClassReader.SKIP_FRAMES);
            return parsed.methods;
        } catch (IOException | IllegalArgumentException unreadable) {
            return List.of();
        }
    }
}
