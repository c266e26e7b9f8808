package dev.tickwork.ui;

/** A row that is pressed. A menu of these that is too long for the screen is a scrolling list. */
public final class Button extends MenuItem {
    private String detail = "";

    Button(String label) {
        super(label);
    }

    public String detail() {
        return detail;
    }

    /** Sets text for the right of the row, such as a price. A row with none has its label centred. */
    public Button detail(String detail) {
        this.detail = detail;
        return this;
    }

    @Override
    boolean accept() {
        return true;
    }

    @Override
    boolean nudge(int direction) {
        return false;
    }
}
