package dev.tickwork.web.build.internal.compile;

import java.lang.annotation.Annotation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.DependencyNode;
import org.teavm.model.ClassReader;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;

/**
 * Keeps the name, the annotations and the enclosing class of every state class that is reached, and of the classes around
 * it. A stored name is made of those, and TeaVM keeps them only for a class that it sees flow to the call.
 */
final class StateMetadata extends AbstractDependencyListener {
    private static final List<MethodReference> QUESTIONS = List.of(
            new MethodReference(Class.class, "getName", String.class),
            new MethodReference(Class.class, "getSimpleName", String.class),
            new MethodReference(Class.class, "getEnclosingClass", Class.class),
            new MethodReference(Class.class, "getDeclaredAnnotations", Annotation[].class));

    private final StateClasses state;
    private final Set<String> kept = new HashSet<>();

    StateMetadata(StateClasses state) {
        this.state = state;
    }

    @Override
    public void classReached(DependencyAgent agent, String name) {
        if (state.contains(name)) keep(agent, name);
    }

    private void keep(DependencyAgent agent, String name) {
        ClassReader type = agent.getClassSource().get(name);
        if (type == null || !kept.add(name)) return;
        for (MethodReference question : QUESTIONS) {
            DependencyNode asked = agent.linkMethod(question).getVariable(0);
            asked.propagate(agent.getType(ValueType.object("java.lang.Class")));
            asked.getClassValueNode().propagate(agent.getType(ValueType.object(name)));
        }
        if (type.getOwnerName() != null && agent.getClassSource().get(type.getOwnerName()) != null) {
            agent.linkClass(type.getOwnerName());
            keep(agent, type.getOwnerName());
        }
    }
}
