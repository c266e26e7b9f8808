package dev.tickwork.input;

/**
 * What a player plays with, so that a screen can show the right prompts.
 *
 * <p>A later release may add more, so give a {@code switch} a default.
 */
public enum DeviceKind {
    KEYBOARD,
    MOUSE,
    TOUCH,
    PAD
}
