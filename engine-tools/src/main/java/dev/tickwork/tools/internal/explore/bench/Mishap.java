package dev.tickwork.tools.internal.explore.bench;

/** A symptom, and the input from the start of the game that led to it. */
public final class Mishap extends Exception {
    private static final long serialVersionUID = 1;

    public final transient Symptom symptom;
    public final transient Trail trail;

    Mishap(Symptom symptom, Trail trail) {
        super(symptom.toString(), null, false, false);
        this.symptom = symptom;
        this.trail = trail;
    }

    public Mishap reachedBy(Trail another) {
        return new Mishap(symptom, another);
    }
}
