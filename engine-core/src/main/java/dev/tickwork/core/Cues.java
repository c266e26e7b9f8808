package dev.tickwork.core;

import dev.tickwork.core.internal.BuiltInEffects;
import dev.tickwork.core.spi.PlayedEffect;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Objects;

/** One tick's cues, in reused objects. Read-only as a list. */
final class Cues extends AbstractList<PlayedEffect> {
    private static final int RESERVED = 256;

    private final ArrayList<PlayedEffect> made = new ArrayList<>();
    private int size;

    Cues() {
        while (made.size() < RESERVED) {
            made.add(new PlayedEffect(BuiltInEffects.SHAKE));
        }
    }

    PlayedEffect add(Effect effect) {
        if (size == made.size()) {
            made.add(new PlayedEffect(effect));
        }
        return made.get(size++).reset(effect);
    }

    void reset() {
        size = 0;
    }

    @Override
    public PlayedEffect get(int index) {
        return made.get(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
