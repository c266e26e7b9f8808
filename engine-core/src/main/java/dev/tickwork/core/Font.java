package dev.tickwork.core;

/** A TrueType font file. */
public record Font(String name) implements Asset {
    /** The font that comes with the renderer. */
    public static final Font BUILT_IN = new Font("built-in");

    public static Font of(String name) {
        return new Font(name);
    }
}
