package dev.tickwork.audio.internal.mixing;

import dev.tickwork.audio.internal.decoding.SoundFile;
import dev.tickwork.audio.internal.requests.Requests;
import dev.tickwork.math.Maths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays the requested music, fading from one track to the next, and out and in around a pause. */
public final class CrossFader {
    /** How many sources it plays on: the chosen track, the one fading out, and a spare for a change during a fade. */
    public static final int SOURCES = 3;

    private static final float CROSS_FADE_SECONDS = 0.4f;
    private static final float CUT_SECONDS = 0.02f;
    private static final float PAUSE_FADE_SECONDS = 0.04f;

    private final Deck[] decks = new Deck[SOURCES];
    private float unpaused = 1;

    private static final class Deck {
        final MusicSource source;

        @Nullable
        SoundFile track;

        /** How far it has faded in, from 0 to 1. */
        float level;

        Deck(MusicSource source) {
            this.source = source;
        }
    }

    public CrossFader(List<? extends MusicSource> sources) {
        for (int i = 0; i < decks.length; i++) {
            decks[i] = new Deck(sources.get(i));
        }
    }

    /** Moves fades on by {@code seconds}. */
    public void update(Requests requests, float seconds) {
        Deck chosen = deckFor(requests.music, requests.musicFade);
        float fadeSeconds =
                Float.isNaN(requests.musicFade) ? CROSS_FADE_SECONDS : Math.max(requests.musicFade, CUT_SECONDS);
        unpaused = fade(unpaused, !requests.musicPaused, seconds / PAUSE_FADE_SECONDS);
        for (Deck deck : decks) {
            deck.level = fade(deck.level, deck == chosen, seconds / fadeSeconds);
            if (deck.track != null && deck != chosen && deck.level == 0) {
                deck.source.stop();
                deck.track = null;
            }
            if (deck.track != null) {
                // The square root keeps the summed power of two tracks steady through a cross-fade.
                deck.source.update((float) Math.sqrt(deck.level) * unpaused * requests.musicVolume, unpaused == 0);
            }
        }
    }

    private static float fade(float level, boolean in, float step) {
        return Maths.clamp(level + (in ? step : -step), 0, 1);
    }

    /** A track that is still fading out carries on, so a rollback that briefly chose another does not restart it. */
    private @Nullable Deck deckFor(@Nullable SoundFile track, float chosenFade) {
        if (track == null) {
            return null;
        }
        Deck faintest = decks[0];
        boolean silent = true;
        for (Deck deck : decks) {
            SoundFile playing = deck.track;
            if (playing != null && playing.isSameFileAs(track)) {
                return deck;
            }
            silent &= playing == null;
            faintest = deck.level < faintest.level ? deck : faintest;
        }
        faintest.source.start(track);
        faintest.track = track;
        // After a cut, or out of silence with no fade chosen, a track starts at full volume, to keep its first beat.
        faintest.level = (Float.isNaN(chosenFade) ? silent : chosenFade <= CUT_SECONDS) ? 1 : 0;
        return faintest;
    }
}
