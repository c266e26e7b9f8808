package dev.tickwork.audio.internal.openal;

import static org.lwjgl.system.MemoryUtil.NULL;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;
import org.lwjgl.system.SharedLibrary;

/** Stops Linux's sound library from printing eight lines each time that it finds no sound card. */
final class Alsa {
    private static final @Nullable SharedLibrary LIBRARY = load();

    private Alsa() {}

    private static @Nullable SharedLibrary load() {
        try {
            return Platform.get() == Platform.LINUX ? APIUtil.apiCreateLibrary("libasound.so.2") : null;
        } catch (UnsatisfiedLinkError absent) {
            return null;
        }
    }

    static void silenceOnThisThread() {
        if (LIBRARY == null) {
            return;
        }
        long setHandler = LIBRARY.getFunctionAddress("snd_lib_error_set_local");
        // It only returns a constant, so it serves as a handler that does nothing, with no call back into Java.
        long doNothing = LIBRARY.getFunctionAddress("snd_asoundlib_version");
        if (setHandler != NULL && doNothing != NULL) {
            JNI.invokePP(doNothing, setHandler);
        }
    }
}
