package dev.tickwork.physics.internal.bodies;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.internal.broadphase.BoxIndex;
import dev.tickwork.physics.internal.geometry.TileCells;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A world's bodies in the order they were added, and the indexes that find them. */
public final class Space {
    // The indexes hold floats, which are up to 1/4 px off at the edge of the range.
    private static final double MARGIN = 0.5;

    /** Stands in wherever a removed body would otherwise be held on to. */
    public final Body nobody = Body.fixed(0, 0, 1, 1).setLayer(0);

    /** Removed proxies stay here, not live, until {@link #tidy}. */
    public final ProxyList all = new ProxyList();

    // Parts of all, each in order, and up to date after tidy().
    public final ProxyList statics = new ProxyList();
    public final ProxyList movers = new ProxyList();
    public final ProxyList kinematics = new ProxyList();
    public final ProxyList sensors = new ProxyList();

    /** The bodies of all and of movers, for loops that would otherwise fetch each proxy only to find its body. */
    public Body[] allBodies = {};

    public Body[] moverBodies = {};

    /** Whether some dynamic bodies have moved without their proxies: see {@code FreeFlight}. */
    public boolean lagging;

    public final BoxIndex solidIndex = new BoxIndex();
    public final BoxIndex dynamicIndex = new BoxIndex();
    // At least the layers in each index, so that a search can often skip one.
    public int solidLayers;
    public int dynamicLayers;

    private final Function<Body, Proxy> proxyOf;
    private final ProxyList free = new ProxyList();
    private Proxy[] byId = {};
    private int liveCount;
    private long nextOrder;
    private boolean untidy;

    public Space(Function<Body, Proxy> proxyOf) {
        this.proxyOf = proxyOf;
    }

    /** Returns the proxy of a body that is in this space. */
    public Proxy proxyOf(Body body) {
        return proxyOf.apply(body);
    }

    public int size() {
        return liveCount;
    }

    public Proxy get(int id) {
        return byId[id];
    }

    public void reserve(int capacity) {
        int old = byId.length;
        if (capacity <= old) return;
        byId = Arrays.copyOf(byId, capacity);
        free.reserve(capacity);
        all.reserve(capacity);
        statics.reserve(capacity);
        movers.reserve(capacity);
        allBodies = Arrays.copyOf(allBodies, capacity);
        moverBodies = Arrays.copyOf(moverBodies, capacity);
        kinematics.reserve(capacity);
        sensors.reserve(capacity);
        solidIndex.reserve(capacity);
        dynamicIndex.reserve(capacity);
        for (int id = old; id < capacity; id++) byId[id] = new Proxy(id, nobody);
        for (int id = capacity - 1; id >= old; id--) free.add(byId[id]);
    }

    /** Gives the body the last place in the order, without looking inside it. {@link #refresh} must follow. */
    public Proxy append(Body body) {
        if (free.size == 0) {
            tidy();
            // Growing while a few are still free keeps a nearly full world from tidying on every add.
            if (free.size <= byId.length / 8) reserve(Math.max(128, byId.length * 2));
        }
        Proxy proxy = free.items[--free.size];
        proxy.body = body;
        proxy.live = true;
        proxy.order = nextOrder++;
        proxy.linkStamp = 0;
        proxy.found = null;
        all.add(proxy);
        liveCount++;
        untidy = true;
        return proxy;
    }

    /** Copies a body into its proxy, given what its public methods do not tell: its exact place and its cells. */
    public void refresh(Proxy proxy, double x, double y, @Nullable TileCells tiles) {
        if (proxy.passThrough != proxy.body.passThrough()) untidy = true;
        proxy.copyBody(x, y, tiles);
        if (proxy.isDynamic) dynamicLayers |= proxy.layer;
        else solidLayers |= proxy.layer;
        if (!indexOf(proxy).contains(proxy.id)) indexOf(proxy).put(proxy.id, 0, 0, 0, 0);
        moved(proxy);
    }

    public void moved(Proxy proxy) {
        float maxX = (float) (proxy.x + proxy.width);
        float maxY = (float) (proxy.y + proxy.height);
        indexOf(proxy).move(proxy.id, (float) proxy.x, (float) proxy.y, maxX, maxY);
    }

    public void remove(Proxy proxy) {
        indexOf(proxy).remove(proxy.id);
        proxy.live = false;
        proxy.body = nobody;
        liveCount--;
        untidy = true;
    }

    /** Forgets every body without touching it, and makes room for {@code count} to come. */
    public void reset(int count) {
        if (count > byId.length) reserve(count + count / 4);
        free.size = 0;
        for (int id = byId.length - 1; id >= 0; id--) {
            byId[id].live = false;
            free.add(byId[id]);
        }
        all.size = 0;
        liveCount = 0;
        solidLayers = 0;
        dynamicLayers = 0;
        lagging = false;
        solidIndex.clear();
        dynamicIndex.clear();
        untidy = true;
    }

    public void tidy() {
        if (!untidy) return;
        untidy = false;
        statics.size = 0;
        movers.size = 0;
        kinematics.size = 0;
        sensors.size = 0;
        int count = all.size;
        all.size = 0;
        for (int i = 0; i < count; i++) {
            Proxy proxy = all.items[i];
            if (!proxy.live) {
                free.add(proxy);
                continue;
            }
            if (allBodies[all.size] != proxy.body) allBodies[all.size] = proxy.body;
            all.add(proxy);
            proxy.turn = movers.size;
            if (!proxy.isStatic && moverBodies[movers.size] != proxy.body) moverBodies[movers.size] = proxy.body;
            (proxy.isStatic ? statics : movers).add(proxy);
            if (!proxy.isStatic && !proxy.isDynamic) kinematics.add(proxy);
            if (proxy.passThrough != 0) sensors.add(proxy);
        }
        Arrays.fill(allBodies, all.size, count, nobody);
        Arrays.fill(moverBodies, movers.size, count, nobody);
    }

    /** Searches an index for everything that might touch a box on its way, and returns how many were found. */
    public static int search(BoxIndex index, double x, double y, double width, double height, double dx, double dy) {
        return index.search(
                (float) (x + backward(dx) - MARGIN),
                (float) (y + backward(dy) - MARGIN),
                (float) (x + width + forward(dx) + MARGIN),
                (float) (y + height + forward(dy) + MARGIN));
    }

    /** Returns true only if no other dynamic body is near this one's way. */
    public boolean isAlone(Proxy proxy, double dx, double dy) {
        return dynamicIndex.isAlone(
                proxy.id,
                (float) (proxy.x + backward(dx) - MARGIN),
                (float) (proxy.y + backward(dy) - MARGIN),
                (float) (proxy.x + proxy.width + forward(dx) + MARGIN),
                (float) (proxy.y + proxy.height + forward(dy) + MARGIN));
    }

    /** Returns a move if it is positive, or else 0. A branch on its direction would be guessed wrong half the time. */
    public static double forward(double move) {
        return (move + Math.abs(move)) * 0.5;
    }

    /** Returns a move if it is negative, or else 0. */
    public static double backward(double move) {
        return (move - Math.abs(move)) * 0.5;
    }

    private BoxIndex indexOf(Proxy proxy) {
        return proxy.isDynamic ? dynamicIndex : solidIndex;
    }
}
