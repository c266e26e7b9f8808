package dev.tickwork.audio.internal.openal;

import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;

import dev.tickwork.audio.internal.decoding.Clip;
import dev.tickwork.audio.internal.mixing.LastingVoices;
import dev.tickwork.audio.internal.mixing.Voices;
import java.util.ArrayList;
import java.util.Arrays;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.SOFTLoopPoints;

/** OpenAL's copies of clips. */
final class ClipBuffers implements AutoCloseable {
    // The clips that OpenAL has a copy of, and those copies. A sound's first playing makes no garbage either.
    private final ArrayList<Clip> buffered = new ArrayList<>(256);
    private int[] bufferIds = new int[256];
    private final int[] oneId = new int[1];
    private final int[] loop = new int[2];

    int of(Clip clip) {
        int index = buffered.indexOf(clip);
        if (index < 0) {
            index = buffered.size();
            if (index == bufferIds.length) {
                bufferIds = Arrays.copyOf(bufferIds, index * 2);
            }
            alGenBuffers(oneId);
            alBufferData(oneId[0], Source.format(clip.channels), clip.samples, clip.rate);
            loop[0] = (int) clip.loop.start();
            loop[1] = (int) Math.min(clip.loop.end(), clip.samples.length / clip.channels);
            AL11.alBufferiv(oneId[0], SOFTLoopPoints.AL_LOOP_POINTS_SOFT, loop);
            buffered.add(clip);
            bufferIds[index] = oneId[0];
        }
        return bufferIds[index];
    }

    void freeReleased(Voices voices, LastingVoices lasting) {
        for (int i = buffered.size() - 1; i >= 0; i--) {
            Clip clip = buffered.get(i);
            if (clip.released && !voices.isPlaying(clip) && !lasting.isPlaying(clip)) {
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
