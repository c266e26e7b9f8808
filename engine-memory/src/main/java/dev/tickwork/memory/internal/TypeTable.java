package dev.tickwork.memory.internal;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One simulation's view of a {@link Catalogue}, which answers without locks or garbage once it has seen a class. */
public final class TypeTable {
    private static final int MAX_DIMENSIONS = 32;

    private final Catalogue catalogue;
    private final IdentityHashMap<Class<?>, Shape> shapes = new IdentityHashMap<>();
    private final IdentityHashMap<Class<?>, TypeName> names = new IdentityHashMap<>();
    private final Map<String, Class<?>> classes = new HashMap<>();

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
        if (shape == null) {
            // A JDK class or a lambda has a better refusal than being outside the table.
            if (!Reflection.isJdk(type) && !type.isHidden()) nameOf(Shapes.canonical(type));
            shape = Shapes.of(type);
            nameOf(shape);
            shapes.put(type, shape);
        }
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
        if (name == null) {
            if (type.isArray()) {
                TypeName element = nameOf(type.getComponentType());
                name = new TypeName(element.text() + "[]", Hashing.mix(element.hash(), '['));
            } else {
                name = catalogue.nameOf(type);
            }
            names.put(type, name);
        }
        return name;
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
