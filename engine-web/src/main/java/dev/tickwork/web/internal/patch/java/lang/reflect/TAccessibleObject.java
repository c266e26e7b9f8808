package dev.tickwork.web.internal.patch.java.lang.reflect;

/** Additions to {@link java.lang.reflect.AccessibleObject}. */
public class TAccessibleObject {
    private TAccessibleObject() {}

    public boolean trySetAccessible() {
        return true;
    }
}
