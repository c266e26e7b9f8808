package dev.tickwork.audio.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.View;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/** A canvas that has a real view and draws nothing. It makes garbage, so it is not for play in a window. */
final class BlindCanvas implements InvocationHandler {
    /** Stands for every measure of text. It is not 0, which a layout might divide by. */
    private static final float ANY_LENGTH = 8;

    private final View view;

    private BlindCanvas(View view) {
        this.view = view;
    }

    static Canvas of(View view) {
        return (Canvas) new BlindCanvas(view).proxy(Canvas.class);
    }

    private Object proxy(Class<?> type) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, this);
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
        Class<?> result = method.getReturnType();
        if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        } else if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        } else if (result == View.class) {
            return view;
        } else if (result == float.class) {
            return ANY_LENGTH;
        } else if (result == void.class) {
            return null;
        }
        return result.isInstance(proxy) ? proxy : proxy(result);
    }
}
