package dev.tickwork.core;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Objects;

/** One tick's cues, in reused objects. Read-only as a list. */
final class Cues extends AbstractList<Cue> {
    private static final int RESERVED = 64;

    private final ArrayList<Cue> made = new ArrayList<>();
    private int size;

    Cues() {
        while (made.size() < RESERVED) {
            made.add(new Cue(BuiltInEffect.SHAKE));
        }
    }

    Cue add(Effect effect) {
        if (size == made.size()) {
            made.add(new Cue(effect));
        }
        return made.get(size++).reset(effect);
    }

    void reset() {
        size = 0;
    }

    @Override
    public Cue get(int index) {
        return made.get(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
