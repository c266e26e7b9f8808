package dev.tickwork.core.spi;

/** Text being drawn that can be cut to a box of its own. Unlike the canvas's clip, the box turns with the text. */
public interface Croppable {
    /** Shows only what lies in a box, measured in game pixels from the text's anchor, before it turns. */
    void crop(float left, float top, float width, float height);
}
