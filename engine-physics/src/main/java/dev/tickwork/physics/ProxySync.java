package dev.tickwork.physics;

import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.bodies.ProxyList;
import dev.tickwork.physics.internal.bodies.Space;

/** Ties each body to its proxy, and keeps the proxy's shape and place up to date between steps. */
final class ProxySync {
    private ProxySync() {}

    /** Returns the proxy of a body that is in a world. */
    static Proxy proxyOf(Body body) {
        Proxy proxy = body.proxy;
        if (proxy == null || proxy.body != body) throw new IllegalStateException(body + " is not listed by its world");
        return proxy;
    }

    static void bind(Space space, Proxy proxy) {
        proxy.body.proxy = proxy;
        refresh(space, proxy);
    }

    static void refresh(Space space, Proxy proxy) {
        Body body = proxy.body;
        space.refresh(proxy, body.x, body.y, body.tiles == null ? null : body.tiles.cells);
    }

    /** Brings every proxy to where its body is. A search from outside a step must call this first. */
    static void catchUp(Space space) {
        if (!space.lagging) return;
        space.lagging = false;
        ProxyList movers = space.movers;
        for (int i = 0; i < movers.size; i++) {
            if (movers.items[i].live) catchUp(space, movers.items[i]);
        }
    }

    static void catchUp(Space space, Proxy proxy) {
        Body body = proxy.body;
        boolean behind = proxy.x != body.x || proxy.y != body.y;
        proxy.x = body.x;
        proxy.y = body.y;
        proxy.startX = body.x;
        proxy.startY = body.y;
        if (behind) space.moved(proxy);
    }
}
