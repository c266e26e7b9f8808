package dev.tickwork.web.build.internal.compile;

import dev.tickwork.web.build.internal.ClassPath;
import dev.tickwork.web.build.internal.bits.Refusals;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.model.ValueType;

/** Tells tests which methods a web build accepts. */
public final class WebLibrary {
    private final ClassReaderSource classes;

    public WebLibrary(ClassPath classPath) {
        classes = new WebClasses(new WebResources(classPath), new ReferenceCache())::get;
    }

    public boolean accepts(Class<?> type, Method method) {
        ValueType[] signature = Stream.concat(Stream.of(method.getParameterTypes()), Stream.of(method.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        MethodReference reference = new MethodReference(type.getName(), method.getName(), signature);
        return classes.resolve(reference) != null
                && Refusals.adviceAbout(reference).isEmpty();
    }
}
