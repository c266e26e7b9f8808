package dev.tickwork.ui.internal.screen;

import dev.tickwork.input.Control;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Interceptor;
import dev.tickwork.input.Mouse;
import dev.tickwork.ui.internal.screen.Panel.Mode;
import org.jspecify.annotations.Nullable;

/** Works the screens from the mouse or a finger. */
final class PointerInput {
    // In units.
    private static final int DRAG_DISTANCE = 4;
    private static final int NOTCH = 20;
    private static final float DOUBLE_CLICK_SECONDS = 0.4f;

    private enum Drag {
        NONE,
        SLIDER,
        TEXT,
        ITEM,
        CONTENT,
        SCROLL_BAR
    }

    private final Screens screens;
    private final Devices devices;
    private final PlayerControls controls;

    /** What the pointer is over, or null once keys or a pad have been used. */
    @Nullable
    Widget hovered;

    /** What the button went down on. */
    @Nullable
    Widget held;

    private Drag drag = Drag.NONE;
    private boolean resting = true;
    private float downX;
    private float downY;
    private float downScroll;
    private float downSeconds = -1;

    PointerInput(Screens screens, Devices devices, PlayerControls controls) {
        this.screens = screens;
        this.devices = devices;
        this.controls = controls;
    }

    /** Makes a pointer that merely lies on a widget count for nothing until it moves. */
    void rest() {
        resting = true;
        hovered = null;
    }

    boolean isDraggingItem() {
        return drag == Drag.ITEM;
    }

    boolean isResting() {
        return resting;
    }

    boolean wants(Control button) {
        Widget under = under();
        if (under == null) return false;
        if (under.panel().mode != Mode.HUD) return true;
        if (button == Mouse.WHEEL_UP || button == Mouse.WHEEL_DOWN) return scrollable(under) != null;
        return controlAround(under) != null || (button == Mouse.LEFT && isOnScrollBar(under));
    }

    void press(Control button) {
        Widget under = under();
        if (under == null) return;
        if (button == Mouse.RIGHT || button == Mouse.BACK) screens.goBack(under.panel());
        if (button != Mouse.LEFT) return;
        boolean twice = screens.seconds - downSeconds < DOUBLE_CLICK_SECONDS && !hasMoved();
        resting = false;
        downX = screens.pointerX();
        downY = screens.pointerY();
        downSeconds = screens.seconds;
        Widget control = controlAround(under);
        held = control != null && control.enabled ? control : under;
        if (held != screens.typist.field()) screens.typist.end();
        drag = isOnScrollBar(under) ? Drag.SCROLL_BAR : Drag.NONE;
        if (control == null || !control.enabled) return;
        screens.focusOn(control);
        if (control.kind == Kind.FIELD && control.edit != null) {
            screens.typist.begin(control, null);
            control.edit.point(downX, screens.isShiftDown(), twice);
            drag = twice ? Drag.NONE : Drag.TEXT;
        } else if (control.kind == Kind.SLIDER && !devices.pointerIsFinger() && isOnValue(control)) {
            drag = Drag.SLIDER;
            follow();
        }
    }

    void release(Control button) {
        if (button != Mouse.LEFT) return;
        follow();
        Widget pressed = held;
        Widget under = under();
        Widget target = under == null ? null : controlAround(under);
        if (pressed != null && drag == Drag.ITEM) {
            if (target != null && target != pressed && target.kind == Kind.SLOT && target.enabled) {
                screens.drop(pressed, target);
            }
        } else if (drag == Drag.NONE && target != null && target == pressed && target.enabled) {
            click(target);
        }
        held = null;
        drag = Drag.NONE;
        if (devices.pointerIsFinger()) rest();
    }

    private void click(Widget control) {
        switch (control.kind) {
            case SLOT -> {
                Widget carried = screens.carried(control.panel().player);
                screens.drop(carried != null ? carried : control, control);
            }
            case SLIDER -> {
                if (isOnValue(control)) slide(control);
            }
            case CHOICE -> {
                float start = Layout.valueStart(control, screens.unit);
                control.steps += isOnValue(control) && along(control) < (start + control.width) / 2 ? -1 : 1;
                screens.play(Screens.Blip.MOVE, control);
            }
            case FIELD -> {}
            default -> screens.press(control);
        }
    }

    void frame() {
        if (held != null && !screens.isReachable(held)) {
            held = null;
            drag = Drag.NONE;
        }
        boolean moved = devices.pointerMoved() && (held != null || !devices.pointerIsFinger());
        resting &= !moved;
        follow();
        Widget under = resting && devices.wheelY() == 0 ? null : under();
        Widget list = under == null ? null : scrollable(under);
        if (list != null && devices.wheelY() != 0) list.scrollTo(list.scroll + devices.wheelY() * NOTCH * screens.unit);
        Widget control = under == null ? null : controlAround(under);
        hovered = resting ? null : control != null ? control : under;
        boolean free = (held == null || drag == Drag.ITEM) && screens.typist.field() == null;
        if (moved && free && control != null && control.enabled) screens.focusOn(control);
    }

