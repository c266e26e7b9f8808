package dev.tickwork.web.build.internal.bits;

import dev.tickwork.web.internal.bits.Arithmetic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructMultiArrayInstruction;
import org.teavm.model.instructions.DoubleConstantInstruction;
import org.teavm.model.instructions.FloatConstantInstruction;
import org.teavm.model.instructions.IntegerConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.LongConstantInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** Rewrites the instructions that TeaVM compiles to another result than Java's, or to a trap in place of an exception. */
final class ExactOperators implements ClassHolderTransformer {
    private static final String ARITHMETIC = Arithmetic.class.getName();

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        // TeaVM's run-time support works below Java's exceptions.
        String name = type.getName();
        if (name.equals(ARITHMETIC) || name.startsWith("org.teavm.backend.") || name.startsWith("org.teavm.runtime.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) rewrite(method.getProgram());
        }
    }

    private static void rewrite(Program program) {
        Map<Variable, Long> constants = new HashMap<>();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof IntegerConstantInstruction constant) {
                    constants.put(constant.getReceiver(), (long) constant.getConstant());
                } else if (instruction instanceof LongConstantInstruction constant) {
                    constants.put(constant.getReceiver(), constant.getConstant());
                } else if (instruction instanceof NegateInstruction negation) {
                    keepSignOfZero(negation);
                } else if (instruction instanceof BinaryInstruction binary) {
                    guardDivision(binary, constants.getOrDefault(binary.getSecondOperand(), 0L) > 0);
                } else if (instruction instanceof ConstructArrayInstruction array) {
                    if (constants.getOrDefault(array.getSize(), -1L) < 0) checkSize(array, array.getSize());
                } else if (instruction instanceof ConstructMultiArrayInstruction array) {
                    array.getDimensions().forEach(size -> checkSize(array, size));
                } else if (instruction instanceof InvokeInstruction call) {
                    guardUnsignedDivision(call);
                    checkRange(call);
                    checkCopy(call);
                }
            }
        }
    }

    /** TeaVM subtracts from zero, which never gives -0.0. */
    private static void keepSignOfZero(NegateInstruction negation) {
        Variable minusOne;
        if (negation.getOperandType() == NumericOperandType.FLOAT) {
            minusOne = negation.getProgram().createVariable();
            FloatConstantInstruction constant = new FloatConstantInstruction();
            constant.setConstant(-1);
            constant.setReceiver(minusOne);
            insertBefore(negation, constant);
        } else if (negation.getOperandType() == NumericOperandType.DOUBLE) {
            minusOne = negation.getProgram().createVariable();
            DoubleConstantInstruction constant = new DoubleConstantInstruction();
            constant.setConstant(-1);
            constant.setReceiver(minusOne);
            insertBefore(negation, constant);
        } else {
            return;
        }
        BinaryInstruction product = new BinaryInstruction(BinaryOperation.MULTIPLY, negation.getOperandType());
        product.setFirstOperand(negation.getOperand());
        product.setSecondOperand(minusOne);
        product.setReceiver(negation.getReceiver());
        insertBefore(negation, product);
        negation.delete();
    }

    private static void guardDivision(BinaryInstruction binary, boolean byPositiveConstant) {
        ValueType type = switch (binary.getOperandType()) {
            case INT -> ValueType.INTEGER;
            case LONG -> ValueType.LONG;
            case FLOAT -> ValueType.FLOAT;
            case DOUBLE -> ValueType.DOUBLE;
        };
        boolean whole = type.equals(ValueType.INTEGER) || type.equals(ValueType.LONG);
        boolean remainder = binary.getOperation() == BinaryOperation.MODULO;
        if (byPositiveConstant || !(remainder || (whole && binary.getOperation() == BinaryOperation.DIVIDE))) return;
        InvokeInstruction call = call(remainder ? "remainder" : "divide", type, type, type);
        call.setArguments(binary.getFirstOperand(), binary.getSecondOperand());
        call.setReceiver(binary.getReceiver());
        insertBefore(binary, call);
        binary.delete();
    }

    /** These methods become single instructions, so no patch can mend them. */
    private static void guardUnsignedDivision(InvokeInstruction division) {
        MethodReference method = division.getMethod();
        if ((method.getName().equals("divideUnsigned") || method.getName().equals("remainderUnsigned"))
                && method.getClassName().startsWith("java.lang.")) {
            InvokeInstruction check = call("checkDivisor", method.getReturnType(), ValueType.VOID);
            check.setArguments(division.getArguments().get(1));
            insertBefore(division, check);
        }
    }

    /** One check at the call spares a patch for each type of array. */
    private static void checkRange(InvokeInstruction call) {
        List<? extends Variable> given = call.getArguments();
        if (given.size() >= 3
                && call.getMethod().getClassName().equals("java.util.Arrays")
                && call.getMethod().getName().matches("fill|sort|binarySearch")
                && call.getMethod().parameterType(1).equals(ValueType.INTEGER)) {
            InvokeInstruction check = call(
                    "checkEmptyRange",
                    ValueType.parse(Object.class),
                    ValueType.INTEGER,
                    ValueType.INTEGER,
                    ValueType.VOID);
            check.setArguments(given.get(0), given.get(1), given.get(2));
            insertBefore(call, check);
        }
    }

    private static void checkCopy(InvokeInstruction copy) {
        if (copy.getMethod().getName().equals("arraycopy")
                && copy.getMethod().getClassName().equals("java.lang.System")) {
            InvokeInstruction check = call("checkCopy", copy.getMethod().getSignature());
            check.setArguments(copy.getArguments().toArray(new Variable[0]));
            insertBefore(copy, check);
        }
    }

    private static void checkSize(Instruction allocation, Variable size) {
        InvokeInstruction check = call("checkArraySize", ValueType.INTEGER, ValueType.VOID);
        check.setArguments(size);
        insertBefore(allocation, check);
    }

    private static InvokeInstruction call(String name, ValueType... signature) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(new MethodReference(ARITHMETIC, name, signature));
        return call;
    }

    private static void insertBefore(Instruction place, Instruction added) {
        added.setLocation(place.getLocation());
        place.insertPrevious(added);
    }
}
