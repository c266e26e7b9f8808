package dev.tickwork.rigid;

/** A run whose hash must be the same on every machine. It needs no test library, so any JVM can start it. */
final class PinnedRun {
    static final long HASH = 0xa35bd4b67c7a9ae5L;

    private PinnedRun() {}

    /** Plays random games, which use every feature, and a drum whose batches are long enough for vector code. */
    static long hash() {
        Object[] state = {new Playground(1), new Playground(2), new Playground(3), Scenes.tumbler(300)};
        for (int tick = 0; tick < 400; tick++) {
            for (int i = 0; i < 3; i++) ((Playground) state[i]).step(tick);
            ((RigidWorld) state[3]).step(Scenes.STEP);
        }
        return Scenes.states().hash(state);
    }

    public static void main(String[] arguments) {
        long hash = hash();
        System.out.println("hash=" + Long.toHexString(hash));
        if (hash != HASH) System.exit(1);
    }
}
