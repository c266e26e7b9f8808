package dev.tickwork.audio.internal.requests;

/** Where sound goes: to speakers, or into a file. */
@FunctionalInterface
public interface AudioOutput {
    /** Takes on the music and volumes, and starts the sounds. {@code requests} is reused after the call. */
    void submit(Requests requests);
}
