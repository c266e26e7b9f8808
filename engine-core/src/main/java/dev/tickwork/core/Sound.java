package dev.tickwork.core;

/** A short sound file, held in memory. Play it with {@link Tick#play}, or keep it going from {@link Game#sounds}. */
public record Sound(String name) implements Asset, Effect {
    public static Sound of(String name) {
        return new Sound(name);
    }
}