    /** Carries on with whatever the held button is doing. */
    private void follow() {
        Widget widget = held;
        if (widget == null) return;
        if (drag == Drag.NONE && hasMoved()) startDrag(widget);
        Widget list = scrollable(widget);
        float y = screens.pointerY();
        if (drag == Drag.SLIDER) {
            slide(widget);
        } else if (drag == Drag.TEXT && widget.edit != null) {
            if (hasMoved()) widget.edit.dragTo(screens.pointerX());
        } else if (drag == Drag.CONTENT && list != null) {
            list.scrollTo(downScroll + downY - y);
        } else if (drag == Drag.SCROLL_BAR && list != null) {
            list.scrollTo((y - list.viewTop()) / list.viewHeight() * list.contentHeight - list.viewHeight() / 2);
        } else if (drag == Drag.ITEM
                && list != null
                && screens.pointerX() >= list.x
                && screens.pointerX() < list.x + list.width) {
            // An item held past the end of its list brings more of the list into view.
            int beyond = y < list.viewTop() ? -1 : y > list.viewTop() + list.viewHeight() ? 1 : 0;
            list.scrollTo(list.scroll + 2f * beyond * screens.unit);
        }
    }

    private void startDrag(Widget widget) {
        boolean sideways = Math.abs(screens.pointerX() - downX) > Math.abs(screens.pointerY() - downY);
        Widget list = scrollable(widget);
        if (widget.kind == Kind.SLOT && widget.sprite != null && widget.enabled) {
            drag = Drag.ITEM;
        } else if (widget.kind == Kind.SLIDER && widget.enabled && (sideways || list == null)) {
            drag = Drag.SLIDER;
        } else if (list != null) {
            drag = Drag.CONTENT;
            downScroll = list.scroll;
        }
    }

    private void slide(Widget slider) {
        float share =
                (along(slider) - Layout.trackStart(slider, screens.unit)) / Layout.trackLength(slider, screens.unit);
        slider.pointedShare = Math.max(0, Math.min(1, share));
    }

    private boolean hasMoved() {
        return Math.max(Math.abs(screens.pointerX() - downX), Math.abs(screens.pointerY() - downY))
                > DRAG_DISTANCE * screens.unit;
    }

    /** Returns how far the pointer is from the side on which a widget's label begins. */
    private float along(Widget widget) {
        return screens.mirrored ? widget.x + widget.width - screens.pointerX() : screens.pointerX() - widget.x;
    }

    private boolean isOnValue(Widget row) {
        return along(row) >= Layout.valueStart(row, screens.unit);
    }

    private boolean isOnScrollBar(Widget under) {
        return under.maxScroll() > 0
                && under.contains(screens.pointerX(), screens.pointerY())
                && along(under) >= under.width - (Layout.SCROLL_BAR + 1) * screens.unit;
    }

    /** Returns the innermost widget under the pointer, the dialog that stands in its way, or null. */
    private @Nullable Widget under() {
        Widget onHud = null;
        for (int i = screens.showing.size() - 1; i >= 0; i--) {
            Panel panel = screens.showing.get(i);
            if (!screens.answers(panel) || !controls.owns(panel.player, Interceptor.NO_PAD, Mouse.LEFT)) continue;
            if (panel.contains(screens.pointerX(), screens.pointerY())) {
                Widget found = within(panel);
                // What lies behind the gaps of a HUD can still be clicked.
                if (panel.mode != Mode.HUD || controlAround(found) != null || scrollable(found) != null) return found;
                if (onHud == null) onHud = found;
            } else if (panel.mode == Mode.DIALOG) {
                return panel;
            }
        }
        return onHud;
    }

    private Widget within(Widget container) {
        float y = screens.pointerY();
        if (y < container.viewTop() || y >= container.viewTop() + container.viewHeight()) return container;
        for (int i = 0; i < container.count; i++) {
            Widget child = container.child(i);
            if (!(child instanceof Panel) && child.contains(screens.pointerX(), y)) return within(child);
        }
        return container;
    }

    private static @Nullable Widget controlAround(Widget widget) {
        Widget at = widget;
        while (at != null && !at.kind.isControl()) at = at instanceof Panel ? null : at.parent;
        return at;
    }

    private static @Nullable Widget scrollable(Widget widget) {
        Widget at = widget;
        while (at != null && at.maxScroll() == 0) at = at.scroller();
        return at;
    }
}
