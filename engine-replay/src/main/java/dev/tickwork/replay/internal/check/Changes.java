package dev.tickwork.replay.internal.check;

import dev.tickwork.replay.internal.check.Classes.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** The instructions of one method that change an object, and which of them only fill a cache. */
final class Changes {
    private static final Pattern STATIC_CHANGES = Pattern.compile(
            "java/util/(Arrays|Collections)\\.(fill|sort|setAll|shuffle|swap|reverse|rotate|addAll|replaceAll|copy)");
    private static final Pattern FILLS = Pattern.compile("add|addAll|put|putAll|putIfAbsent|fill|setAll");
    private static final Pattern HARMLESS = Pattern.compile("computeIfAbsent|next");

    final Flow parts;
    private final Method method;
    private final Classes classes;
    private final Map<AbstractInsnNode, Change> all = new HashMap<>();
    private @Nullable Flow inputs;

    /**
     * One change.
     *
     * @param target the sources of what is changed
     * @param keys how many operands before the last say where the last is stored, or -1 if it does something else
     */
    record Change(AbstractInsnNode instruction, Set<AbstractInsnNode> target, int keys) {}

    Changes(Method method, Classes classes) {
        this.method = method;
        this.classes = classes;
        parts = Flow.ofParts(method);
        for (AbstractInsnNode instruction : method.node().instructions) {
            int opcode = instruction.getOpcode();
            if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
                add(instruction, parts.operand(instruction, 2), 1);
            } else if (opcode == Opcodes.PUTFIELD) {
                Set<AbstractInsnNode> target = new HashSet<>(parts.operand(instruction, 1));
                target.add(instruction);
                add(instruction, target, 0);
            } else if (instruction instanceof MethodInsnNode call && changedArgument(call) >= 0) {
                int keys = FILLS.matcher(call.name).matches() && call.owner.startsWith("java/util/")
                        ? Flow.arity(call) - 2
                        : -1;
                add(call, parts.argument(call, changedArgument(call)), keys);
            }
        }
    }

    private void add(AbstractInsnNode instruction, Set<AbstractInsnNode> target, int keys) {
        all.put(instruction, new Change(instruction, target, keys));
    }

    /** Returns which argument a call into the JDK, JOML or engine-math changes, with the receiver as 0, or else -1. */
    private static int changedArgument(MethodInsnNode call) {
        if (call.getOpcode() == Opcodes.INVOKESTATIC) {
            if (call.owner.equals("java/lang/System") && call.name.equals("arraycopy")) {
                return 2;
            }
            return STATIC_CHANGES.matcher(call.owner + "." + call.name).matches() ? 0 : -1;
        }
        if (call.owner.startsWith("org/joml/")) {
            // Its methods return what they wrote to: a destination that comes last, or else the receiver.
            Type result = Type.getReturnType(call.desc);
            Type[] arguments = Type.getArgumentTypes(call.desc);
            if (result.getSort() == Type.OBJECT
                    && arguments.length > 0
                    && arguments[arguments.length - 1].equals(result)) {
                return arguments.length;
            }
            return result.getInternalName().equals(call.owner) ? 0 : -1;
        }
        boolean changes = StaticUses.MUTABLE.matcher(call.owner).matches()
                && StaticUses.CHANGES.matcher(call.name).matches();
        return changes && !HARMLESS.matcher(call.name).matches() ? 0 : -1;
    }

    /** Returns the change that an instruction makes, or null if it makes none or fills a cache. */
    @Nullable
    Change lastingAt(AbstractInsnNode instruction) {
        Change change = all.get(instruction);
        if (change == null || !isGuardedStore(change)) {
            return change;
        }
        // Storing a constant is part of a cache only beside a computed value, as when a flag says that it is ready.
        boolean computes = all.values().stream().anyMatch(other -> isGuardedStore(other) && !storesConstant(other));
        return computes ? null : change;
    }

    /** Whether an object stores into itself, after a look, a value that follows from the object and the key alone. */
    private boolean isGuardedStore(Change change) {
        Set<String> fields = ownFieldsIn(change.target());
        if (change.keys() < 0
                || fields.isEmpty()
                || (method.node().access & Opcodes.ACC_STATIC) != 0
                || !parametersIn(change.target()).equals(Set.of(0))) {
            return false;
        }
        Set<AbstractInsnNode> value = inputs().operand(change.instruction(), 0);
        Set<Integer> foreign = parametersIn(value);
        foreign.remove(0);
        for (int key = 1; key <= change.keys(); key++) {
            foreign.removeAll(parametersIn(inputs().operand(change.instruction(), key)));
        }
        return foreign.isEmpty() && ownFieldsIn(value).stream().noneMatch(fields::contains) && isGuarded(fields);
    }

    private boolean isGuarded(Set<String> fields) {
        return !testedIn(method.node(), inputs()).isEmpty()
                || method.owner().methods.stream()
                        .flatMap(other -> testedIn(other, Flow.ofInputs(new Method(method.owner(), other))).stream())
                        .anyMatch(fields::contains);
    }

    private Set<String> testedIn(MethodNode node, Flow flow) {
        Set<String> tested = new HashSet<>();
        for (AbstractInsnNode instruction : node.instructions) {
            int opcode = instruction.getOpcode();
            if (instruction instanceof JumpInsnNode && opcode != Opcodes.GOTO && opcode != Opcodes.JSR) {
                tested.addAll(ownFieldsIn(flow.operand(instruction, 0)));
                if (opcode >= Opcodes.IF_ICMPEQ && opcode <= Opcodes.IF_ACMPNE) {
                    tested.addAll(ownFieldsIn(flow.operand(instruction, 1)));
                }
            }
        }
        return tested;
    }

    private boolean storesConstant(Change change) {
        return inputs().operand(change.instruction(), 0).stream()
                .allMatch(source -> source.getOpcode() <= Opcodes.LDC || source.getOpcode() == Opcodes.GETSTATIC);
    }

    private Set<String> ownFieldsIn(Set<AbstractInsnNode> sources) {
        Set<String> fields = new HashSet<>();
        for (AbstractInsnNode source : sources) {
            if (source instanceof FieldInsnNode field
                    && field.getOpcode() != Opcodes.GETSTATIC
                    && classes.isSubtype(method.owner().name, field.owner)) {
                fields.add(classes.fieldOf(field));
            }
        }
        return fields;
    }

    private static Set<Integer> parametersIn(Set<AbstractInsnNode> sources) {
        return sources.stream()
                .filter(VarInsnNode.class::isInstance)
                .map(source -> ((VarInsnNode) source).var)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private Flow inputs() {
        if (inputs == null) {
            inputs = Flow.ofInputs(method);
        }
        return inputs;
    }
}
