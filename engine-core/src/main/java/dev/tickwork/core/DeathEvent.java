package dev.tickwork.core;

/** Something died or was destroyed. Raised by {@link Events#death}. */
public final class DeathEvent {
    private Object subject = "";

    DeathEvent() {}

    DeathEvent set(Object subject) {
        this.subject = subject;
        return this;
    }

    public Object subject() {
        return subject;
    }

    @Override
    public String toString() {
        return "Death(" + subject.getClass().getSimpleName() + ")";
    }
}
