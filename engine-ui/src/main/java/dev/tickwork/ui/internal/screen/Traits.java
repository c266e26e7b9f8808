package dev.tickwork.ui.internal.screen;

import dev.tickwork.input.Control;
import dev.tickwork.ui.Theme;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a game has said of one widget besides its label. Lengths are in units, and what is unsaid is negative. */
public final class Traits {
    public static final int UNSAID = -1;

    public float width = UNSAID;
    public float height = UNSAID;
    public float gap = UNSAID;
    public float anchorX = UNSAID;
    public float anchorY = UNSAID;
    public int color = UNSAID;
    public int seat = UNSAID;
    public long id;
    public boolean hasId;
    public boolean enabled = true;
    public boolean verbatim;
    public boolean secret;
    public @Nullable Theme theme;
    public final StringBuilder tooltip = new StringBuilder();
    public final StringBuilder detail = new StringBuilder();
    public final List<Control> hotkeys = new ArrayList<>();

    public void clear() {
        width = height = gap = anchorX = anchorY = UNSAID;
        color = seat = UNSAID;
        hasId = false;
        enabled = true;
        verbatim = secret = false;
        theme = null;
        tooltip.setLength(0);
        detail.setLength(0);
        hotkeys.clear();
    }
}
