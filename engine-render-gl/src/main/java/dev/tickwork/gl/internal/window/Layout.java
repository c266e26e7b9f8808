package dev.tickwork.gl.internal.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Reports what the keyboard's layout prints on the keys. GLFW tells of no change, so it is asked now and then. */
final class Layout {
    private static final int POLLS_BETWEEN_LOOKS = 30;

    private final @Nullable Key[] keys;

    /** Each name's UTF-8 bytes, so that looking again makes no garbage. */
    private final long[] known = new long[GLFW_KEY_WORLD_2 + 1];

    private int polls;

    Layout(@Nullable Key[] keysByCode) {
        keys = keysByCode;
    }

    void poll(Devices devices) {
        if (polls++ % POLLS_BETWEEN_LOOKS != 0) return;
        for (int code = GLFW_KEY_APOSTROPHE; code < known.length; code++) {
            Key key = keys[code];
            if (key == null || glfwGetKeyScancode(code) < 0) continue;
            long name = nglfwGetKeyName(code, 0);
            long bytes = 0;
            for (long at = name; name != MemoryUtil.NULL && MemoryUtil.memGetByte(at) != 0; at++) {
                bytes = bytes << Byte.SIZE | Byte.toUnsignedInt(MemoryUtil.memGetByte(at));
            }
            if (bytes != known[code]) devices.keyName(key, MemoryUtil.memUTF8Safe(name));
            known[code] = bytes;
        }
    }
}
