package dev.tickwork.replay.internal.check;

import dev.tickwork.core.TickworkException;
import dev.tickwork.replay.internal.check.Classes.Method;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** Follows the values of static fields through one method, to see which it changes and which it only looks things up in. */
final class StaticUses {
    static final Pattern CHANGES = Pattern.compile("(add|put|remove|retain|replace|set|clear|push|pop|poll"
            + "|offer|sort|merge|compute|append|insert|delete|next|getAnd|incrementAnd|decrementAnd)([A-Z].*)?");
    static final Pattern MUTABLE =
            Pattern.compile("(java/util/(?!regex|logging)|java/lang/StringBu|org/joml/|dev/tickwork/math/).*");
    private static final Pattern LOOKUPS = Pattern.compile("get|getOrDefault|contains|containsKey|size|isEmpty");

    /** The reads of a static field whose object the method then changes. */
    final Set<AbstractInsnNode> changed = new HashSet<>();

    /** The reads of a static field that serve a look-up, for which a collection's order does not matter. */
    final Set<AbstractInsnNode> lookedUp = new HashSet<>();

    StaticUses(Method method) {
        Frame<SourceValue>[] frames;
        try {
            frames = new Analyzer<>(new ThroughLocals()).analyze(method.owner().name, method.node());
        } catch (AnalyzerException e) {
            throw new TickworkException(method.owner().name + ".class: cannot be read (" + e.getMessage() + ")", e);
        }
        for (int i = 0; i < frames.length; i++) {
            if (frames[i] != null) {
                look(method.node().instructions.get(i), frames[i]);
            }
        }
    }

    private void look(AbstractInsnNode instruction, Frame<SourceValue> frame) {
        int opcode = instruction.getOpcode();
        if (opcode >= Opcodes.IASTORE && opcode <= Opcodes.SASTORE) {
            changed.addAll(sources(frame, 2));
        } else if (opcode == Opcodes.PUTFIELD) {
            changed.addAll(sources(frame, 1));
        } else if (instruction instanceof MethodInsnNode call && opcode != Opcodes.INVOKESTATIC) {
            Set<AbstractInsnNode> receivers = sources(frame, Type.getArgumentCount(call.desc));
            if (LOOKUPS.matcher(call.name).matches()) {
                lookedUp.addAll(receivers);
            } else if (MUTABLE.matcher(call.owner).matches()
                    && CHANGES.matcher(call.name).matches()) {
                changed.addAll(receivers);
            }
        }
    }

    private static Set<AbstractInsnNode> sources(Frame<SourceValue> frame, int depth) {
        return frame.getStack(frame.getStackSize() - 1 - depth).insns;
    }

    /** Keeps a value's origin through locals, and counts a part of an object as that object. */
    private static final class ThroughLocals extends SourceInterpreter {
        ThroughLocals() {
            super(Opcodes.ASM9);
        }

        @Override
        public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
            return value;
        }

        @Override
        public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
            SourceValue result = super.unaryOperation(instruction, value);
            boolean part = instruction.getOpcode() == Opcodes.GETFIELD || instruction.getOpcode() == Opcodes.CHECKCAST;
            return part ? new SourceValue(result.size, value.insns) : result;
        }

        @Override
        public SourceValue binaryOperation(AbstractInsnNode instruction, SourceValue first, SourceValue second) {
            return instruction.getOpcode() == Opcodes.AALOAD
                    ? first
                    : super.binaryOperation(instruction, first, second);
        }
    }
}
