package dev.tickwork.audio.internal.decoding;

/** Decodes effects onto the heap, and leaves music to be streamed. */
public final class DecodingLoader implements SoundLoader {
    @Override
    public Clip effect(String name) {
        return Clip.decode(SoundFile.read(name));
    }

    @Override
    public SoundFile music(String name) {
        return SoundFile.read(name);
    }
}
