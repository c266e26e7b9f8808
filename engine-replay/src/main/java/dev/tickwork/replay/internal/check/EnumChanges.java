package dev.tickwork.replay.internal.check;

import dev.tickwork.replay.internal.check.Changes.Change;
import dev.tickwork.replay.internal.check.Classes.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Finds where code changes a field of an enum constant, or something that such a field holds, through any calls. */
final class EnumChanges {
    private final Classes classes;
    private final Map<Method, Changes> changes = new HashMap<>();
    private final Map<Method, Set<Integer>> changedParameters = new HashMap<>();
    private final Map<Method, Owners> results = new HashMap<>();
    private final Map<String, List<Method>> targets = new HashMap<>();

    /** What an object may be a part of: fields of enums, and the parameters of the method that holds it. */
    private record Owners(Set<String> fields, Set<Integer> parameters) {
        Owners() {
            this(new TreeSet<>(), new HashSet<>());
        }
    }

    EnumChanges(Classes classes) {
        this.classes = classes;
    }

    /** Returns the fields of enums that an instruction changes, as findings show them. */
    Set<String> at(Method method, AbstractInsnNode instruction) {
        Owners owners = new Owners();
        addChanged(method, instruction, owners);
        return owners.fields();
    }

    private Changes changesIn(Method method) {
        return changes.computeIfAbsent(method, key -> new Changes(key, classes));
    }

    private void addChanged(Method method, AbstractInsnNode instruction, Owners owners) {
        if (instruction instanceof MethodInsnNode call && classes.isOwn(call.owner)) {
            for (Method target : targetsOf(call)) {
                for (int parameter : changedParametersOf(target)) {
                    addOwners(method, changesIn(method).parts.argument(call, parameter), owners, new HashSet<>());
                }
            }
            return;
        }
        Change change = changesIn(method).lastingAt(instruction);
        if (change != null) {
            addOwners(method, change.target(), owners, new HashSet<>());
        }
    }

    private Set<Integer> changedParametersOf(Method method) {
        // The empty entry ends a recursion.
        if (changedParameters.putIfAbsent(method, Set.of()) == null) {
            Owners owners = new Owners();
            method.node().instructions.forEach(instruction -> addChanged(method, instruction, owners));
            changedParameters.put(method, owners.parameters());
        }
        return changedParameters.getOrDefault(method, Set.of());
    }

    private void addOwners(Method method, Set<AbstractInsnNode> sources, Owners owners, Set<AbstractInsnNode> seen) {
        if (sources.stream().anyMatch(source -> source instanceof FieldInsnNode field && classes.isTransient(field))) {
            return;
        }
        List<FieldInsnNode> ofEnums = new ArrayList<>();
        for (AbstractInsnNode source : sources) {
            if (source instanceof FieldInsnNode field
                    && field.getOpcode() != Opcodes.GETSTATIC
                    && isEnum(field.owner)) {
                ofEnums.add(field);
            }
        }
        // The change is named here, so the callers that handed in the constant need not name it again.
        if (!ofEnums.isEmpty()) {
            ofEnums.forEach(field -> owners.fields().add(Calls.shown(classes.declarerOf(field), field.name)));
            return;
        }
        for (AbstractInsnNode source : sources) {
            if (source instanceof VarInsnNode parameter) {
                owners.parameters().add(parameter.var);
            } else if (source instanceof MethodInsnNode call && classes.isOwn(call.owner) && seen.add(call)) {
                for (Method target : targetsOf(call)) {
                    Owners result = resultOf(target);
                    owners.fields().addAll(result.fields());
                    for (int index : result.parameters()) {
                        addOwners(method, changesIn(method).parts.argument(call, index), owners, seen);
                    }
                }
            }
        }
    }

    private Owners resultOf(Method method) {
        if (results.putIfAbsent(method, new Owners()) == null
                && Type.getReturnType(method.node().desc).getSort() >= Type.ARRAY) {
            Owners owners = new Owners();
            for (AbstractInsnNode instruction : method.node().instructions) {
                if (instruction.getOpcode() == Opcodes.ARETURN) {
                    addOwners(method, changesIn(method).parts.operand(instruction, 0), owners, new HashSet<>());
                }
            }
            results.put(method, owners);
        }
        return results.getOrDefault(method, new Owners());
    }

    private boolean isEnum(String type) {
        ClassNode node = classes.isOwn(type) ? classes.get(type) : null;
        return node != null && (node.access & Opcodes.ACC_ENUM) != 0;
    }

    private List<Method> targetsOf(MethodInsnNode call) {
        boolean virtual = call.getOpcode() == Opcodes.INVOKEVIRTUAL || call.getOpcode() == Opcodes.INVOKEINTERFACE;
        return targets.computeIfAbsent(virtual + call.owner + "." + call.name + call.desc, key -> {
            Set<String> types = new TreeSet<>(Set.of(call.owner));
            if (virtual) {
                classes.listed().stream()
                        .filter(type -> classes.isSubtype(type.name, call.owner))
                        .forEach(type -> types.add(type.name));
            }
            List<Method> found = new ArrayList<>();
            for (String type : types) {
                Method target = classes.resolve(type, call.name, call.desc);
                if (target != null && classes.isOwn(target.owner().name) && !found.contains(target)) {
                    found.add(target);
                }
            }
            return found;
        });
    }
}
