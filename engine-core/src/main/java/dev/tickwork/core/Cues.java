package dev.tickwork.core;

import dev.tickwork.core.internal.Playing;
import dev.tickwork.core.internal.run.BuiltInEffects;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Objects;

/** One tick's cues, in reused objects. Read-only as a list. */
final class Cues extends AbstractList<Playing> {
    private static final int RESERVED = 64;

    private final ArrayList<Playing> made = new ArrayList<>();
    private int size;

    Cues() {
        while (made.size() < RESERVED) {
            made.add(new Playing(BuiltInEffects.SHAKE));
        }
    }

    Playing add(Effect effect) {
        if (size == made.size()) {
            made.add(new Playing(effect));
        }
        return made.get(size++).reset(effect);
    }

    void reset() {
        size = 0;
    }

    @Override
    public Playing get(int index) {
        return made.get(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
