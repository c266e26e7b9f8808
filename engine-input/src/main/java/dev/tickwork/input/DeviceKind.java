package dev.tickwork.input;

/** What a player plays with, so that a screen can show the right prompts. */
public enum DeviceKind {
    KEYBOARD,
    MOUSE,
    TOUCH,
    PAD
}
