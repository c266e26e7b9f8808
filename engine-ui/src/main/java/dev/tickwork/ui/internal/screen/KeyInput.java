package dev.tickwork.ui.internal.screen;

import dev.tickwork.input.Control;
import dev.tickwork.input.Interceptor;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.internal.screen.Panel.Mode;
import dev.tickwork.ui.internal.screen.Screens.Blip;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works the screens from keys and pads. */
final class KeyInput {
    private static final float FIRST_REPEAT_SECONDS = 0.35f;
    private static final float REPEAT_SECONDS = 0.08f;

    /** How far keys scroll text at a time, in units. */
    private static final int SCROLL_STEP = 24;

    private final Screens screens;
    private final PlayerControls controls;
    private final FocusSearch search = new FocusSearch();
    private final List<Repeat> repeats = new ArrayList<>();
    /** Whether a screen has taken Shift, which the devices then do not show. */
    boolean shift;

    /** A held direction. There is one for each panel that is being worked, so that players do not disturb each other. */
    private static final class Repeat {
        @Nullable
        Control control;

        int pad;
        int player;
        float secondsLeft;
    }

    KeyInput(Screens screens, PlayerControls controls) {
        this.screens = screens;
        this.controls = controls;
    }

    boolean wants(int pad, Control control) {
        if (hotkeyed(pad, control) != null) return true;
        Panel menu = menuFor(pad, control);
        if (menu == null) return false;
        Command command = controls.commandOf(menu, control);
        if (command == Command.BACK && (menu.wantsBack || screens.carried(menu.player) != null)) return true;
        if (screens.openers.contains(control)) return false;
        if (command == null || command == Command.BACK) return menu.mode == Mode.DIALOG && controls.isBound(control);
        boolean turnsTab = command == Command.TAB_BEFORE || command == Command.TAB_AFTER;
        return !turnsTab || menu.mode == Mode.DIALOG || tabBarOf(menu) != null;
    }

    void noteShift(Control control, boolean down) {
        if (control == Key.LEFT_SHIFT || control == Key.RIGHT_SHIFT) shift = down;
    }

    void press(int pad, Control control) {
        Widget hot = hotkeyed(pad, control);
        if (hot != null) {
            accept(hot, control);
            return;
        }
        Panel menu = menuFor(pad, control);
        Command command = menu == null ? null : controls.commandOf(menu, control);
        if (menu == null || command == null) return;
        if (command.isDirection()) startRepeat(menu.player, pad, control);
        obey(menu, command, control, false);
    }

    void release(int pad, Control control) {
        for (int i = 0; i < repeats.size(); i++) {
            Repeat repeat = repeats.get(i);
            if (repeat.control == control && repeat.pad == pad) repeat.control = null;
        }
    }

    void frame(float seconds) {
        for (int i = 0; i < repeats.size(); i++) {
            Repeat repeat = repeats.get(i);
            Control control = repeat.control;
            repeat.secondsLeft -= seconds;
            if (control == null || repeat.secondsLeft > 0) continue;
            repeat.secondsLeft = REPEAT_SECONDS;
            Panel menu = menuFor(repeat.pad, control);
            Command command = menu == null ? null : controls.commandOf(menu, control);
            if (menu != null && command != null && !menu.listens) obey(menu, command, control, true);
        }
    }

    private void startRepeat(int player, int pad, Control control) {
        Repeat repeat = null;
        for (int i = 0; i < repeats.size(); i++) {
            if (repeats.get(i).player == player) repeat = repeats.get(i);
        }
        if (repeat == null) {
            repeat = new Repeat();
            repeats.add(repeat);
        }
        repeat.player = player;
        repeat.pad = pad;
        repeat.control = control;
        repeat.secondsLeft = FIRST_REPEAT_SECONDS;
    }

    /** Returns the menu that a control would work. A player's own comes before one that all share. */
    @Nullable
    Panel menuFor(int pad, Control control) {
        Panel best = null;
        for (int i = screens.showing.size() - 1; i >= 0; i--) {
            Panel panel = screens.showing.get(i);
            if (!screens.answers(panel) || !controls.owns(panel.player, pad, control)) continue;
            if (panel.mode == Mode.DIALOG) return best != null ? best : panel;
            if (panel.active && (best == null || best.player == Panel.ANYONE)) best = panel;
        }
        return best;
    }

    private @Nullable Widget hotkeyed(int pad, Control control) {
        int claimant = claimantOf(control);
        for (int i = screens.showing.size() - 1; i >= 0; i--) {
            Panel panel = screens.showing.get(i);
            boolean owns = claimant > 0
                    ? panel.player == claimant || panel.player == Panel.ANYONE
                    : controls.owns(panel.player, pad, control);
            if (!screens.answers(panel) || !owns) continue;
            Widget found = withHotkey(panel, control);
            if (found != null || panel.mode == Mode.DIALOG) return found;
        }
        return null;
    }

