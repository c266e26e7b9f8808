package dev.tickwork.web.build.internal.compile;

import dev.tickwork.web.internal.state.FieldCursor;
import dev.tickwork.web.internal.state.StateFields;
import java.util.Comparator;
import java.util.List;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Makes each state class implement {@link StateFields}, and gives it a constructor that does nothing. */
final class StateAccessors implements ClassHolderTransformer {
    private static final MethodDescriptor SAVE = new MethodDescriptor("tickwork$save", FieldCursor.class, void.class);
    private static final MethodDescriptor LOAD = new MethodDescriptor("tickwork$load", FieldCursor.class, void.class);
    private static final MethodDescriptor BLANK = new MethodDescriptor("<init>", StateFields.Blank.class, void.class);
    private static final ValueType OBJECT = ValueType.object("java.lang.Object");

    private final StateClasses state;

    StateAccessors(StateClasses state) {
        this.state = state;
    }

    private boolean needsAccessors(String name) {
        return state.contains(name)
                && !state.is("java.lang.Enum", name)
                && !state.is(StateClasses.HANDLE, name)
                && !state.is("org.teavm.jso.JSObject", name);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.hasModifier(ElementModifier.INTERFACE) || !needsAccessors(type.getName())) return;
        List<FieldHolder> fields = type.getFields().stream()
                .filter(field -> !field.hasModifier(ElementModifier.STATIC))
                .sorted(Comparator.comparing(FieldHolder::getName))
                .toList();
        boolean isRecord = type.getParent().equals("java.lang.Record");
        type.getInterfaces().add(StateFields.class.getName());
        write(type, SAVE, fields, context.getHierarchy());
        write(type, LOAD, isRecord ? List.of() : fields, context.getHierarchy());
        add(type, BLANK, context.getHierarchy()).exit();
    }

    private void write(ClassHolder type, MethodDescriptor method, List<FieldHolder> fields, ClassHierarchy hierarchy) {
        ProgramEmitter code = add(type, method, hierarchy);
        ValueEmitter self = code.var(0, type);
        ValueEmitter cursor = code.var(1, FieldCursor.class);
        for (FieldHolder field : fields) {
            ValueType passed = passedAs(field.getType());
            ValueEmitter value =
                    code.var(self.getField(field.getName(), field.getType()).getVariable(), passed);
            if (method.equals(SAVE)) {
                cursor.invokeSpecial("save", ValueType.VOID, value);
            } else {
                ValueEmitter loaded = cursor.invokeSpecial("load", passed, value);
                self.setField(
                        field.getName(),
                        passed.equals(OBJECT)
                                ? loaded.cast(field.getType())
                                : code.var(loaded.getVariable(), field.getType()));
            }
        }
        if (needsAccessors(type.getParent())) {
            self.invokeSpecial(new MethodReference(type.getParent(), method), cursor);
        }
        code.exit();
    }

    private static ValueType passedAs(ValueType type) {
        if (!(type instanceof ValueType.Primitive)) return OBJECT;
        return List.of(ValueType.LONG, ValueType.FLOAT, ValueType.DOUBLE).contains(type) ? type : ValueType.INTEGER;
    }

    private static ProgramEmitter add(ClassHolder type, MethodDescriptor descriptor, ClassHierarchy hierarchy) {
        MethodHolder method = new MethodHolder(descriptor);
        method.setLevel(AccessLevel.PUBLIC);
        type.addMethod(method);
        return ProgramEmitter.create(method, hierarchy);
    }
}
