package dev.tickwork.audio.internal.decoding;

/** Reads a game's sound files, and refuses bad ones. */
public interface SoundLoader {
    Clip effect(String name);

    SoundFile music(String name);
}