    /** Returns the first player at the keyboard whose screen has a key that nobody has bound as a hotkey, or -1. */
    private int claimantOf(Control control) {
        if (!(control instanceof Key) || controls.isBound(control)) return -1;
        int first = -1;
        for (int i = 0; i < screens.showing.size(); i++) {
            Panel panel = screens.showing.get(i);
            int player = Math.max(0, panel.player);
            boolean claims = panel.live && controls.isAtKeyboard(player) && withHotkey(panel, control) != null;
            if (claims && (first < 0 || player < first)) first = player;
        }
        return first;
    }

    private static @Nullable Widget withHotkey(Widget container, Control control) {
        for (int i = 0; i < container.count; i++) {
            Widget child = container.child(i);
            if (child instanceof Panel || !child.enabled) continue;
            Widget found = child.traits.hotkeys.contains(control) ? child : withHotkey(child, control);
            if (found != null) return found;
        }
        return null;
    }

    private void obey(Panel menu, Command command, Control control, boolean repeated) {
        Widget focus = menu.focus;
        screens.pointer.rest();
        switch (command) {
            case BACK -> screens.goBack(menu);
            case ACCEPT -> {
                if (focus != null) accept(focus, control);
            }
            case NEXT -> {
                if (focus != null) focusOn(search.inOrder(menu, focus, screens.isShiftDown()), control);
            }
            case TAB_BEFORE, TAB_AFTER -> turnTab(menu, (command == Command.TAB_AFTER) != screens.mirrored ? 1 : -1);
            default -> {
                if (focus == null) {
                    menu.scrollTo(menu.scroll + command.dy * SCROLL_STEP * screens.unit);
                } else if (command.dx != 0 && (focus.kind == Kind.SLIDER || focus.kind == Kind.CHOICE)) {
                    focus.steps += screens.mirrored ? -command.dx : command.dx;
                    screens.play(Blip.MOVE, focus);
                } else {
                    move(menu, focus, command, control, repeated);
                }
            }
        }
    }

    private void accept(Widget widget, Control control) {
        if (widget.kind == Kind.FIELD) {
            screens.focusOn(widget);
            if (control instanceof Pad) {
                widget.open = true;
            } else {
                screens.typist.begin(widget, control);
            }
        } else if (widget.kind == Kind.SLOT) {
            screens.pickOrDrop(widget);
        } else {
            screens.press(widget);
        }
    }

    private void move(Panel menu, Widget focus, Command way, Control control, boolean repeated) {
        float step = SCROLL_STEP * screens.unit;
        for (Widget scope = focus.kind == Kind.LIST ? focus : focus.scroller();
                scope != null;
                scope = scope.scroller()) {
            search.begin();
            search.ahead(scope, focus, way, false);
            Widget found = search.best();
            // Text between one control and the next is scrolled through, so that it can be read.
            boolean far = found == null
                    || found.y > scope.viewTop() + scope.viewHeight() + step
                    || found.y + found.height < scope.viewTop() - step;
            if (far && way.dy != 0 && scope.scrollTo(scope.scroll + way.dy * step)) return;
            if (found != null) {
                focusOn(found, control);
                return;
            }
        }
        search.begin();
        for (int i = 0; i < screens.showing.size(); i++) {
            Panel other = screens.showing.get(i);
            // A menu that lies wholly to one side is reached sideways, which leaves up and down to go round.
            if (way.dx == 0 && (other.x >= menu.x + menu.width || menu.x >= other.x + other.width)) continue;
            if (other != menu && other.player == menu.player && other.takesKeys() && screens.isReachable(other)) {
                search.ahead(other, focus, way, false);
            }
        }
        if (search.best() == null && !repeated) search.ahead(menu, focus, way, true);
        focusOn(search.best(), control);
    }

    private void focusOn(@Nullable Widget widget, Control control) {
        if (widget == null) return;
        screens.focusOn(widget);
        widget.reveal();
        screens.play(Blip.MOVE, widget);
        if (widget.kind == Kind.FIELD && !(control instanceof Pad)) screens.typist.begin(widget, control);
    }

    private void turnTab(Panel menu, int step) {
        Widget bar = tabBarOf(menu);
        for (int i = 1; bar != null && i < bar.count; i++) {
            Widget tab = bar.child(Math.floorMod(bar.value + i * step, bar.count));
            if (tab.enabled) {
                screens.focusOn(tab);
                screens.press(tab);
                return;
            }
        }
    }

    private static @Nullable Widget tabBarOf(Panel menu) {
        return menu.find(widget -> widget.kind == Kind.TAB_BAR);
    }

    /** Gives a menu a focus if it has none, or if the widget that had it is gone. */
    void mendFocus(Panel menu, long frame) {
        Widget focus = menu.focus;
        if (focus != null && focus.frame == frame && focus.isFocusable()) return;
        search.begin();
        if (focus != null) search.near(menu, focus);
        menu.focus = focus == null ? menu.firstFocusable() : search.best();
        boolean onField = focus == null && menu.active && menu.focus != null && menu.focus.kind == Kind.FIELD;
        if (onField
                && menu.focus != null
                && screens.isAtDesk()
                && controls.owns(menu.player, Interceptor.NO_PAD, Key.ENTER)) {
            screens.typist.begin(menu.focus, null);
        }
    }
}
