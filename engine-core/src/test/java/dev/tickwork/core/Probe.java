package dev.tickwork.core;

import dev.tickwork.core.internal.Display;
import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Option;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.core.internal.Plugin;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A module for core's tests: it notes what it is told, and stands in for the window, which is a floor above. */
public final class Probe implements Extension, Plugin, Display {
    final List<String> heard = new ArrayList<>();
    private final Option<Boolean> noWindow = Option.flag("--no-window", "Supply no display.");
    private Host host;

    @Override
    public int order() {
        return 0;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(noWindow, Option.path("--out", "F", "Name a file."));
    }

    @Override
    public Plugin open(Host host) {
        this.host = host;
        if (!noWindow.isSet()) {
            host.setDisplay(this);
        }
        return this;
    }

    @Override
    public void cue(Playing cue) {
        heard.add("cue " + ((Sound) cue.effect()).name());
    }

    @Override
    public void keepOnly(Set<Asset> needed) {
        heard.add("keep " + needed.stream().map(Asset::name).toList());
    }

    @Override
    public void crashed(Simulation simulation, long tick, Throwable cause) {
        heard.add("crashed " + tick);
    }

    @Override
    public void finish(Map<String, String> report) {
        heard.add("finish");
    }

    @Override
    public boolean poll() {
        return true;
    }

    @Override
    public Canvas begin() {
        Class<?>[] types = {Canvas.class};
        return (Canvas) Proxy.newProxyInstance(getClass().getClassLoader(), types, (proxy, method, args) -> {
            if (method.isDefault()) {
                return java.lang.reflect.InvocationHandler.invokeDefault(proxy, method, args);
            }
            return method.getName().equals("view") ? host.view() : ignoring(method.getReturnType(), proxy);
        });
    }

    private static Object ignoring(Class<?> type, Object self) {
        if (type == float.class) {
            return 0f;
        }
        if (type.isInstance(self)) {
            return self;
        }
        return type == void.class
                ? null
                : Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> proxy);
    }

    @Override
    public int end() {
        return 0;
    }

    @Override
    public void present() {}

    @Override
    public int refreshRate() {
        return 60;
    }
}
