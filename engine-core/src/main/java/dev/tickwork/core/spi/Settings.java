package dev.tickwork.core.spi;

import dev.tickwork.core.Scaling;

/** The player's preferences on this machine. A menu writes them; the display and the speakers read them each frame. */
public final class Settings {
    /** From 0 to 1, like the other volumes. It scales both. */
    public float masterVolume = 1;

    public float musicVolume = 1;
    public float effectsVolume = 1;
    public Scaling scaling;
    public boolean fullscreen;

    /** The tag of the language that the player chose, or an empty string to follow the system. */
    public String language = "";

    /** Whether the command line chose the language. */
    public boolean languageFromOption;

    /** Whether the command line chose the scaling, so that a stored preference gives way. */
    public boolean scalingFromOption;

    /** Whether the command line asked for fullscreen. */
    public boolean fullscreenFromOption;

    public Settings(Scaling scaling) {
        this.scaling = scaling;
    }

    /** Returns whether a text has the shape of a language tag, such as {@code ja} or {@code zh-Hant-TW}. */
    public static boolean isLanguageTag(String text) {
        return text.length() <= 40 && text.matches("[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*");
    }
}
