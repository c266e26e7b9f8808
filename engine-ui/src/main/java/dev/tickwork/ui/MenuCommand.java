package dev.tickwork.ui;

/** What a player can ask of a menu, whatever the device. */
public enum MenuCommand {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    ACCEPT,
    BACK
}
