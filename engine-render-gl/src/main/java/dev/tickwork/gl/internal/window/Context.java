package dev.tickwork.gl.internal.window;

import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;

import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.MemoryUtil;

/** A window's OpenGL context. Closing it frees every OpenGL object that was made in it. */
public final class Context implements AutoCloseable {
    public final long window;
    public ContextLock lock;
    private final GLCapabilities capabilities;

    public Context(Size size, String title, boolean neverShown) {
        window = Glfw.createWindow(size, title, neverShown);
        try {
            synchronized (Glfw.LOCK) {
                glfwMakeContextCurrent(window);
                capabilities = GL.createCapabilities(true, MemoryUtil::memCallocPointer);
                lock = ContextLock.ofCurrentContext();
            }
        } catch (LinkageError | IllegalStateException e) {
            Glfw.destroyWindow(window);
            throw Glfw.cannotLoad(e);
        }
    }

    /**
     * Directs this thread's OpenGL calls here, in case another engine has used the thread meanwhile, and takes the {@link
     * ContextLock} until {@link #release}.
     */
    public void use() {
        if (glfwGetCurrentContext() != window) {
            glfwMakeContextCurrent(window);
            GL.setCapabilities(capabilities);
        }
        lock.take();
    }

    public void release() {
        lock.release();
    }

    @Override
    public void close() {
        release();
        glfwMakeContextCurrent(0);
        GL.setCapabilities(null);
        MemoryUtil.memFree(capabilities.getAddressBuffer());
        Glfw.destroyWindow(window);
    }
}
