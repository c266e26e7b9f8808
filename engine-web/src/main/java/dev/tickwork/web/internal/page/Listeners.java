package dev.tickwork.web.internal.page;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;

/** Listens to the page's events until it is closed, so that a game which has ended leaves the page's keys alone. */
public final class Listeners implements AutoCloseable {
    private final JSObject controller = newController();

    /** Adds a listener that may prevent an event's default action. */
    public <E extends Event> void add(JSObject target, String type, EventListener<E> listener) {
        listen(target, type, listener, controller);
    }

    @Override
    public void close() {
        abort(controller);
    }

    @JSBody(script = "return new AbortController();")
    private static native JSObject newController();

    @JSBody(
            params = {"target", "type", "listener", "controller"},
            script = "target.addEventListener(type, listener, {passive: false, signal: controller.signal});")
    private static native void listen(JSObject target, String type, EventListener<?> listener, JSObject controller);

    @JSBody(params = "controller", script = "controller.abort();")
    private static native void abort(JSObject controller);
}
