package dev.tickwork.audio.internal.openal;

import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.mixing.Voices;
import java.util.ArrayList;
import java.util.Arrays;

/** OpenAL's copies of clips. */
final class ClipBuffers implements AutoCloseable {
    // The clips that OpenAL has a copy of, and those copies. A sound's first playing makes no garbage either.
    private final ArrayList<Clip> buffered = new ArrayList<>(256);
    private int[] bufferIds = new int[256];
    private final int[] oneId = new int[1];

    int of(Clip clip) {
        int index = buffered.indexOf(clip);
        if (index < 0) {
            index = buffered.size();
            if (index == bufferIds.length) {
                bufferIds = Arrays.copyOf(bufferIds, index * 2);
            }
            alGenBuffers(oneId);
            alBufferData(oneId[0], Source.format(clip.channels), clip.samples, clip.rate);
            buffered.add(clip);
            bufferIds[index] = oneId[0];
        }
        return bufferIds[index];
    }

    void freeReleased(Voices voices) {
        for (int i = buffered.size() - 1; i >= 0; i--) {
            Clip clip = buffered.get(i);
            if (clip.released && !voices.isPlaying(clip)) {
                oneId[0] = bufferIds[i];
                alDeleteBuffers(oneId);
                buffered.remove(i);
                System.arraycopy(bufferIds, i + 1, bufferIds, i, buffered.size() - i);
            }
        }
    }

    @Override
    public void close() {
        for (int i = 0; i < buffered.size(); i++) {
            alDeleteBuffers(bufferIds[i]);
        }
    }
}
