package dev.tickwork.web.internal.state;

/**
 * What the site builder adds to each class that may be state. Both methods go through the class's own instance fields in
 * the order of their names, and then through its superclass's. The names cannot clash with a game's own.
 */
public interface StateFields {
    void tickwork$save(FieldCursor out);

    void tickwork$load(FieldCursor in);

    /** The parameter of the constructor that the site builder adds, which leaves every field zero. */
    final class Blank {
        private Blank() {}
    }
}
