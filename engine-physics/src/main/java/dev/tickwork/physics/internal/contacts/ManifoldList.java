package dev.tickwork.physics.internal.contacts;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;
import java.util.Arrays;

/** The contacts of one step. */
public class ManifoldList {
    /** Those that begin or stay, sorted by the order of a, the order of b and the side. */
    public Manifold[] current = {};

    public int currentCount;
    public Manifold[] ended = {};
    public int endedCount;
    /** Whether this is a detected step that awaits resolution. */
    public boolean pending;

    /** Stands in for a removed body. */
    protected final Body nobody;

    private Manifold[] pool = {};
    private int used;

    public ManifoldList(Body nobody) {
        this.nobody = nobody;
    }

    public void clear() {
        used = 0;
        currentCount = 0;
        endedCount = 0;
        pending = false;
    }

    public void markAllRemoved() {
        for (int i = 0; i < used; i++) pool[i].removedA = true;
    }

    public void reserve(int capacity) {
        int old = pool.length;
        if (capacity <= old) return;
        pool = Arrays.copyOf(pool, capacity);
        current = Arrays.copyOf(current, capacity);
        ended = Arrays.copyOf(ended, capacity);
        for (int i = old; i < capacity; i++) pool[i] = new Manifold(this, nobody);
    }

    /** Returns a blank manifold, which is in neither list yet. */
    public Manifold take() {
        if (used == pool.length) reserve(Math.max(64, used * 2));
        Manifold manifold = pool[used++];
        manifold.removedA = false;
        manifold.removedB = false;
        manifold.ignored = false;
        return manifold;
    }

    public void list(Manifold manifold, Contact.Phase phase) {
        if (manifold.phase != phase) manifold.phase = phase;
        Manifold[] list = phase == Contact.Phase.END ? ended : current;
        int at = phase == Contact.Phase.END ? endedCount++ : currentCount++;
        if (list[at] != manifold) list[at] = manifold;
    }
}
