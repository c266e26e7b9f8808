package dev.tickwork.gl.internal.window;

import static org.lwjgl.glfw.GLFW.*;

import dev.tickwork.core.Scaling;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.render.Viewport;
import dev.tickwork.time.Clock;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWVidMode;

/** A visible window: its size, its place, fullscreen, and the keys that change them. */
public final class Window implements AutoCloseable {
    private static final int USUAL_REFRESH_RATE = 60;
    private static final int UNSEEN_REFRESH_RATE = 30;

    private final Definition game;
    private final Settings settings;
    private final Devices devices;
    private final Bindings bindings;
    private final Notices notices;
    private final Clock clock;
    private final long handle;
    private final Viewport viewport;
    private final KeyboardAndMouse keyboardAndMouse;
    private final Gamepads gamepads = new Gamepads();
    private final int[] first = new int[1];
    private final int[] second = new int[1];

    // Callbacks write these under the GLFW lock, perhaps on another engine's thread.
    private volatile int width;
    private volatile int height;
    private volatile int pixelWidth;
    private volatile int pixelHeight;
    private volatile boolean minimised;
    private volatile boolean moved = true;

    private Area windowed = new Area(0, 0, 1, 1);
    private boolean fullscreen;
    private int refreshRate = USUAL_REFRESH_RATE;
    private float settlingSeconds;

    /** A rectangle of the desktop, in screen coordinates. */
    private record Area(int x, int y, int width, int height) {}

    public Window(
            long handle,
            Viewport viewport,
            Definition game,
            Settings settings,
            Devices devices,
            Bindings bindings,
            Notices notices,
            Clock clock) {
        this.game = game;
        this.settings = settings;
        this.devices = devices;
        this.bindings = bindings;
        this.notices = notices;
        this.clock = clock;

        this.handle = handle;
        this.viewport = viewport;
        synchronized (Glfw.LOCK) {
            keyboardAndMouse = new KeyboardAndMouse(handle, devices, bindings, game.seats());
            glfwSetWindowSizeCallback(handle, (window, newWidth, newHeight) -> measure());
            glfwSetFramebufferSizeCallback(handle, (window, newWidth, newHeight) -> measure());
            glfwSetWindowIconifyCallback(handle, (window, iconified) -> minimised = iconified);
            glfwSetWindowPosCallback(handle, (window, x, y) -> moved = true);
            centre();
            glfwShowWindow(handle);
            glfwSwapInterval(1);
            measure();
        }
    }

    /** Returns the size at which a game's window opens on the primary monitor. */
    public static Size openingSize(Size game) {
        Area area = workArea();
        return area.width < 1 || area.height < 1 ? game : game.openingOn(area.width, area.height);
    }

    private static Area workArea() {
        int[][] area = new int[4][1];
        synchronized (Glfw.LOCK) {
            long monitor = glfwGetPrimaryMonitor();
            if (monitor != 0) {
                glfwGetMonitorWorkarea(monitor, area[0], area[1], area[2], area[3]);
            }
        }
        return new Area(area[0][0], area[1][0], area[2][0], area[3][0]);
    }

    private void centre() {
        Area area = workArea();
        glfwGetWindowSize(handle, first, second);
        if (first[0] < area.width && second[0] < area.height) {
            glfwSetWindowPos(handle, area.x + (area.width - first[0]) / 2, area.y + (area.height - second[0]) / 2);
        }
    }

    private void measure() {
        glfwGetWindowSize(handle, first, second);
        width = first[0];
        height = second[0];
        glfwGetFramebufferSize(handle, first, second);
        pixelWidth = first[0];
        pixelHeight = second[0];
    }

    /** Sets off the callbacks. It blocks while a title bar is held on Windows, or a window is resized on macOS. */
    public static void pumpEvents() {
        synchronized (Glfw.LOCK) {
            glfwPollEvents();
        }
    }

    /** Feeds the devices and applies the settings. Returns false once the player has closed the window. */
    public boolean poll() {
        synchronized (Glfw.LOCK) {
            long nanos = clock.nanos();
            fit();
            keyboardAndMouse.deliver(viewport, width, height, nanos);
            gamepads.poll(devices, nanos);
            readHotkeys();
            if (settings.fullscreen != fullscreen) {
                setFullscreen(settings.fullscreen);
            }
            if (moved) {
                moved = false;
                GLFWVidMode mode = monitor() == 0 ? null : glfwGetVideoMode(monitor());
                refreshRate = mode == null || mode.refreshRate() < 1 ? USUAL_REFRESH_RATE : mode.refreshRate();
            }
            return !glfwWindowShouldClose(handle);
        }
    }

    private void readHotkeys() {
        if (isHotkey(Key.F11) || keyboardAndMouse.takeAltEnter()) {
            settings.fullscreen = !settings.fullscreen;
        }
        if (isHotkey(Key.F10)) {
            boolean toPixel = settings.scaling == Scaling.LETTERBOX;
            settings.scaling = toPixel ? Scaling.PIXEL : Scaling.LETTERBOX;
            notices.announce(toPixel ? "Scaling: whole pixels" : "Scaling: letterbox");
        }
    }

    private boolean isHotkey(Key key) {
        return devices.wasPressed(key) && !bindings.isBound(key);
    }

    private void setFullscreen(boolean wanted) {
        long monitor = monitor();
        GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
        if (!wanted) {
            glfwSetWindowMonitor(handle, 0, windowed.x, windowed.y, windowed.width, windowed.height, GLFW_DONT_CARE);
        } else if (mode != null) {
            glfwGetWindowPos(handle, first, second);
            windowed = new Area(first[0], second[0], width, height);
            glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        } else {
            settings.fullscreen = false;
            return;
        }
        fullscreen = wanted;
        glfwSwapInterval(1); // Some drivers forget it when the monitor changes.
        measure();
        moved = true;
        settlingSeconds = 0.5f;
    }

    /** Returns the monitor that holds the window's centre, or else the primary one, or 0. */
    private long monitor() {
        glfwGetWindowPos(handle, first, second);
        int x = first[0] + width / 2;
        int y = second[0] + height / 2;
        PointerBuffer monitors = glfwGetMonitors();
        for (int i = 0; monitors != null && i < monitors.limit(); i++) {
            GLFWVidMode mode = glfwGetVideoMode(monitors.get(i));
            glfwGetMonitorPos(monitors.get(i), first, second);
            if (mode != null
                    && x >= first[0]
                    && x < first[0] + mode.width()
                    && y >= second[0]
                    && y < second[0] + mode.height()) {
                return monitors.get(i);
            }
        }
        return glfwGetPrimaryMonitor();
    }

    /** Fits the viewport to the window and the scaling mode as they are now. */
    public void fit() {
        // A window manager may take a few frames to give the window its size after a change of fullscreen.
        if (settlingSeconds > 0) {
            viewport.forgetScale();
        }
        viewport.fit(game.width(), game.height(), pixelWidth, pixelHeight, settings.scaling);
    }

    public boolean isVisible() {
        return !minimised && pixelWidth > 0 && pixelHeight > 0;
    }

    public void present() {
        settlingSeconds = Math.max(0, settlingSeconds - 1f / refreshRate);
        if (isVisible()) {
            glfwSwapBuffers(handle);
        }
    }

    public int refreshRate() {
        return isVisible() ? refreshRate : UNSEEN_REFRESH_RATE;
    }

    @Override
    public void close() {
        synchronized (Glfw.LOCK) {
            keyboardAndMouse.close();
            Callbacks.glfwFreeCallbacks(handle);
        }
    }
}
