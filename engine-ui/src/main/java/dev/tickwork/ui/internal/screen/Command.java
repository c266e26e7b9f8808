package dev.tickwork.ui.internal.screen;

import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import org.jspecify.annotations.Nullable;

/** What a key or a button asks of a menu. */
enum Command {
    LEFT(-1, 0),
    RIGHT(1, 0),
    UP(0, -1),
    DOWN(0, 1),
    ACCEPT(0, 0),
    BACK(0, 0),
    NEXT(0, 0),
    TAB_BEFORE(0, 0),
    TAB_AFTER(0, 0);

    final int dx;
    final int dy;

    Command(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    boolean isDirection() {
        return dx != 0 || dy != 0;
    }

    /** Returns what a control means in every menu, or null. With {@code letters}, W, A, S and D are directions too. */
    static @Nullable Command of(Control control, boolean letters) {
        if (control instanceof Pad part) {
            return switch (part) {
                case LEFT, STICK_LEFT -> LEFT;
                case RIGHT, STICK_RIGHT -> RIGHT;
                case UP, STICK_UP -> UP;
                case DOWN, STICK_DOWN -> DOWN;
                case A -> ACCEPT;
                case B -> BACK;
                case LEFT_BUMPER -> TAB_BEFORE;
                case RIGHT_BUMPER -> TAB_AFTER;
                default -> null;
            };
        }
        if (!(control instanceof Key key)) return null;
        return switch (key) {
            case LEFT -> LEFT;
            case RIGHT -> RIGHT;
            case UP -> UP;
            case DOWN -> DOWN;
            case A -> letters ? LEFT : null;
            case D -> letters ? RIGHT : null;
            case W -> letters ? UP : null;
            case S -> letters ? DOWN : null;
            case ENTER, KP_ENTER, SPACE -> ACCEPT;
            case ESCAPE, BACKSPACE -> BACK;
            case TAB -> NEXT;
            case PAGE_UP -> TAB_BEFORE;
            case PAGE_DOWN -> TAB_AFTER;
            default -> null;
        };
    }
}
