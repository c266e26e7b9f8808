package dev.tickwork.gl.internal.window;

import org.lwjgl.opengl.CGL;

/**
 * Keeps macOS's first thread from resizing a context while the game's thread draws in it, which crashes the driver.
 * Never hold it over a call on a GLFW window other than a swap: such a call waits for the first thread, which may be
 * waiting for this lock.
 */
public final class ContextLock {
    private final Runnable lock;
    private final Runnable unlock;
    private boolean held;

    public ContextLock(Runnable lock, Runnable unlock) {
        this.lock = lock;
        this.unlock = unlock;
    }

    /** Returns the lock of this thread's context, which does nothing where no other thread touches it. */
    static ContextLock ofCurrentContext() {
        long context = Glfw.forwardsToFirstThread() ? CGL.CGLGetCurrentContext() : 0;
        return context == 0
                ? new ContextLock(() -> {}, () -> {})
                : new ContextLock(() -> CGL.CGLLockContext(context), () -> CGL.CGLUnlockContext(context));
    }

    void take() {
        if (!held) {
            lock.run();
            held = true;
        }
    }

    void release() {
        if (held) {
            held = false;
            unlock.run();
        }
    }
}
