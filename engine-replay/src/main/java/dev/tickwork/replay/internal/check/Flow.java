package dev.tickwork.replay.internal.check;

import dev.tickwork.core.TickworkException;
import dev.tickwork.replay.internal.check.Classes.Method;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Says which instructions each operand in a method comes from, through locals. A parameter appears as a
 * {@link VarInsnNode} whose {@code var} counts the parameters from 0, with {@code this} first.
 */
final class Flow {
    private static final Pattern VIEWS = Pattern.compile("get(First|Last|Value|OrDefault)?|peek(First|Last)?|next"
            + "|(listI|i)terator|values|keySet|entrySet|subList|computeIfAbsent");

    private final Method method;
    private final Frame<SourceValue>[] frames;

    private Flow(Method method, Predicate<AbstractInsnNode> keepsFirst, boolean keepsAll) {
        this.method = method;
        try {
            frames = new Analyzer<>(new Tracer(keepsFirst, keepsAll)).analyze(method.owner().name, method.node());
        } catch (AnalyzerException e) {
            throw new TickworkException(method.owner().name + ".class: cannot be read (" + e.getMessage() + ")", e);
        }
    }

    /** Traces an object to what made it and to what it is a part of: a field, an element or a view. */
    static Flow ofParts(Method method) {
        return new Flow(method, Flow::takesPart, false);
    }

    /** Traces a value to everything that it was computed from. */
    static Flow ofInputs(Method method) {
        return new Flow(method, instruction -> true, true);
    }

    private static boolean takesPart(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        return instruction instanceof MethodInsnNode call
                ? call.owner.startsWith("java/util/")
                        && VIEWS.matcher(call.name).matches()
                : opcode == Opcodes.GETFIELD || opcode == Opcodes.CHECKCAST || opcode == Opcodes.AALOAD;
    }

    /** Returns the sources of an instruction's operand, where 0 is its last. */
    Set<AbstractInsnNode> operand(AbstractInsnNode instruction, int depth) {
        Frame<SourceValue> frame = frames[method.node().instructions.indexOf(instruction)];
        return frame == null ? Set.of() : frame.getStack(frame.getStackSize() - 1 - depth).insns;
    }

    /** Returns the sources of a call's argument, counted from 0 with its receiver first. */
    Set<AbstractInsnNode> argument(MethodInsnNode call, int index) {
        return operand(call, arity(call) - 1 - index);
    }

    static int arity(MethodInsnNode call) {
        return Type.getArgumentCount(call.desc) + (call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
    }

    private static final class Tracer extends SourceInterpreter {
        private final Predicate<AbstractInsnNode> keepsFirst;
        private final boolean keepsAll;
        private int parameters;

        Tracer(Predicate<AbstractInsnNode> keepsFirst, boolean keepsAll) {
            super(Opcodes.ASM9);
            this.keepsFirst = keepsFirst;
            this.keepsAll = keepsAll;
        }

        @Override
        public SourceValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
            return new SourceValue(type.getSize(), new VarInsnNode(Opcodes.ALOAD, parameters++));
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            return joined(instruction, super.unaryOperation(instruction, value), List.of(value));
        }

        @Override
        public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue first, SourceValue second) {
            return joined(instruction, super.binaryOperation(instruction, first, second), List.of(first, second));
        }

        @Override
        public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> values) {
            return joined(instruction, super.naryOperation(instruction, values), values);
        }

        private SourceValue joined(
                AbstractInsnNode instruction, SourceValue result, List<? extends SourceValue> operands) {
            if (!keepsFirst.test(instruction)) {
                return result;
            }
            Set<AbstractInsnNode> sources = new HashSet<>(result.insns);
            operands.stream().limit(keepsAll ? operands.size() : 1).forEach(value -> sources.addAll(value.insns));
            return new SourceValue(result.size, sources);
        }
    }
}
