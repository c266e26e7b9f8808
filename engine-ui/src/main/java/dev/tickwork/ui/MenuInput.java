package dev.tickwork.ui;

import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;

/** What a menu is asked by the seats in one step. In a game's state it is state too. */
final class MenuInput {
    static final int UP = 0;
    static final int DOWN = 1;
    static final int LEFT = 2;
    static final int RIGHT = 3;
    static final int ACCEPT = 4;
    static final int BACK = 5;
    static final int CLICK = 6;
    static final int COUNT = 7;

    private static final int NONE = -1;
    private static final float FIRST_REPEAT_SECONDS = 0.35f;
    private static final float REPEAT_SECONDS = 0.08f;

    // What lasts from step to step.
    private int repeating = NONE;
    private float secondsToRepeat;
    private int pointingSeat = NONE;

    // What each read replaces.
    transient float x;
    transient float y;
    transient boolean pointerMoved;
    private transient int pressed;
    private transient int held;
    private transient int repeated;

    void read(Tick tick, MenuControls controls, MenuLayout layout) {
        clear();
        boolean acceptClicks = controls.action(CLICK) == null;
        for (int index = 0; index < tick.seats(); index++) {
            Seat seat = tick.seat(index);
            if (controls.hears(seat)) {
                read(seat, controls);
            }
        }
        if (pointingSeat < 0 || pointingSeat >= tick.seats()) {
            pointingSeat = NONE;
        } else {
            Seat seat = tick.seat(pointingSeat);
            x = seat.pointerX();
            y = seat.pointerY();
            Enum<?> accept = controls.action(ACCEPT);
            if (acceptClicks && accept != null) {
                note(CLICK, false, seat.isDown(accept));
                if (seat.pressed(accept) && layout.isOnRows(x, y)) {
                    pressed = (pressed & ~(1 << ACCEPT)) | (1 << CLICK);
                }
            }
        }
        repeat(tick.seconds());
    }

    private void read(Seat seat, MenuControls controls) {
        // A seat's first pointer is wherever the mouse happened to lie.
        if (seat.pointerMoved() && !seat.joined()) {
            pointerMoved = true;
            pointingSeat = seat.index();
        }
        for (int command = 0; command < COUNT; command++) {
            Enum<?> action = controls.action(command);
            if (action == null) {
                continue;
            }
            note(command, seat.pressed(action), seat.isDown(action));
            if (seat.pressed(action) && command <= RIGHT) {
                pointingSeat = NONE;
                pointerMoved = false;
            } else if (seat.pressed(action) && command == CLICK) {
                pointingSeat = seat.index();
            }
        }
    }

    boolean pressed(int command) {
        return (pressed >> command & 1) != 0;
    }

    boolean held(int command) {
        return (held >> command & 1) != 0;
    }

    /** Returns -1, 0 or 1 for two opposite directions, counting presses and repeats. */
    int direction(int negative, int positive) {
        int asked = pressed | repeated;
        return (asked >> positive & 1) - (asked >> negative & 1);
    }

    private void clear() {
        pressed = 0;
        held = 0;
        repeated = 0;
        pointerMoved = false;
        x = Float.NaN;
        y = Float.NaN;
    }

    private void note(int command, boolean wasPressed, boolean isHeld) {
        pressed |= wasPressed ? 1 << command : 0;
        held |= isHeld ? 1 << command : 0;
    }

    /** Only a direction that this menu saw go down repeats, so one held over from play does nothing. */
    private void repeat(float seconds) {
        for (int command = UP; command <= RIGHT; command++) {
            if (pressed(command)) {
                repeating = command;
                secondsToRepeat = FIRST_REPEAT_SECONDS;
                return;
            }
        }
        if (repeating == NONE || !held(repeating)) {
            repeating = NONE;
            return;
        }
        secondsToRepeat -= seconds;
        if (secondsToRepeat <= 0) {
            secondsToRepeat = REPEAT_SECONDS;
            repeated = 1 << repeating;
        }
    }
}
