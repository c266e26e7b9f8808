package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;

import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.SharedLibrary;
import org.lwjgl.system.linux.X11;
import org.lwjgl.system.linux.XClientMessageEvent;
import org.lwjgl.system.linux.XEvent;

/** Sends a window what a window manager does when its close button is pressed. xdotool needs a manager for that. */
final class CloseButton {
    private CloseButton() {}

    static void press(String displayName, long window) {
        long display = X11.XOpenDisplay(displayName);
        assertThat(display).as("a connection to " + displayName).isNotZero();
        try (MemoryStack stack = MemoryStack.stackPush();
                SharedLibrary xlib = APIUtil.apiCreateLibrary("libX11.so.6")) {
            long intern = xlib.getFunctionAddress("XInternAtom");
            long protocols = JNI.invokePPP(display, MemoryUtil.memAddress(stack.ASCII("WM_PROTOCOLS")), 0, intern);
            long delete = JNI.invokePPP(display, MemoryUtil.memAddress(stack.ASCII("WM_DELETE_WINDOW")), 0, intern);
            XEvent event = XEvent.calloc(stack);
            event.xclient()
                    .type(X11.ClientMessage)
                    .window(window)
                    .message_type(protocols)
                    .format(32);
            // The data is a union, whose members LWJGL lays out one after another.
            MemoryUtil.memPutLong(event.address() + XClientMessageEvent.DATA_B, delete);
            X11.XSendEvent(display, window, false, 0, event);
        } finally {
            X11.XCloseDisplay(display);
        }
    }
}
