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

    /** Whether the command line chose the scaling, so that a stored preference gives way. */
    public boolean scalingFromOption;

    /** Whether the command line asked for fullscreen. */
    public boolean fullscreenFromOption;

    public Settings(Scaling scaling) {
        this.scaling = scaling;
    }
}
