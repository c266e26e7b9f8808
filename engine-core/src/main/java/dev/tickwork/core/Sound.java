package dev.tickwork.core;

/** A short WAV or Ogg Vorbis file, held in memory. Play it with {@link Tick#play}. */
public record Sound(String name) implements Asset, Effect {
    public static Sound of(String name) {
        return new Sound(name);
    }
}
