package dev.tickwork.web.build.internal.compile;

import java.util.Arrays;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.FieldHolder;
import org.teavm.model.GenericValueType;
import org.teavm.model.GenericValueType.Argument;
import org.teavm.model.ValueType;

/**
 * Gives each field of a state class a generic type that TeaVM can write down. It fails on an annotated field that has
 * none, and on a type variable of an enclosing method. The engine reads any type variable as Object.
 */
final class DeclaredTypes implements ClassHolderTransformer {
    private final StateClasses state;

    DeclaredTypes(StateClasses state) {
        this.state = state;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!state.contains(type.getName())) return;
        for (FieldHolder field : type.getFields()) {
            if (field.getGenericType() != null) {
                field.setGenericType(withoutVariables(field.getGenericType()));
            } else if (field.getAnnotations().all().iterator().hasNext()) {
                field.setGenericType(raw(field.getType()));
            }
        }
    }

    private static GenericValueType raw(ValueType type) {
        if (type instanceof ValueType.Array array) return new GenericValueType.Array(raw(array.getItemType()));
        if (type instanceof ValueType.Object object) return named(object.getClassName());
        return switch (((ValueType.Primitive) type).getKind()) {
            case BOOLEAN -> GenericValueType.BOOLEAN;
            case BYTE -> GenericValueType.BYTE;
            case SHORT -> GenericValueType.SHORT;
            case CHARACTER -> GenericValueType.CHAR;
            case INTEGER -> GenericValueType.INT;
            case LONG -> GenericValueType.LONG;
            case FLOAT -> GenericValueType.FLOAT;
            case DOUBLE -> GenericValueType.DOUBLE;
        };
    }

    private static GenericValueType withoutVariables(GenericValueType type) {
        if (type instanceof GenericValueType.Variable) return named("java.lang.Object");
        if (type instanceof GenericValueType.Array array) {
            return new GenericValueType.Array(withoutVariables(array.getItemType()));
        }
        if (!(type instanceof GenericValueType.Object object)) return type;
        return named(
                object.getFullClassName(),
                Arrays.stream(object.getArguments())
                        .map(DeclaredTypes::upperBound)
                        .toArray(Argument[]::new));
    }

    private static Argument upperBound(Argument argument) {
        return switch (argument.getKind()) {
            case INVARIANT, COVARIANT ->
                Argument.invariant((GenericValueType.Reference) withoutVariables(argument.getValue()));
            case ANY, CONTRAVARIANT -> Argument.invariant(named("java.lang.Object"));
        };
    }

    private static GenericValueType.Object named(String name, Argument... arguments) {
        return new GenericValueType.Object(null, name, arguments);
    }
}
