package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import dev.tickwork.memory.spi.FieldAccess;
import dev.tickwork.memory.spi.Introspector;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers with method handles, generated classes and the class path. */
final class JvmIntrospector implements Introspector {
    @Override
    public FieldAccess access(Class<?> type, List<Field> fields) {
        return FieldAccessCompiler.compile(fields, !type.isRecord());
    }

    @Override
    public FieldAccess resetAccess(Class<?> type, List<Field> fields, int[] cells) {
        return FieldAccessCompiler.compileReset(fields, cells);
    }

    @Override
    public Supplier<Object> allocator(Class<?> type) {
        try {
            return Reflection.running(forSerialization(type, Object.class.getConstructor()));
        } catch (ReflectiveOperationException e) {
            throw new StateException(
                    "", "this JVM cannot create a " + type.getName(), "give it a no-argument constructor", e);
        }
    }

    /** Returns a constructor that makes an object of the class by running another, whatever its access. */
    static Constructor<?> forSerialization(Class<?> type, Constructor<?> toRun) throws ReflectiveOperationException {
        // Named by a string because javac has a warning for this class that cannot be turned off.
        Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
        return (Constructor<?>) factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, toRun);
    }

    @Override
    public void setComponent(Object record, Field component, @Nullable Object value) {
        RecordFields.set(record, component, value);
    }

    @Override
    public Set<String> classNamesBeside(Class<?> anchor) {
        return PackageListing.classNames(anchor);
    }

    @Override
    public boolean isBeside(Class<?> anchor, Class<?> type) {
        return PackageListing.covers(anchor, type);
    }

    @Override
    public Map<String, String> resources(ClassLoader loader, String name) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        for (URL resource : Collections.list(loader.getResources(name))) {
            try (InputStream in = resource.openStream()) {
                texts.put(resource.toString(), new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return texts;
    }
}
