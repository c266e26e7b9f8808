package dev.tickwork.assets;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.View;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notes what is drawn. The pixels are checked against Tiled's own pictures in the samples' tests. */
final class MapCanvas {
    /** A sprite or a text, and the first argument of each call that adjusted it. */
    record Drawn(Object what, float x, float y, int layer, Map<String, Object> adjusted) {
        Sprite sprite() {
            return (Sprite) what;
        }
    }

    final View view;
    long tick;
    final List<Drawn> drawn = new ArrayList<>();
    final Canvas canvas = (Canvas) proxy(Canvas.class, this::call);
    private int layer;

    static final class Empty implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    MapCanvas(int width, int height) {
        Tickwork game = Tickwork.game("Map", Empty::new).size(width, height);
        try (Engine engine = game.start("--headless")) {
            view = engine.view();
        }
    }

    private Object call(Object self, Method method, Object[] args) throws Throwable {
        if (method.getName().equals("tick")) return tick;
        if (method.isDefault()) return InvocationHandler.invokeDefault(self, method, args);
        return switch (method.getName()) {
            case "view" -> view;
            case "lineHeight" -> args[1];
            case "textWidth" -> (float) args[1] * ((int) args[4] - (int) args[3]);
            case "layer" -> {
                layer = (int) args[0];
                yield self;
            }
            case "sprite", "text" -> {
                Map<String, Object> adjusted = new HashMap<>();
                drawn.add(new Drawn(args[0], (float) args[1], (float) args[2], layer, adjusted));
                yield proxy(method.getReturnType(), (drawing, adjust, values) -> {
                    boolean appends = adjust.getName().equals("append");
                    adjusted.put(
                            adjust.getName(),
                            appends ? ((String) values[0]).substring((int) values[1], (int) values[2]) : values[0]);
                    return drawing;
                });
            }
            default -> null;
        };
    }

    private static Object proxy(Class<?> type, InvocationHandler handler) {
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
    }
}
