package dev.tickwork.replay.internal.check;

import dev.tickwork.core.TickworkException;
import dev.tickwork.replay.Determinism.Finding;
import dev.tickwork.replay.Determinism.Hazard;
import dev.tickwork.replay.internal.check.Classes.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Walks the code that a simulation can run, starting from its first scene. A virtual call reaches only classes that
 * reached code creates, and a static initialiser counts only for the fields that reached code reads.
 */
public final class Reach {
    private static final String CANVAS = "Ldev/tickwork/core/Canvas;";

    final Classes classes;
    private final Calls calls;
    private final String scene;
    private final Set<Finding> findings = new HashSet<>();
    private final List<Site> sites = new ArrayList<>();
    private final Set<Visit> visited = new HashSet<>();
    private final ArrayDeque<Visit> waiting = new ArrayDeque<>();
    private final Set<String> created = new HashSet<>();
    private final Set<VirtualCall> virtualCalls = new HashSet<>();
    private final Set<String> readStatics = new HashSet<>();
    private final Set<String> assignedStatics = new HashSet<>();
    private final Set<String> traversedStatics = new HashSet<>();
    private final Map<Finding, String> ifAssigned = new HashMap<>();
    private final Map<Finding, String> ifTraversed = new HashMap<>();

    /**
     * A stretch of a method's instructions.
     *
     * @param initialising the static field whose first value this code computes, or null for code of the run itself
     */
    private record Visit(
            Method method, int from, int to, @Nullable String initialising) {}

    /** An instruction that is reached, either by the run itself or only while a class loads. */
    record Site(Method method, AbstractInsnNode instruction, StackTraceElement where, boolean inRun) {}

    private record VirtualCall(
            String owner,
            String name,
            String descriptor,
            @Nullable String initialising) {}

    /** Starts from the first anchor, which is the first scene's class. */
    public Reach(List<Class<?>> anchors) {
        classes = new Classes(anchors);
        calls = new Calls(classes);
        scene = Type.getInternalName(anchors.get(0));
        if (classes.get(scene) == null) {
            throw new TickworkException(scene + ".class: not found, so the game cannot be checked");
        }
        construct(scene, null);
        for (ClassNode type : classes.listed()) {
            type.methods.forEach(method -> survey(new Method(type, method)));
        }
    }

    /** Notes which statics any code assigns, and takes a method that makes and returns the first scene as a factory. */
    private void survey(Method method) {
        Type result = Type.getReturnType(method.node().desc);
        for (AbstractInsnNode instruction : method.node().instructions) {
            if (instruction instanceof FieldInsnNode field
                    && field.getOpcode() == Opcodes.PUTSTATIC
                    && !method.node().name.equals("<clinit>")) {
                assignedStatics.add(classes.fieldOf(field));
            } else if (instruction instanceof TypeInsnNode made
                    && made.getOpcode() == Opcodes.NEW
                    && made.desc.equals(scene)
                    && classes.isSubtype(scene, result.getInternalName())) {
                reach(method, null);
            }
        }
    }

    /**
     * Also starts from {@code main} and from what builds the game's definition, which may hand values to a scene. Those
     * of a class that never mentions the first scene belong to another program, such as a level editor.
     */
    Reach withMain() {
        for (ClassNode type : classes.listed()) {
            if (!mentionsScene(type)) {
                continue;
            }
            type.methods.stream()
                    .filter(method ->
                            method.name.equals("main") || method.desc.endsWith(")Ldev/tickwork/core/Tickwork;"))
                    .forEach(method -> reach(new Method(type, method), null));
        }
        return this;
    }

    private boolean mentionsScene(ClassNode type) {
        return type.name.equals(scene)
                || type.methods.stream()
                        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                        .anyMatch(this::mentionsScene);
    }

