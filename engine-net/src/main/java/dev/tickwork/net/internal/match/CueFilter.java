package dev.tickwork.net.internal.match;

import dev.tickwork.core.Effect;
import dev.tickwork.core.internal.Playing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays each cue once, however often its tick is run. A cue that only a correction reveals plays late. */
final class CueFilter {
    private final Consumer<Playing> player;
    private final int tolerance;
    private final List<Played> played = new ArrayList<>();

    /** A cue that the player has had. It is an orphan while no tick of the present timeline accounts for it. */
    private static final class Played {
        final Effect effect;
        final int seat;
        long tick;
        boolean orphan;

        Played(Playing cue, long tick) {
            effect = cue.effect();
            seat = cue.seat();
            this.tick = tick;
        }
    }

    /** A correction that moves a cue by up to {@code tolerance} ticks does not make it a new one. */
    CueFilter(Consumer<Playing> player, int tolerance) {
        this.player = player;
        this.tolerance = tolerance;
    }

    /** Says that {@code tick} and all after it are about to run again. */
    void undoFrom(long tick) {
        for (Played cue : played) {
            cue.orphan |= cue.tick >= tick;
        }
    }

    /** Plays those of a tick's cues that have not been played. */
    void offer(List<Playing> cues, long tick) {
        for (int i = 0; i < cues.size(); i++) {
            Playing cue = cues.get(i);
            if (cue.waitsForConfirmation()) {
                continue;
            }
            Played earlier = nearestOrphan(cue, tick);
            if (earlier == null) {
                played.add(new Played(cue, tick));
                player.accept(cue);
            } else {
                earlier.tick = tick;
                earlier.orphan = false;
            }
        }
    }

    /** Says that no tick up to this one will run again. */
    void forgetThrough(long tick) {
        played.removeIf(cue -> cue.tick + tolerance < tick);
    }

    private @Nullable Played nearestOrphan(Playing cue, long tick) {
        Played nearest = null;
        long gap = tolerance + 1L;
        for (Played other : played) {
            if (other.orphan
                    && Math.abs(other.tick - tick) < gap
                    && other.seat == cue.seat()
                    && other.effect.equals(cue.effect())) {
                nearest = other;
                gap = Math.abs(other.tick - tick);
            }
        }
        return nearest;
    }
}
