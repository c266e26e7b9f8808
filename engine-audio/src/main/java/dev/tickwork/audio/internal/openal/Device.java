package dev.tickwork.audio.internal.openal;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcCloseDevice;
import static org.lwjgl.openal.ALC10.alcCreateContext;
import static org.lwjgl.openal.ALC10.alcDestroyContext;
import static org.lwjgl.openal.ALC10.alcGetIntegerv;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.EXTThreadLocalContext.alcSetThreadContext;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTOutputMode;
import org.lwjgl.openal.SOFTReopenDevice;

/** An OpenAL device and its context. The context is current on one thread only, so runs do not disturb each other. */
class Device implements AutoCloseable {
    static final int LOOPBACK_RATE = 44_100;

    // Plain stereo, because the headphone filter that OpenAL may choose muffles a flat game's sound.
    private static final int[] SPEAKERS = {
        SOFTOutputMode.ALC_OUTPUT_MODE_SOFT,
        SOFTOutputMode.ALC_STEREO_BASIC_SOFT,
        ALC_HRTF_SOFT,
        ALC_FALSE,
        ALC_OUTPUT_LIMITER_SOFT,
        ALC_TRUE,
        0
    };
    private static final int[] LOOPBACK = {
        SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
        SOFTLoopback.ALC_STEREO_SOFT,
        SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
        SOFTLoopback.ALC_FLOAT_SOFT,
        ALC_FREQUENCY,
        LOOPBACK_RATE,
        SOFTOutputMode.ALC_OUTPUT_MODE_SOFT,
        SOFTOutputMode.ALC_STEREO_BASIC_SOFT,
        ALC_HRTF_SOFT,
        ALC_FALSE,
        ALC_OUTPUT_LIMITER_SOFT,
        ALC_TRUE,
        0
    };

    private final long handle;
    private final long context;
    private final IntBuffer answer = BufferUtils.createIntBuffer(1);

    private Device(long handle, long context) {
        this.handle = handle;
        this.context = context;
        alcSetThreadContext(context);
        // LWJGL keeps its function table in unguarded statics.
        synchronized (Device.class) {
            AL.createCapabilities(ALC.getCapabilities());
        }
    }

    /** Takes over {@code opened}, for a subclass that stands in for hardware. */
    Device(Device opened) {
        handle = opened.handle;
        context = opened.context;
    }

    /** Returns the system's default output, or null if there is none. It can take seconds. */
    static @Nullable Device openDefault() {
        Alsa.silenceOnThisThread();
        return withContext(alcOpenDevice((ByteBuffer) null), SPEAKERS);
    }

    /** Returns a device that mixes only when asked to {@link #render}. */
    static Device openLoopback() {
        Device device = withContext(SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null), LOOPBACK);
        if (device == null) {
            throw new IllegalStateException("OpenAL has no loopback device");
        }
        return device;
    }

    private static @Nullable Device withContext(long handle, int[] attributes) {
        if (handle == NULL) {
            return null;
        }
        long context = alcCreateContext(handle, attributes);
        if (context == NULL) {
            alcCloseDevice(handle);
            return null;
        }
        return new Device(handle, context);
    }

    void makeCurrent() {
        alcSetThreadContext(context);
    }

    boolean isConnected() {
        alcGetIntegerv(handle, ALC_CONNECTED, answer);
        return answer.get(0) != ALC_FALSE;
    }

    /** Moves all that plays to the system's default output. If that cannot be opened, returns false and plays on. */
    boolean moveToDefault() {
        return ALC.getCapabilities().ALC_SOFT_reopen_device
                && SOFTReopenDevice.alcReopenDeviceSOFT(handle, (ByteBuffer) null, SPEAKERS);
    }

    /** Mixes a loopback device's next stereo frames into the start of {@code out}. */
    void render(FloatBuffer out, int frames) {
        SOFTLoopback.alcRenderSamplesSOFT(handle, out, frames);
    }

    @Override
    public void close() {
        alcSetThreadContext(NULL);
        alcDestroyContext(context);
        alcCloseDevice(handle);
    }
}
