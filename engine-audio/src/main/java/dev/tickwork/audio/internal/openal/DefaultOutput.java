package dev.tickwork.audio.internal.openal;

import static org.lwjgl.openal.SOFTSystemEvents.ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.ALC_PLAYBACK_DEVICE_SOFT;
import static org.lwjgl.openal.SOFTSystemEvents.alcEventControlSOFT;
import static org.lwjgl.openal.SOFTSystemEvents.nalcEventCallbackSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.SOFTSystemEventProc;

/** Notices when the system makes another output its default. OpenAL has one callback for a process, so they share it. */
final class DefaultOutput implements AutoCloseable {
    private static final int[] EVENTS = {ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT};
    private static final List<DefaultOutput> WATCHING = new CopyOnWriteArrayList<>();
    private static @Nullable SOFTSystemEventProc callback;

    private final AtomicBoolean changed = new AtomicBoolean();

    private DefaultOutput() {}

    static synchronized DefaultOutput watch() {
        DefaultOutput output = new DefaultOutput();
        if (callback == null && ALC.getCapabilities().ALC_SOFT_system_events) {
            callback = SOFTSystemEventProc.create((event, kind, device, length, message, user) -> hear(event, kind));
            nalcEventCallbackSOFT(callback.address(), NULL);
            alcEventControlSOFT(EVENTS, true);
        }
        WATCHING.add(output);
        return output;
    }

    /** Runs on a thread of the system's, from which OpenAL must not be called. */
    private static void hear(int event, int kind) {
        if (event == ALC_EVENT_TYPE_DEFAULT_DEVICE_CHANGED_SOFT && kind == ALC_PLAYBACK_DEVICE_SOFT) {
            WATCHING.forEach(output -> output.changed.set(true));
        }
    }

    /** Returns the native function that OpenAL was given, or {@code NULL}. */
    static synchronized long callbackAddress() {
        return callback == null ? NULL : callback.address();
    }

    /** Returns whether the default changed since this was last asked. */
    boolean takeChange() {
        return changed.getAndSet(false);
    }

    @Override
    public void close() {
        synchronized (DefaultOutput.class) {
            WATCHING.remove(this);
            if (WATCHING.isEmpty() && callback != null) {
                alcEventControlSOFT(EVENTS, false);
                // This waits for a call that is under way, so the callback can then be freed.
                nalcEventCallbackSOFT(NULL, NULL);
                callback.free();
                callback = null;
            }
        }
    }
}
