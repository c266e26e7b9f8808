package dev.tickwork.memory.internal;

import dev.tickwork.memory.Container;
import dev.tickwork.memory.Handle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;

/** Picks each class's {@link Shape}, or refuses the class. Shapes are kept on their classes, so those can unload. */
final class Shapes {
    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return create(type);
        }
    };

    private Shapes() {}

    /** Returns the shape, or throws a {@link StateException} with no path. */
    static Shape of(Class<?> type) {
        return SHAPES.get(canonical(type));
    }

    /** Returns the class that stands for this one: the enum of a constant with a body, say. */
    static Class<?> canonical(Class<?> type) {
        Class<?> parent = type.getSuperclass();
        if (parent != null && (parent.isEnum() || parent == EnumSet.class)) return parent;
        return List.class.isAssignableFrom(type) && ImmutableListShape.covers(type) ? ImmutableListShape.TYPE : type;
    }

    /** Whether objects of the class are nothing but their fields. */
    static boolean isPlain(Class<?> type) {
        return !type.isArray()
                && !Enum.class.isAssignableFrom(type)
                && !Handle.class.isAssignableFrom(type)
                && !Container.class.isAssignableFrom(type)
                && !Reflection.isJdk(type);
    }

    private static Shape create(Class<?> type) {
        if (type.isArray()) return new ArrayShape(type);
        if (Reflection.isJdk(type)) return jdkShape(type);
        if (type.isEnum()) return new LeafShape.Constant(type);
        Refusals.check(type);
        if (Handle.class.isAssignableFrom(type)) return new LeafShape.Asset(type);
        if (Container.class.isAssignableFrom(type)) return new ContainerShape(type);
        return new FieldShape(type, false);
    }

    private static Shape jdkShape(Class<?> type) {
        if (type == String.class) return new LeafShape.Text();
        if (type == Class.class) return new LeafShape.ClassLiteral();
        if (type == Object.class) return new FieldShape(type, false);
        if (type == StringBuilder.class) return new StringBuilderShape();
        if (type == BitSet.class) return new BitSetShape();
        if (type == ImmutableListShape.TYPE) return new ImmutableListShape();
        if (type == ArrayList.class
                || type == ArrayDeque.class
                || type == LinkedList.class
                || type == LinkedHashSet.class
                || type == TreeSet.class
                || type == EnumSet.class) {
            return new CollectionShape(type);
        }
        if (type == LinkedHashMap.class || type == TreeMap.class || type == EnumMap.class) return new MapShape(type);
        if (type == Comparator.naturalOrder().getClass()) return new LeafShape.Singleton(Comparator.naturalOrder());
        if (type == Comparator.reverseOrder().getClass()) return new LeafShape.Singleton(Comparator.reverseOrder());
        Primitive boxed = Primitive.of(type);
        if (boxed != null && boxed.box == type) return new LeafShape.Box(boxed);
        throw Refusals.of(type);
    }
}
