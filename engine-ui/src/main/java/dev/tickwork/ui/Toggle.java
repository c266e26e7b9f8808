package dev.tickwork.ui;

/** A row that is on or off. */
public final class Toggle extends MenuItem {
    private boolean on;

    Toggle(String label, boolean on) {
        super(label);
        this.on = on;
    }

    public boolean isOn() {
        return on;
    }

    public void set(boolean on) {
        this.on = on;
    }

    @Override
    boolean accept() {
        on = !on;
        return true;
    }

    @Override
    boolean nudge(int direction) {
        return on != (direction > 0) && accept();
    }
}
