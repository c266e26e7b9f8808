package dev.tickwork.rigid.internal.model;

/** The contacts that ended in the last step, followed by those that the game has ended since by changing a body. */
public final class Endings {
    /** One ended contact. */
    public static final class Ending {
        public Body a;
        public Body b;
        public int shapeA;
        public int shapeB;
        public boolean sensor;

        Ending(Body a, Body b) {
            this.a = a;
            this.b = b;
        }
    }

    private final Bag<Ending> entries = new Bag<>();
    private final Bag<Ending> spare = new Bag<>();

    /** How many of them the last step reported. */
    public int reported;

    public int size() {
        return entries.size();
    }

    public Ending get(int index) {
        return entries.get(index);
    }

    public void reserve(int count, Body any) {
        entries.reserve(count);
        spare.reserve(count);
        while (entries.size() + spare.size() < count) spare.add(new Ending(any, any));
    }

    /** Ends a pair's contact, if it has one. */
    public void end(Pair pair) {
        if (!pair.touching) return;
        add(pair.a.body, pair.a.piece.shape, pair.b.body, pair.b.piece.shape, pair.sensor);
        pair.b.body.revision++;
        pair.touching = false;
    }

    public void add(Body a, int shapeA, Body b, int shapeB, boolean sensor) {
        Ending ending = spare.size() > 0 ? spare.pop() : new Ending(a, b);
        ending.a = a;
        ending.b = b;
        ending.shapeA = shapeA;
        ending.shapeB = shapeB;
        ending.sensor = sensor;
        entries.add(ending);
    }

    public void dropReported() {
        for (int i = 0; i < reported; i++) spare.add(entries.get(i));
        entries.removeFirst(reported);
        reported = 0;
    }

    public void clear() {
        reported = size();
        dropReported();
    }
}
