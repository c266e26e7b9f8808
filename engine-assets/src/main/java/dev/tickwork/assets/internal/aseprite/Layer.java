package dev.tickwork.assets.internal.aseprite;

/**
 * A layer or a group. They are numbered from the bottom, with a group before its members.
 *
 * @param name how messages speak of it
 * @param parent the number of the group that holds it, or {@link #TOP}
 * @param shown whether it and all the groups around it are visible and part of an export
 * @param opacity 0 to 255
 * @param tileset the id of a tilemap's tileset
 */
record Layer(
        String name, Kind kind, int parent, boolean shown, boolean background, Blend blend, int opacity, int tileset) {
    static final int TOP = -1;

    enum Kind {
        IMAGE,
        GROUP,
        TILEMAP,
        UNKNOWN
    }
}
