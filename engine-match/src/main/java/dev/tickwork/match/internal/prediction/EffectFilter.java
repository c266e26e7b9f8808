package dev.tickwork.match.internal.prediction;

import dev.tickwork.core.Effect;
import dev.tickwork.core.spi.PlayedEffect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Plays each effect once, however often its tick is run. An effect that only a correction reveals plays late. */
public final class EffectFilter {
    private final Consumer<PlayedEffect> player;
    private final int tolerance;
    private final List<Played> played = new ArrayList<>();

    /** An effect that the player has had. It is an orphan while no tick of the present timeline accounts for it. */
    private static final class Played {
        final Effect effect;
        final int seat;
        long tick;
        boolean orphan;

        Played(PlayedEffect cue, long tick) {
            effect = cue.effect();
            seat = cue.seat();
            this.tick = tick;
        }
    }

    /** A correction that moves an effect by up to {@code tolerance} ticks does not make it a new one. */
    public EffectFilter(Consumer<PlayedEffect> player, int tolerance) {
        this.player = player;
        this.tolerance = tolerance;
    }

    /** Says that {@code tick} and all after it are about to run again. */
    public void undoFrom(long tick) {
        for (Played cue : played) {
            cue.orphan |= cue.tick >= tick;
        }
    }

    /** Plays those of a tick's effects that have not been played. */
    public void offer(List<PlayedEffect> effects, long tick) {
        for (int i = 0; i < effects.size(); i++) {
            PlayedEffect cue = effects.get(i);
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
    public void forgetThrough(long tick) {
        played.removeIf(cue -> cue.tick + tolerance < tick);
    }

    private @Nullable Played nearestOrphan(PlayedEffect cue, long tick) {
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
