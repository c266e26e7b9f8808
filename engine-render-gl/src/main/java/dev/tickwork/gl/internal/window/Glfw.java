package dev.tickwork.gl.internal.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.core.TickworkException;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;

/**
 * The GLFW library, of which a process has one. Engines share it, and take {@link #LOCK} for every call that GLFW does
 * not allow on two threads. It stays initialised, since starting a driver again is slow.
 */
public final class Glfw {
    static final Object LOCK = new Object();

    private enum State {
        STOPPED,
        ON_DISPLAY,
        WITHOUT_DISPLAY
    }

    private static State state = State.STOPPED;
    private static int windows;

    private Glfw() {}

    /** Returns whether windows can be shown. */
    public static boolean hasDisplay() {
        synchronized (LOCK) {
            try {
                if (windows == 0 && state != State.ON_DISPLAY && mayHaveDisplay()) {
                    restart(State.ON_DISPLAY);
                }
                return state == State.ON_DISPLAY;
            } catch (LinkageError e) {
                throw cannotLoad(e);
            }
        }
    }

    /** Returns a hidden window with an OpenGL 3.3 context. One that is {@code neverShown} needs no display. */
    public static long createWindow(Size size, String title, boolean neverShown) {
        synchronized (LOCK) {
            try {
                // Offscreen runs use the display if there is one, so that a run with a window can start beside them.
                long window = hasDisplay() ? tryWindow(size, title) : 0;
                if (window == 0 && neverShown && (state == State.WITHOUT_DISPLAY || windows == 0)) {
                    restart(State.WITHOUT_DISPLAY);
                    window = state == State.STOPPED ? 0 : tryWindow(size, title);
                }
                if (window == 0) {
                    throw new TickworkException("OpenGL 3.3 is not available (" + lastError() + "). " + remedy());
                }
                windows++;
                return window;
            } catch (LinkageError e) {
                throw cannotLoad(e);
            }
        }
    }

    public static void destroyWindow(long window) {
        synchronized (LOCK) {
            glfwDestroyWindow(window);
            windows--;
        }
    }

    public static TickworkException cannotLoad(Throwable cause) {
        String reason = String.valueOf(
                Objects.requireNonNullElse(cause.getCause(), cause).getMessage());
        String remedy = reason.contains("lwjgl") || reason.contains("glfw")
                ? "Put LWJGL's natives for this system on the class path, or name them in --add-modules."
                : remedy();
        return new TickworkException("OpenGL cannot be loaded (" + reason + "). " + remedy, cause);
    }

    public static boolean mayHaveDisplay() {
        return Platform.get() == Platform.WINDOWS
                || Platform.get() == Platform.MACOSX
                || isSet("DISPLAY")
                || isSet("WAYLAND_DISPLAY");
    }

    private static boolean isSet(String variable) {
        return !Objects.requireNonNullElse(System.getenv(variable), "").isEmpty();
    }

    private static void restart(State wanted) {
        if (state == wanted) {
            return;
        }
        if (state != State.STOPPED) {
            glfwTerminate();
        } else {
            chooseMacLibrary();
        }
        boolean started = wanted == State.ON_DISPLAY ? startOnDisplay() : start(GLFW_PLATFORM_NULL);
        state = started ? wanted : State.STOPPED;
    }

    /** X11 comes first, because under Wayland a hidden window's vsync can hold up the loop. */
    private static boolean startOnDisplay() {
        if (!glfwPlatformSupported(GLFW_PLATFORM_X11)) {
            return start(GLFW_ANY_PLATFORM);
        }
        return (isSet("DISPLAY") && start(GLFW_PLATFORM_X11))
                || (isSet("WAYLAND_DISPLAY") && start(GLFW_PLATFORM_WAYLAND));
    }

    private static boolean start(int platform) {
        glfwInitHint(GLFW_PLATFORM, platform);
        glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
        return glfwInit();
    }

    /** Cocoa works only on a process's first thread. Unless Java was started there, glfw_async forwards calls to it. */
    private static void chooseMacLibrary() {
        if (forwardsToFirstThread() && Configuration.GLFW_LIBRARY_NAME.get() == null) {
            Configuration.GLFW_LIBRARY_NAME.set("glfw_async");
        }
    }

    /** Returns whether windows are handled on another thread than the game's. */
    static boolean forwardsToFirstThread() {
        return Platform.get() == Platform.MACOSX
                && !isSet("JAVA_STARTED_ON_FIRST_THREAD_"
                        + ProcessHandle.current().pid());
    }

    private static long tryWindow(Size size, String title) {
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        glfwWindowHint(GLFW_DEPTH_BITS, 0);
        glfwWindowHint(GLFW_STENCIL_BITS, 0);
        if (state == State.WITHOUT_DISPLAY) {
            glfwWindowHint(GLFW_CONTEXT_CREATION_API, GLFW_EGL_CONTEXT_API);
        }
        return glfwCreateWindow(size.width(), size.height(), title, 0, 0);
    }

    private static String lastError() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Objects.requireNonNullElse(MemoryUtil.memUTF8Safe(description.get(0)), "no reason was given");
        }
    }

    private static String remedy() {
        return Platform.get() == Platform.LINUX
                ? "Install a graphics driver. On Debian or Ubuntu: apt install libegl1 libegl-mesa0 libgl1"
                        + " libgl1-mesa-dri libglx0"
                : "Install or update the driver of the graphics card.";
    }
}
