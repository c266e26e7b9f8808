package dev.tickwork.core.internal;

import java.util.jar.JarFile;

/** What the modules that use LWJGL must agree on before either loads it. */
public final class Natives {
    private static final String MEMORY_BACKEND = "org.lwjgl.system.memoryBackend";

    private Natives() {}

    /** Keeps LWJGL off {@code sun.misc.Unsafe} where it can do without, since those JDKs warn about it at start. */
    public static void prepare() {
        if (JarFile.runtimeVersion().feature() >= 25 && System.getProperty(MEMORY_BACKEND) == null) {
            System.setProperty(MEMORY_BACKEND, "ffm");
        }
    }
}
