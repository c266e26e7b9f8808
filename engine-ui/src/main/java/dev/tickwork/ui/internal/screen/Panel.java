package dev.tickwork.ui.internal.screen;

import dev.tickwork.input.Control;
import org.jspecify.annotations.Nullable;

/** A widget that lies on the screen by itself, with all that is inside it. */
public final class Panel extends Widget {
    /** The {@link #player} of a panel that anyone at this machine can work. */
    public static final int ANYONE = -1;

    /** How much of the input a panel takes. */
    public enum Mode {
        /** Only clicks on its widgets. It has no frame. */
        HUD,
        /** Clicks anywhere on it. */
        PLAIN,
        /** Also the keys and buttons that move the focus and press. */
        MENU,
        /** Everything. */
        DIALOG
    }

    public Mode mode = Mode.PLAIN;
    public int seat = Traits.UNSAID;
    public int player = ANYONE;

    /** Whether it is one player's, and others play at this machine too. */
    public boolean hasNeighbours;

    /** Whether it answers at all. In a playback, the game's panels only show. */
    public boolean live;

    /** The button whose page this is, if it is one. */
    public @Nullable Widget opener;

    /** Whether one of its pages shows in its place. */
    public boolean covered;

    /** How much a dialog darkens what is behind it. */
    public float shade;

    public boolean wantsBack;
    public boolean backPressed;

    /** Whether it waits for any control at all, to bind it. */
    public boolean listens;

    public @Nullable Control heard;
    public @Nullable Widget focus;

    /** Of several menus that the same player can reach, the one raised last has the focus. */
    long raised;

    /** Whether its focus is the one that its players move. */
    public boolean active;

    boolean isNew;
    float header;
    float padding;

    Panel(long key, @Nullable Widget parent) {
        super(Kind.PANEL, key, parent);
    }

    public boolean takesKeys() {
        return mode == Mode.MENU || mode == Mode.DIALOG;
    }

    @Override
    void reappear() {
        super.reappear();
        focus = null;
        heard = null;
        backPressed = false;
        scroll = 0;
        isNew = true;
    }

    @Override
    float viewTop() {
        return y + padding + header;
    }

    @Override
    float viewHeight() {
        return height - 2 * padding - header;
    }
}
