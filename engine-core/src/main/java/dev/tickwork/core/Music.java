package dev.tickwork.core;

/** A sound file that is streamed and loops without a gap. Choose it with {@link Tick#music}. */
public record Music(String name) implements Asset {
    public static Music of(String name) {
        return new Music(name);
    }
}
