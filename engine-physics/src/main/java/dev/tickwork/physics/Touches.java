package dev.tickwork.physics;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The contacts of one step, and the chains of {@link Contact}s over them, which are made only when asked for. */
final class Touches {
    /** Those that begin or stay, sorted by the order of a, the order of b and the side. */
    Touch[] current = {};

    int currentCount;
    Touch[] ended = {};
    int endedCount;
    /** Whether this is a detected step that awaits resolution. */
    boolean pending;

    private final Body nobody;
    private Touch[] pool = {};
    private int used;
    private Contact[] views = {};
    private int viewsUsed;
    private boolean chained;
    private @Nullable Contact first;

    Touches(Body nobody) {
        this.nobody = nobody;
    }

    void clear() {
        used = 0;
        currentCount = 0;
        endedCount = 0;
        viewsUsed = 0;
        chained = false;
        pending = false;
    }

    void markAllRemoved() {
        for (int i = 0; i < used; i++) pool[i].removedA = true;
    }

    void reserve(int capacity) {
        int old = pool.length;
        if (capacity <= old) return;
        pool = Arrays.copyOf(pool, capacity);
        current = Arrays.copyOf(current, capacity);
        ended = Arrays.copyOf(ended, capacity);
        for (int i = old; i < capacity; i++) pool[i] = new Touch(this, nobody);
        // One view for the world's chain and one for each body's.
        views = Arrays.copyOf(views, capacity * 3);
        for (int i = old * 3; i < views.length; i++) views[i] = new Contact(pool[0]);
    }

    /** Returns a blank touch, which is in neither list yet. */
    Touch take() {
        if (used == pool.length) reserve(Math.max(64, used * 2));
        Touch touch = pool[used++];
        touch.removedA = false;
        touch.removedB = false;
        touch.ignored = false;
        return touch;
    }

    void list(Touch touch, Contact.Phase phase) {
        if (touch.phase != phase) touch.phase = phase;
        Touch[] list = phase == Contact.Phase.END ? ended : current;
        int at = phase == Contact.Phase.END ? endedCount++ : currentCount++;
        if (list[at] != touch) list[at] = touch;
    }

    /** Returns the start of the chain of all: those that end, then the rest. */
    @Nullable
    Contact first() {
        if (!chained) {
            chained = true;
            first = null;
            for (int i = currentCount - 1; i >= 0; i--) first = view(current[i], false, first);
            for (int i = endedCount - 1; i >= 0; i--) first = view(ended[i], false, first);
        }
        return Contact.skipStale(first);
    }

    /** Gives each body its own two chains, and marks its proxy with {@code stamp}. */
    void chainByBody(long stamp) {
        for (int i = currentCount - 1; i >= 0; i--) chainBothSides(current[i], stamp);
        for (int i = endedCount - 1; i >= 0; i--) chainBothSides(ended[i], stamp);
    }

    private void chainBothSides(Touch touch, long stamp) {
        if (!touch.removedA) chain(touch, touch.a, false, stamp);
        if (!touch.removedB && touch.b != nobody) chain(touch, touch.b, true, stamp);
    }

    private void chain(Touch touch, Body body, boolean flipped, long stamp) {
        Proxy proxy = body.proxy;
        if (proxy == null) return;
        if (proxy.linkStamp != stamp) {
            proxy.linkStamp = stamp;
            proxy.firstContact = null;
            proxy.firstEnded = null;
        }
        if (touch.phase == Contact.Phase.END) proxy.firstEnded = view(touch, flipped, proxy.firstEnded);
        else proxy.firstContact = view(touch, flipped, proxy.firstContact);
    }

    private Contact view(Touch touch, boolean flipped, @Nullable Contact next) {
        Contact contact = views[viewsUsed++];
        contact.touch = touch;
        contact.flipped = flipped;
        contact.following = next;
        return contact;
    }
}
