package dev.tickwork.web.internal.patch.org.joml;

/** JOML's matrices copy themselves through this. It would otherwise reach for {@code sun.misc.Unsafe}. */
public class TMemUtil {
    private TMemUtil() {}

    static TMemUtil createInstance() {
        return new MemUtilNIO();
    }

    static final class MemUtilNIO extends TMemUtil {}
}
