package dev.tickwork.web.build.internal.compile;

import dev.tickwork.memory.RenamedFrom;
import dev.tickwork.web.internal.state.StateFields;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.extension.introspect.IntrospectClass;
import org.teavm.extension.introspect.IntrospectField;
import org.teavm.extension.introspect.IntrospectMember;
import org.teavm.extension.introspect.IntrospectMethod;
import org.teavm.extension.spi.reflection.ReflectionPolicy;

/** Tells TeaVM which members {@code engine-memory} reaches by reflection. TeaVM finds this as a service. */
public final class StateReflection implements ReflectionPolicy {
    @Override
    public Collection<IntrospectMember> classAccessibleMembers(@Nullable IntrospectClass<?> type) {
        List<IntrospectMember> members = new ArrayList<>();
        if (type == null || !isClassFoundByName(type)) return members;
        boolean copied = is(StateFields.class.getName(), type);
        for (IntrospectField field : type.declaredFields()) {
            boolean isStatic = Modifier.isStatic(field.modifiers());
            if (isStatic ? type.isEnum() && field.hasAnnotation(RenamedFrom.class) : copied) members.add(field);
        }
        boolean handle = is(StateClasses.HANDLE, type);
        for (IntrospectMethod method : type.declaredMethods()) {
            if (copied ? isCreating(method, type) : handle && isReviving(method)) members.add(method);
        }
        return members;
    }

    private static boolean isCreating(IntrospectMethod method, IntrospectClass<?> type) {
        return method.name().equals("<init>")
                && (method.parameters().isEmpty()
                        || takes(method, StateFields.Blank.class)
                        || is("java.lang.Record", type));
    }

    private static boolean isReviving(IntrospectMethod method) {
        return method.name().equals("of") && Modifier.isStatic(method.modifiers()) && takes(method, String.class);
    }

    private static boolean takes(IntrospectMethod method, Class<?> parameter) {
        if (method.parameters().size() != 1) return false;
        IntrospectClass<?> taken = method.parameters().get(0).type();
        return taken != null && taken.name().equals(parameter.getName());
    }

    private static boolean is(String supertype, @Nullable IntrospectClass<?> type) {
        return type != null
                && (type.name().equals(supertype)
                        || is(supertype, type.superclass())
                        || type.interfaces().stream().anyMatch(parent -> is(supertype, parent)));
    }

    @Override
    public boolean isClassFoundByName(@Nullable IntrospectClass<?> type) {
        return type != null && !type.name().startsWith("java.") && !type.name().startsWith("org.teavm.");
    }
}
