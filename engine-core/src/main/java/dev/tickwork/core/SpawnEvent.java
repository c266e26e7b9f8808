package dev.tickwork.core;

/** Something is to appear at a place in the world. Raised by {@link Events#spawn}. */
public final class SpawnEvent {
    private Object subject = "";
    private float x;
    private float y;

    SpawnEvent() {}

    SpawnEvent set(Object subject, float x, float y) {
        this.subject = subject;
        this.x = x;
        this.y = y;
        return this;
    }

    /** Returns the thing itself or its kind, as the game chose. */
    public Object subject() {
        return subject;
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    @Override
    public String toString() {
        String name = subject instanceof Enum<?> kind
                ? kind.name()
                : subject.getClass().getSimpleName();
        return "Spawn(" + name + " at " + x + ", " + y + ")";
    }
}
