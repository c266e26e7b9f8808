package dev.tickwork.core.spi;

import dev.tickwork.core.Effect;
import java.util.function.BiConsumer;

/** Carries out the effects that steps play, such as sounds and particles, or a kind of a plug-in's own. */
@FunctionalInterface
public interface EffectReceiver {
    /** Returns a receiver of one class of effect. */
    static <E extends Effect> EffectReceiver of(Class<E> type, BiConsumer<E, PlayedEffect> receiver) {
        return played -> {
            if (type.isInstance(played.effect())) {
                receiver.accept(type.cast(played.effect()), played);
            }
        };
    }

    /** Hears every effect, once however often its tick is repeated. {@code played} is reused after the call. */
    void receive(PlayedEffect played);
}