    private boolean mentionsScene(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return call.owner.equals(scene);
        }
        if (instruction instanceof FieldInsnNode field) {
            return field.owner.equals(scene);
        }
        if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            return Arrays.stream(dynamic.bsmArgs)
                    .anyMatch(argument -> argument instanceof Handle target
                            && target.getOwner().equals(scene));
        }
        return instruction instanceof LdcInsnNode constant
                && Type.getObjectType(scene).equals(constant.cst);
    }

    List<Site> sites() {
        for (Visit visit; (visit = waiting.poll()) != null; ) {
            scan(visit);
        }
        return sites;
    }

    public List<Finding> findings() {
        EnumChanges enums = new EnumChanges(classes);
        for (Site site : sites()) {
            if (site.inRun()) {
                enums.at(site.method(), site.instruction())
                        .forEach(field -> findings.add(new Finding(Hazard.MUTABLE_STATIC, field, site.where())));
            }
        }
        ifAssigned.forEach((finding, field) -> addIf(assignedStatics.contains(field), finding));
        ifTraversed.forEach((finding, field) -> addIf(traversedStatics.contains(field), finding));
        return findings.stream()
                .sorted(Comparator.<Finding, String>comparing(
                                finding -> finding.where().getClassName())
                        .thenComparingInt(finding -> finding.where().getLineNumber())
                        .thenComparing(Finding::toString))
                .toList();
    }

    private void addIf(boolean condition, Finding finding) {
        if (condition) {
            findings.add(finding);
        }
    }

    private void scan(Visit visit) {
        StaticUses uses = new StaticUses(visit.method());
        ClassNode owner = visit.method().owner();
        MethodNode method = visit.method().node();
        int line = -1;
        for (int i = 0; i < visit.to(); i++) {
            AbstractInsnNode instruction = method.instructions.get(i);
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (i >= visit.from()) {
                StackTraceElement where =
                        new StackTraceElement(owner.name.replace('/', '.'), method.name, owner.sourceFile, line);
                sites.add(new Site(visit.method(), instruction, where, visit.initialising() == null));
                follow(instruction, uses, where, visit.initialising());
            }
        }
    }

    private void follow(
            AbstractInsnNode instruction, StaticUses uses, StackTraceElement where, @Nullable String initialising) {
        if (instruction instanceof MethodInsnNode call) {
            boolean virtual = call.getOpcode() != Opcodes.INVOKESTATIC && call.getOpcode() != Opcodes.INVOKESPECIAL;
            call(new VirtualCall(call.owner, call.name, call.desc, initialising), virtual, where);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic && !dynamic.desc.contains(CANVAS)) {
            for (Object argument : dynamic.bsmArgs) {
                if (argument instanceof Handle target && target.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
                    boolean virtual =
                            target.getTag() == Opcodes.H_INVOKEVIRTUAL || target.getTag() == Opcodes.H_INVOKEINTERFACE;
                    call(
                            new VirtualCall(target.getOwner(), target.getName(), target.getDesc(), initialising),
                            virtual,
                            where);
                }
            }
        } else if (instruction instanceof LdcInsnNode constant && constant.cst instanceof Type type) {
            // The engine makes objects from a class constant, as in Pool.of(8, Ball.class).
            construct(type.getInternalName(), initialising);
        } else if (instruction instanceof FieldInsnNode field
                && (field.getOpcode() == Opcodes.GETSTATIC || field.getOpcode() == Opcodes.PUTSTATIC)
                && classes.isOwn(field.owner)) {
            useStatic(field, uses, where, initialising);
        }
    }

    private void call(VirtualCall call, boolean virtual, StackTraceElement where) {
        Calls.Found found = calls.judge(call.owner(), call.name(), call.descriptor());
        if (found != null) {
            Finding finding = new Finding(found.hazard(), found.what(), where);
            if (found.hazard() == Hazard.HASH_ORDER && call.initialising() != null) {
                ifTraversed.put(finding, call.initialising());
            } else {
                findings.add(finding);
            }
        }
        if (!classes.isOwn(call.owner())) {
            return;
        }
        if (call.name().equals("<init>")) {
            create(call.owner());
        }
        reach(classes.resolve(call.owner(), call.name(), call.descriptor()), call.initialising());
        if (virtual) {
            createBodies(call.owner());
        }
        if (virtual && virtualCalls.add(call)) {
            created.forEach(type -> dispatch(call, type));
        }
    }

    /** A constant with a body of its own may come from {@code valueOf} or from a save, with no code that names it. */
    private void createBodies(String type) {
        ClassNode node = classes.get(type);
        if (node != null && (node.access & Opcodes.ACC_ENUM) != 0) {
            node.innerClasses.stream()
                    .filter(inner -> classes.isSubtype(inner.name, type))
                    .forEach(inner -> create(inner.name));
        }
    }

    private void dispatch(VirtualCall call, String type) {
        if (classes.isSubtype(type, call.owner())) {
            reach(classes.resolve(type, call.name(), call.descriptor()), call.initialising());
        }
    }

    private void construct(String type, @Nullable String initialising) {
        ClassNode node = classes.get(type);
        if (node != null && classes.isOwn(type)) {
            create(type);
            // An enum's constructors run only while its class loads.
            String filling = (node.access & Opcodes.ACC_ENUM) == 0 ? initialising : type + ".$VALUES";
            node.methods.stream()
                    .filter(method -> method.name.equals("<init>"))
                    .forEach(method -> reach(new Method(node, method), filling));
        }
    }

    /** The engine or the JDK may call whatever overrides a method of theirs. */
    private void create(String type) {
        if (!created.add(type)) {
            return;
        }
        virtualCalls.forEach(call -> dispatch(call, type));
        for (ClassNode supertype : classes.lineage(type)) {
            if (!classes.isOwn(supertype.name)) {
                supertype.methods.stream()
                        .filter(method -> !method.name.startsWith("<") && !method.name.equals("toString"))
                        .forEach(method -> reach(classes.resolve(type, method.name, method.desc), null));
            }
        }
    }

    private void useStatic(
            FieldInsnNode access, StaticUses uses, StackTraceElement where, @Nullable String initialising) {
        String field = classes.fieldOf(access);
        boolean writes = access.getOpcode() == Opcodes.PUTSTATIC || uses.changed.contains(access);
        if (!writes && !uses.lookedUp.contains(access)) {
            traversedStatics.add(field);
        }
        if (initialising == null) {
            Finding finding = new Finding(Hazard.MUTABLE_STATIC, Calls.shown(access.owner, access.name), where);
            addIf(writes, finding);
            ifAssigned.put(finding, field);
        }
        if (readStatics.add(field)) {
            reachInitialiser(field);
        }
    }

    /** Cuts the class's initialiser after each assignment, and reaches the stretches that assign or fill the field. */
    private void reachInitialiser(String field) {
        Method initialiser = classes.resolve(field.substring(0, field.indexOf('.')), "<clinit>", "()V");
        if (initialiser == null) {
            return;
        }
        Set<AbstractInsnNode> fills = new StaticUses(initialiser).changed;
        int size = initialiser.node().instructions.size();
        int from = 0;
        boolean concerned = false;
        for (int i = 0; i < size; i++) {
            AbstractInsnNode instruction = initialiser.node().instructions.get(i);
            boolean assigns = instruction.getOpcode() == Opcodes.PUTSTATIC;
            concerned |= instruction instanceof FieldInsnNode access
                    && (assigns || fills.contains(access))
                    && classes.fieldOf(access).equals(field);
            // What follows the last assignment is a static block, which may fill any field through a helper.
            if ((assigns && concerned) || i == size - 1) {
                enqueue(new Visit(initialiser, from, i + 1, field));
            }
            if (assigns) {
                from = i + 1;
                concerned = false;
            }
        }
    }

    private void reach(@Nullable Method method, @Nullable String initialising) {
        if (method != null
                && classes.isOwn(method.owner().name)
                && !method.node().desc.contains(CANVAS)) {
            enqueue(new Visit(method, 0, method.node().instructions.size(), initialising));
        }
    }

    private void enqueue(Visit visit) {
        if (visited.add(visit)) {
            waiting.add(visit);
        }
    }
}
