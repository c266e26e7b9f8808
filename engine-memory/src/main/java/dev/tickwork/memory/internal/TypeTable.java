package dev.tickwork.memory.internal;

import dev.tickwork.memory.States;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** One simulation's view of a {@link Catalogue}, which answers without locks or garbage once it has seen a class. */
public final class TypeTable {
    private static final int MAX_DIMENSIONS = 32;

    /** A stranger's bytes can name any number of fields. */
    private static final int MAX_WARNINGS = 200;

    private final Catalogue catalogue;
    private final IdentityHashMap<Class<?>, Shape> shapes = new IdentityHashMap<>();
    private final IdentityHashMap<Class<?>, TypeName> names = new IdentityHashMap<>();
    private final Map<String, Class<?>> classes = new HashMap<>();
    private final Set<String> warned = new HashSet<>();

    /** The heap that each class's constructor takes, in bytes, for those that loading has measured. */
    final IdentityHashMap<Class<?>, Long> constructorCosts = new IdentityHashMap<>();

    private @Nullable Shape lastNamed;
    private TypeName lastName = new TypeName("", 0);

    public TypeTable(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /** Returns the shape of a class that may be state, or throws a {@link StateException} with no path. */
    Shape shapeOf(Class<?> type) {
        Shape shape = shapes.get(type);
        return shape != null ? shape : findShape(type);
    }

    private Shape findShape(Class<?> type) {
        // A JDK class or a lambda has a better refusal than being outside the table.
        if (!Reflection.isJdk(type) && !type.isHidden()) nameOf(Shapes.canonical(type));
        Shape shape = Shapes.of(type);
        nameOf(shape);
        shapes.put(type, shape);
        return shape;
    }

    TypeName nameOf(Shape shape) {
        if (shape != lastNamed) {
            lastName = nameOf(shape.type);
            lastNamed = shape;
        }
        return lastName;
    }

    TypeName nameOf(Class<?> type) {
        TypeName name = names.get(type);
        return name != null ? name : findName(type);
    }

    private TypeName findName(Class<?> type) {
        TypeName name;
        if (type.isArray()) {
            TypeName element = nameOf(type.getComponentType());
            name = new TypeName(element.text() + "[]", Hashing.mix(element.hash(), '['));
        } else {
            name = catalogue.nameOf(type);
        }
        names.put(type, name);
        return name;
    }

    /** Logs a warning the first time, as a replay loads the same classes at every seek. */
    void warnOnce(String message) {
        // The logger is fetched only now, so that a program with no SLF4J provider is not told so for nothing.
        if (warned.size() < MAX_WARNINGS && warned.add(message))
            LoggerFactory.getLogger(States.class).warn(message);
    }

    long hashOfLeaf(@Nullable Object value) {
        if (value == null) return 0;
        LeafShape shape = (LeafShape) shapeOf(value.getClass());
        return Hashing.mix(nameOf(shape).hash(), shape.hash(value, this));
    }

    /** Returns the class that bytes mean by a name, not initialised. */
    Class<?> find(String name) {
        Class<?> type = classes.get(name);
        if (type == null) {
            int end = name.length();
            while (name.startsWith("[]", end - 2) && name.length() - end < 2 * MAX_DIMENSIONS) end -= 2;
            type = catalogue.find(name.substring(0, end));
            for (; end < name.length(); end += 2) type = type.arrayType();
            classes.put(name, type);
        }
        return type;
    }

    @Nullable
    Class<?> withBinaryName(String name) {
        return catalogue.withBinaryName(name);
    }
}
