package dev.tickwork.core;

/** Two things touched. Raised by {@link Events#collision}. */
public final class CollisionEvent {
    private Object subject = "";
    private Object other = "";
    private float normalX;
    private float normalY;

    CollisionEvent() {}

    CollisionEvent set(Object subject, Object other, float normalX, float normalY) {
        this.subject = subject;
        this.other = other;
        this.normalX = normalX;
        this.normalY = normalY;
        return this;
    }

    public Object subject() {
        return subject;
    }

    public Object other() {
        return other;
    }

    /** Returns the x of the unit normal, which points from {@link #other} towards {@link #subject}. */
    public float normalX() {
        return normalX;
    }

    public float normalY() {
        return normalY;
    }

    @Override
    public String toString() {
        return "Collision(" + subject.getClass().getSimpleName() + ", "
                + other.getClass().getSimpleName() + ")";
    }
}
