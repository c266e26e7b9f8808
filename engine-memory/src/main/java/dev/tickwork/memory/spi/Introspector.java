package dev.tickwork.memory.spi;

import java.io.IOException;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the engine needs to know about classes beyond plain reflection. A JVM finds it out as the game runs, and a web
 * build works it out beforehand. Each method throws a {@link dev.tickwork.memory.StateException} if it cannot answer.
 */
public interface Introspector {
    /** Returns access to some of a class's instance fields, which may be inherited. */
    FieldAccess access(Class<?> type, List<Field> fields);

    /** Returns access that always loads these cells, whichever it is given. */
    FieldAccess resetAccess(Class<?> type, List<Field> fields, int[] cells);

    /** Returns what makes objects with every field zero, running none of the class's code. */
    Supplier<Object> allocator(Class<?> type);

    /** Sets a component of a record that nothing has seen yet. */
    void setComponent(Object record, Field component, @Nullable Object value);

    /** Returns the binary names of the classes in an anchor's package and its subpackages, loading none. */
    Set<String> classNamesBeside(Class<?> anchor);

    /** Returns whether {@link #classNamesBeside} would list a class. */
    boolean isBeside(Class<?> anchor, Class<?> type);

    /** Returns the text of every resource of this name, by where it lies, in the class path's order. */
    Map<String, String> resources(ClassLoader loader, String name) throws IOException;
}
