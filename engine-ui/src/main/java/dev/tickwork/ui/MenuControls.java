package dev.tickwork.ui;

import dev.tickwork.core.Seat;
import org.jspecify.annotations.Nullable;

/** Which of a game's actions work a {@link MenuBox} in its state. It is immutable: keep it in a static field. */
public final class MenuControls {
    private static final int EVERY_SEAT = -1;

    // Indexed by the constants of MenuInput.
    private final @Nullable Enum<?>[] actions;
    private final int seat;

    private MenuControls(@Nullable Enum<?>[] actions, int seat) {
        this.actions = actions;
        this.seat = seat;
    }

    /** Returns the controls that every menu needs. Any seat may use them. */
    public static MenuControls of(Enum<?> up, Enum<?> down, Enum<?> accept) {
        return new MenuControls(new Enum<?>[MenuInput.COUNT], EVERY_SEAT)
                .with(MenuInput.UP, up)
                .with(MenuInput.DOWN, down)
                .with(MenuInput.ACCEPT, accept);
    }

    /** Adds the actions that change sliders, toggles and choices. */
    public MenuControls sideways(Enum<?> left, Enum<?> right) {
        return with(MenuInput.LEFT, left).with(MenuInput.RIGHT, right);
    }

    /** Adds the action that presses the menu's {@linkplain MenuBox#backButton back button}. */
    public MenuControls back(Enum<?> back) {
        return with(MenuInput.BACK, back);
    }

    /**
     * Adds an action that only the mouse button works. Without one, bind that button to the accept action, which then
     * counts as a click while the pointer is on a row and was the last thing used.
     */
    public MenuControls click(Enum<?> click) {
        return with(MenuInput.CLICK, click);
    }

    /** Returns these controls for one seat alone. */
    public MenuControls onlyFor(int seat) {
        if (seat < 0) {
            throw new IllegalArgumentException("Seats are numbered from 0, not " + seat);
        }
        return new MenuControls(actions, seat);
    }

    boolean hears(Seat candidate) {
        return candidate.isPresent() && (seat == EVERY_SEAT || seat == candidate.index());
    }

    @Nullable
    Enum<?> action(int command) {
        return actions[command];
    }

    private MenuControls with(int command, Enum<?> action) {
        @Nullable Enum<?>[] changed = actions.clone();
        changed[command] = action;
        return new MenuControls(changed, seat);
    }
}
