package dev.tickwork.web.build.internal.bits;

import java.util.List;
import java.util.Objects;
import org.teavm.classlib.impl.record.ObjectMethodsSubstitutor;
import org.teavm.dependency.BootstrapMethodSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.BasicBlock;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ConditionEmitter;
import org.teavm.model.emit.ConditionProducer;
import org.teavm.model.emit.PhiEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Writes the {@code equals} and {@code hashCode} that a record does not declare, with the JVM's results. */
final class RecordMethods implements BootstrapMethodSubstitutor {
    static final MethodReference BOOTSTRAP = MethodReference.parse("java.lang.runtime.ObjectMethods.bootstrap("
            + "Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/TypeDescriptor;"
            + "Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/invoke/MethodHandle;)Ljava/lang/Object;");

    private final BootstrapMethodSubstitutor teavm = new ObjectMethodsSubstitutor();

    @Override
    public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter code) {
        List<MethodHandle> components = site.getBootstrapArguments().stream()
                .skip(2)
                .map(RuntimeConstant::getMethodHandle)
                .toList();
        return switch (site.getCalledMethod().getName()) {
            case "equals" -> writeEquals(site, components, code);
            // TeaVM starts its sum at 1, and the JVM at 0. Each component has multiplied that 1 by 31.
            case "hashCode" ->
                teavm.substitute(site, code).sub(components.stream().reduce(1, (n, c) -> 31 * n, (a, b) -> a * b));
            default -> teavm.substitute(site, code);
        };
    }

    private static ValueEmitter writeEquals(DynamicCallSite site, List<MethodHandle> components, ProgramEmitter code) {
        ValueType type = site.getBootstrapArguments().get(0).getValueType();
        ValueEmitter self = site.getArguments().get(0);
        ValueEmitter given = site.getArguments().get(1);
        BasicBlock end = code.prepareBlock();
        PhiEmitter result = code.phi(ValueType.INTEGER, end);
        answerIf(() -> self.isSame(given), 1, result, end, code);
        answerIf(() -> given.instanceOf(type).isFalse(), 0, result, end, code);
        ValueEmitter other = given.cast(type);
        for (MethodHandle component : components) {
            ValueEmitter mine = self.getField(component.getName(), component.getValueType());
            ValueEmitter theirs = other.getField(component.getName(), component.getValueType());
            answerIf(() -> differ(mine, theirs, code), 0, result, end, code);
        }
        code.constant(1).propagateTo(result);
        code.jump(end);
        code.enter(end);
        return result.getValue();
    }

    private static void answerIf(
            ConditionProducer condition, int answer, PhiEmitter result, BasicBlock end, ProgramEmitter code) {
        code.when(condition).thenDo(() -> {
            code.constant(answer).propagateTo(result);
            code.jump(end);
        });
    }

    /** Unlike {@code ==}, a record takes NaN to equal itself, and tells 0.0 from -0.0. */
    private static ConditionEmitter differ(ValueEmitter a, ValueEmitter b, ProgramEmitter code) {
        if (!(a.getType() instanceof ValueType.Primitive primitive)) {
            return code.invoke(Objects.class, "equals", boolean.class, a.cast(Object.class), b.cast(Object.class))
                    .isFalse();
        }
        ValueEmitter order = switch (primitive.getKind()) {
            case FLOAT -> code.invoke(Float.class, "compare", int.class, a, b);
            case DOUBLE -> code.invoke(Double.class, "compare", int.class, a, b);
            case LONG -> code.invoke(Long.class, "compare", int.class, a, b);
            default -> null;
        };
        return order == null
                ? a.isEqualTo(b).not()
                : order.isEqualTo(code.constant(0)).not();
    }
}
