package dev.tickwork.physics;

import dev.tickwork.physics.internal.bodies.Proxy;
import dev.tickwork.physics.internal.contacts.Manifold;
import dev.tickwork.physics.internal.contacts.ManifoldList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The contacts of one step with the chains of {@link Contact}s over them, which are made only when asked for. */
final class ContactChains extends ManifoldList {
    private Contact[] views = {};
    private int viewsUsed;
    private boolean chained;
    private @Nullable Contact first;

    ContactChains(Body nobody) {
        super(nobody);
    }

    @Override
    public void clear() {
        super.clear();
        viewsUsed = 0;
        chained = false;
    }

    @Override
    public void reserve(int capacity) {
        super.reserve(capacity);
        // One view for the world's chain and one for each body's.
        int old = views.length;
        if (capacity * 3 <= old) return;
        views = Arrays.copyOf(views, capacity * 3);
        Manifold blank = new Manifold(this, nobody);
        for (int i = old; i < views.length; i++) views[i] = new Contact(blank);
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

    private void chainBothSides(Manifold manifold, long stamp) {
        if (!manifold.removedA) chain(manifold, manifold.a, false, stamp);
        if (!manifold.removedB && manifold.b != nobody) chain(manifold, manifold.b, true, stamp);
    }

    private void chain(Manifold manifold, Body body, boolean flipped, long stamp) {
        Proxy proxy = body.proxy;
        if (proxy == null) return;
        if (proxy.linkStamp != stamp) {
            proxy.linkStamp = stamp;
            proxy.firstContact = null;
            proxy.firstEnded = null;
        }
        if (manifold.phase == Contact.Phase.END) proxy.firstEnded = view(manifold, flipped, proxy.firstEnded);
        else proxy.firstContact = view(manifold, flipped, proxy.firstContact);
    }

    private Contact view(Manifold manifold, boolean flipped, @Nullable Contact next) {
        Contact contact = views[viewsUsed++];
        contact.manifold = manifold;
        contact.flipped = flipped;
        contact.following = next;
        return contact;
    }
}
