package dev.tickwork.rigid;

import dev.tickwork.rigid.internal.Space;
import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Endings;
import dev.tickwork.rigid.internal.model.Pair;
import org.jspecify.annotations.Nullable;

/** Makes the lists of contacts that a game reads. Each is made when first asked for, so a step pays nothing for them. */
final class ContactLists {
    private final Space space;
    private final Bag<RigidContact> pool = new Bag<>();
    private int used;

    /** Changes whenever the lists go out of date. */
    private long edition = 1;

    private long allListedAt;
    private long endedListedAt;
    private @Nullable RigidContact all;
    private @Nullable RigidContact ended;

    // The list being made.
    private @Nullable RigidContact head;
    private @Nullable RigidContact tail;

    ContactLists(Space space) {
        this.space = space;
    }

    void reserve(int count, RigidBody any) {
        while (pool.size() < count) pool.add(new RigidContact(any));
    }

    /** Makes the next request list afresh, while a loop over an older list goes on unharmed. */
    void outdate() {
        edition++;
    }

    /** Takes back every contact that was handed out. */
    void recycle() {
        outdate();
        used = 0;
    }

    @Nullable
    RigidContact all() {
        if (allListedAt == edition) return all;
        Bag<Body> bodies = space.table.bodies;
        for (int i = 0; i < bodies.size(); i++) {
            for (Pair pair = bodies.get(i).owned; pair != null; pair = pair.nextOwned) {
                if (pair.touching) append(pair.b.body).show(pair, false, space.table.step);
            }
        }
        allListedAt = edition;
        all = finish();
        return all;
    }

    @Nullable
    RigidContact ended() {
        if (endedListedAt != edition) ended = listEnded(null);
        endedListedAt = edition;
        return ended;
    }

    @Nullable
    RigidContact of(RigidBody body, boolean wantsEnded) {
        if (body.listedBy != this || body.listedAt != edition) {
            Bag<Pair> pairs = space.pairsOf(body.core);
            for (int i = 0; i < pairs.size(); i++) {
                Pair pair = pairs.get(i);
                if (pair.touching) append(body.core).show(pair, pair.a.body == body.core, space.table.step);
            }
            body.listed = finish();
            body.listedEnded = listEnded(body.core);
            body.listedBy = this;
            body.listedAt = edition;
        }
        return wantsEnded ? body.listedEnded : body.listed;
    }

    private @Nullable RigidContact listEnded(@Nullable Body of) {
        for (int i = 0; i < space.endings.reported; i++) {
            Endings.Ending end = space.endings.get(i);
            if (of == null || end.b == of) append(end.b).show(end.b, end.shapeB, end.a, end.shapeA, end.sensor);
            else if (end.a == of) append(end.a).show(end.a, end.shapeA, end.b, end.shapeB, end.sensor);
        }
        return finish();
    }

    private RigidContact append(Body body) {
        if (used == pool.size()) pool.add(new RigidContact(RigidBody.of(body)));
        RigidContact contact = pool.get(used++);
        if (tail == null) head = contact;
        else tail.next = contact;
        tail = contact;
        return contact;
    }

    private @Nullable RigidContact finish() {
        RigidContact first = head;
        head = null;
        tail = null;
        return first;
    }
}
