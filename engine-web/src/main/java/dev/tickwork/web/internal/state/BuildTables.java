package dev.tickwork.web.internal.state;

/** Facts that the site builder found on the class path, which a browser cannot look up. */
public final class BuildTables {
    /** The binary names of the game's classes, one on each line. */
    public static final String GAME_CLASSES = "game-classes";

    /** Every module's list of state types, one after another. */
    public static final String STATE_TYPES = "META-INF/tickwork/state-types";

    /**
     * Lines of {@code SCENE CLASS CLASS=DIGEST}, for a game that has matches. The classes are its {@code statePackages}, and
     * the scene is a class's name, or a package's with a dot at its end.
     */
    public static final String BUILD_DIGESTS = "build-digests";

    private BuildTables() {}

    /** Returns a table's text, which is empty if there is no such table. The site builder writes this method. */
    public static native String get(String name);
}
