package dev.tickwork.assets.internal.aseprite;

/** What the readers refuse, before they allocate for it. docs/aseprite.md lists the same numbers. */
final class Limits {
    /** The most pixels in a frame, a cel, or all of a file's tilesets together: 64 MB decoded. */
    static final int AREA = 1 << 24;

    static final int FRAMES = 16_384;
    static final int LAYERS = 4096;
    static final int GROUP_DEPTH = 64;
    static final int CELS = 1 << 20;
    static final int TAGS = 4096;

    /** The most keys of all slices together. */
    static final int SLICE_KEYS = 1 << 16;

    /** The most frames that a tag plays with its repeats written out. */
    static final int STEPS = 1 << 17;

    /** The furthest that a slice or a trimmed frame lies from the origin, in pixels. */
    static final int COORDINATE = 1 << 20;

    /** The most pixels that flattening every frame may touch: some seconds of work. */
    static final long WORK = 1L << 29;

    /** Past this many, a file's further warnings are dropped. */
    static final int WARNINGS = 32;

    private Limits() {}
}
