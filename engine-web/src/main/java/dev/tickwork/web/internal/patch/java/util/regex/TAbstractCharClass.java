package dev.tickwork.web.internal.patch.java.util.regex;

/** TeaVM looks {@code \p{N}} up as {@code IsN}, but lists it as {@code N}. */
public final class TAbstractCharClass {
    private TAbstractCharClass() {}

    public static TAbstractCharClass getPredefinedClass(String name, boolean negative) {
        return original$getPredefinedClass(name.equals("IsN") ? "N" : name, negative);
    }

    private static native TAbstractCharClass original$getPredefinedClass(String name, boolean negative);
}
