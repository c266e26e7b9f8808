package dev.tickwork.ui;

/** One row of a {@link MenuBox}, which makes it. Keep it in a field, to compare with what the menu's step returns. */
public abstract sealed class MenuItem permits Button, Slider, Toggle, Choice {
    private String label;
    private boolean enabled = true;

    MenuItem(String label) {
        this.label = label;
    }

    public final String label() {
        return label;
    }

    public final void setLabel(String label) {
        this.label = label;
    }

    public final boolean isEnabled() {
        return enabled;
    }

    /** Sets whether it can be used. One that cannot is dimmed and skipped, which also suits a line of plain text. */
    public final void setEnabled(boolean enabled) {
        this.enabled = enabled;
    }

    /** Answers the accept key, and returns whether the menu should report this item. */
    abstract boolean accept();

    /** Answers left (-1) or right (1), and returns whether the value changed. */
    abstract boolean nudge(int direction);
}
