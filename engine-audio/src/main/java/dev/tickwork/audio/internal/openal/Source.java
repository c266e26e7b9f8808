package dev.tickwork.audio.internal.openal;

import static org.lwjgl.openal.AL10.AL_BUFFER;
import static org.lwjgl.openal.AL10.AL_FORMAT_MONO16;
import static org.lwjgl.openal.AL10.AL_FORMAT_STEREO16;
import static org.lwjgl.openal.AL10.AL_GAIN;
import static org.lwjgl.openal.AL10.AL_MAX_GAIN;
import static org.lwjgl.openal.AL10.AL_POSITION;
import static org.lwjgl.openal.AL10.AL_ROLLOFF_FACTOR;
import static org.lwjgl.openal.AL10.AL_SOURCE_RELATIVE;
import static org.lwjgl.openal.AL10.AL_TRUE;
import static org.lwjgl.openal.AL10.alDeleteSources;
import static org.lwjgl.openal.AL10.alGenSources;
import static org.lwjgl.openal.AL10.alGetSourcef;
import static org.lwjgl.openal.AL10.alGetSourcei;
import static org.lwjgl.openal.AL10.alSource3f;
import static org.lwjgl.openal.AL10.alSourceStop;
import static org.lwjgl.openal.AL10.alSourcef;
import static org.lwjgl.openal.AL10.alSourcefv;
import static org.lwjgl.openal.AL10.alSourcei;

import dev.tickwork.audio.internal.mixing.Panning;
import dev.tickwork.math.Trig;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.EXTStereoAngles;

/** An OpenAL source on a stereo stage. Calls use kept buffers, because LWJGL's other forms make garbage. */
final class Source implements AutoCloseable {
    // OpenAL Soft puts a stereo sound wholly in one speaker from 30 degrees, and a mono one from 60.
    private static final float SPEAKER_ANGLE = Trig.PI / 6;
    private static final float FULL_PAN_ANGLE = Trig.PI / 3;
    private static final float MAX_GAIN = 8;

    final int id = alGenSources();
    private final IntBuffer whole = BufferUtils.createIntBuffer(1);
    private final FloatBuffer fraction = BufferUtils.createFloatBuffer(1);
    private final FloatBuffer angles = BufferUtils.createFloatBuffer(2);
    private float panGain = 1;
    private float gain = Float.NaN;

    Source() {
        alSourcei(id, AL_SOURCE_RELATIVE, AL_TRUE);
        alSourcef(id, AL_ROLLOFF_FACTOR, 0);
        alSourcef(id, AL_MAX_GAIN, MAX_GAIN);
    }

    static int format(int channels) {
        return channels == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16;
    }

    /** Pans from -1 to 1 at a constant loudness. It takes full effect with the next {@link #setGain}. */
    void setPan(int channels, float pan) {
        if (channels == 1) {
            float angle = pan * FULL_PAN_ANGLE;
            alSource3f(id, AL_POSITION, Trig.sin(angle), 0, -Trig.cos(angle));
        } else {
            // The far channel slides over to the near speaker. These angles run anticlockwise.
            angles.put(0, SPEAKER_ANGLE * (1 - 2 * Math.max(0, pan)));
            angles.put(1, -SPEAKER_ANGLE * (1 + 2 * Math.min(0, pan)));
            alSourcefv(id, EXTStereoAngles.AL_STEREO_ANGLES, angles);
        }
        panGain = Panning.makeUpGain(channels, pan);
    }

    void setGain(float wanted) {
        if (wanted * panGain != gain) {
            gain = wanted * panGain;
            alSourcef(id, AL_GAIN, gain);
        }
    }

    int get(int property) {
        alGetSourcei(id, property, whole);
        return whole.get(0);
    }

    float secondsPlayed() {
        alGetSourcef(id, AL11.AL_SEC_OFFSET, fraction);
        return fraction.get(0);
    }

    /** Stops and lets go of every buffer. */
    void clear() {
        alSourceStop(id);
        alSourcei(id, AL_BUFFER, 0);
    }

    @Override
    public void close() {
        alDeleteSources(id);
    }
}
