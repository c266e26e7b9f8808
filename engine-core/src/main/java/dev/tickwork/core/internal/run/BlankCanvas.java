package dev.tickwork.core.internal.run;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.View;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A canvas that shows nothing, so that the sync test can run {@code draw} with no renderer. */
final class BlankCanvas implements InvocationHandler {
    private static final float NOMINAL_TEXT_SIZE = 8;
    private static final float LETTER_WIDTH = 0.6f; // As a share of the text's size.

    private final View view;
    private final Map<Class<?>, Object> blanks = new HashMap<>();

    private BlankCanvas(View view) {
        this.view = view;
    }

    static Canvas of(View view) {
        return (Canvas) new BlankCanvas(view).blank(Canvas.class);
    }

    private Object blank(Class<?> type) {
        return blanks.computeIfAbsent(
                type, unused -> Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        if (method.isDefault()) return InvocationHandler.invokeDefault(proxy, method, arguments);
        Class<?> result = method.getReturnType();
        if (result == void.class) return null;
        if (method.getName().equals("textWidth")) {
            return (float) arguments[1] * LETTER_WIDTH * ((int) arguments[4] - (int) arguments[3]);
        }
        if (method.getName().equals("lineHeight")) return arguments[1];
        if (result == float.class) return NOMINAL_TEXT_SIZE;
        if (result == View.class) return view;
        return result.isInstance(proxy) ? proxy : blank(result);
    }
}
