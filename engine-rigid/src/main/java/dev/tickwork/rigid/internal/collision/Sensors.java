package dev.tickwork.rigid.internal.collision;

import dev.tickwork.rigid.internal.model.Bag;
import dev.tickwork.rigid.internal.model.Body;
import dev.tickwork.rigid.internal.model.Endings;
import dev.tickwork.rigid.internal.model.Pair;
import dev.tickwork.rigid.internal.model.SlotTable;
import java.util.BitSet;

/** Finds what each sensor overlaps once a step has moved everything, and what went right through it on the way. */
public final class Sensors {
    private final SlotTable table;
    private final BroadPhase broadPhase;
    private final Endings endings;
    private final TimeOfImpact impact = new TimeOfImpact();
    private final BitSet ownerSlots = new BitSet();
    private final Bag<Body> owners = new Bag<>();

    public Sensors(SlotTable table, BroadPhase broadPhase, Endings endings) {
        this.table = table;
        this.broadPhase = broadPhase;
        this.endings = endings;
    }

    public void reserve(int bodies) {
        owners.reserve(bodies);
        SlotTable.reserve(ownerSlots, bodies);
    }

    public void update() {
        if (!broadPhase.hasSensorPairs()) return;
        ownerSlots.clear();
        table.listAwake(owners);
        for (int i = 0; i < owners.size(); i++) {
            Body body = owners.get(i);
            for (Pair pair = Pair.first(body); pair != null; pair = pair.next(body)) {
                if (pair.sensor) ownerSlots.set(pair.b.body.slot);
            }
        }
        table.list(ownerSlots, owners);
        for (int i = 0; i < owners.size(); i++) {
            for (Pair pair = owners.get(i).owned; pair != null; pair = pair.nextOwned) {
                if (pair.sensor && (pair.a.body.awake || pair.b.body.awake)) update(pair);
            }
        }
    }

    private void update(Pair pair) {
        if (!pair.a.path().overlaps(pair.b.path()) || !pair.isAllowed() || !meets(pair)) {
            endings.end(pair);
            if (!pair.a.fat.overlaps(pair.b.fat)) broadPhase.remove(pair);
            return;
        }
        if (!pair.touching) table.begin(pair);
        pair.b.body.revision++;
        pair.touching = true;
        pair.normalX = impact.distance.normalX;
        pair.normalY = impact.distance.normalY;
        pair.pointX = (float) (impact.first.x + impact.distance.pointX);
        pair.pointY = (float) (impact.first.y + impact.distance.pointY);
        pair.speed = 0;
        pair.impulse = 0;
    }

    private boolean meets(Pair pair) {
        if (impact.gapAt(pair, 1) < 0) return true;
        Body a = pair.a.body;
        Body b = pair.b.body;
        float travel = TimeOfImpact.relativeTravel(a, b);
        if (pair.touching || travel <= Math.min(a.inner, b.inner)) return false;
        // It must go in a little, so that sliding along a sensor's side does not set it off.
        float depth = Math.min(travel, pair.a.piece.inner + pair.b.piece.inner) / 16;
        return impact.reach(pair, -depth, depth / 2) != TimeOfImpact.NEVER;
    }
}
