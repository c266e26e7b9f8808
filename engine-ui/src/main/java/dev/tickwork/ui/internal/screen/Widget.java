package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Sprite;
import dev.tickwork.ui.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One widget, kept from frame to frame: what the game last said of it, where it lies, and what the player did to it. */
public class Widget {
    public final Kind kind;
    final long key;
    public final @Nullable Widget parent;

    /** The first {@link #count} are this frame's. The rest are kept in case they come back. */
    final List<Widget> children = new ArrayList<>();

    int count;
    long frame = -1;

    // What the game said.
    public Traits traits = new Traits();
    public Theme theme = Theme.DEFAULT;
    public boolean enabled;
    public final StringBuilder text = new StringBuilder();
    public @Nullable Sprite sprite;

    /** A slider's value, a toggle's 0 or 1, a slot's number, a grid's columns, a tab bar's open tab, or a field's keyboard layer. */
    public int value;

    /** How many things a slot holds, or how many digits a slider leaves room for. */
    public int amount;

    /** How full a slider or a bar is, from 0 to 1. */
    public float share;

    public @Nullable Drawer drawer;
    public boolean followsEnd;
    public @Nullable Widget tabBar;

    /** All of a choice's options, a line each, since the widest sets its width. */
    final StringBuilder options = new StringBuilder();

    // Where it lies, in the screen's pixels.
    public float x;
    public float y;
    public float width;
    public float height;
    float naturalWidth;
    float contentHeight;
    float scroll;
    boolean scrolledToEnd = true;

    /** Stands for the text, font and width that {@link #textWidth} and {@link #textHeight} were measured with. */
    long widthStamp;

    long heightStamp;
    float textWidth;
    float textHeight;

    /** The last frame in which the pointer or the focus was on it, and when that began. */
    long attendedFrame;

    float attendedAt;

    // What the player did since the last frame.
    boolean pressed;
    int steps;
    float pointedShare = -1;
    int dropped = -1;

    /** Whether this button's page shows, or this field's keyboard. */
    public boolean open;

    public @Nullable TextEdit edit;

    /** Draws a widget that the game paints itself. */
    public interface Drawer {
        void draw(Canvas canvas, Widget widget);
    }

    Widget(Kind kind, long key, @Nullable Widget parent) {
        this.kind = kind;
        this.key = key;
        this.parent = parent;
    }

    /** Returns a number that stays the same for as long as this widget lasts. */
    public long identity() {
        return key;
    }

    Widget child(int index) {
        return children.get(index);
    }

    public Panel panel() {
        Widget at = this;
        while (!(at instanceof Panel)) at = Objects.requireNonNull(at.parent);
        return (Panel) at;
    }

    /** Returns whether the player has pressed it, and forgets that. */
    public boolean takePress() {
        boolean was = pressed && enabled;
        pressed = false;
        return was;
    }

    /** Returns how many steps the player has moved it by, and forgets them. */
    public int takeSteps() {
        int were = enabled ? steps : 0;
        steps = 0;
        return were;
    }

    /** Returns the slot that was dropped on this one, or -1, and forgets it. */
    public int takeDrop() {
        int from = enabled ? dropped : -1;
        dropped = -1;
        return from;
    }

    /** Returns a slider's value after what the player did to it, and shows that. */
    public int slide(int given, int min, int max, int step) {
        long range = (long) max - min;
        long moved = given + (long) takeSteps() * step;
        boolean pointed = pointedShare >= 0 && enabled;
        if (pointed) moved = pointedShare == 1 ? max : min + Math.round((double) pointedShare * range / step) * step;
        pointedShare = -1;
        value = moved == given ? given : (int) Math.max(min, Math.min(max, moved));
        share = range == 0 ? 1 : (float) Math.max(0, Math.min(1, ((double) value - min) / range));
        amount = Math.max(digits(min), digits(max));
        return value;
    }

    private static int digits(long number) {
        return number < 0 ? 1 + digits(-number) : number < 10 ? 1 : 1 + digits(number / 10);
    }

    /** Adds one of a choice's options. */
    public void offer(CharSequence option, boolean chosen) {
        options.append(option).append('\n');
        if (!chosen) return;
        traits.detail.setLength(0);
        traits.detail.append(option);
    }

    /** Opens a tab bar's first tab if the open one has gone. */
    public void mendOpenTab() {
        if (value >= count) value = 0;
    }

    /** Returns a field's text. */
    public TextEdit edit() {
        if (edit == null) edit = new TextEdit();
        return edit;
    }

    /** Returns what a player would call it. */
    @Override
    public String toString() {
        Widget inner = kind == Kind.CARD ? find(widget -> widget.text.length() > 0) : null;
        CharSequence own = kind == Kind.FIELD && text.length() == 0 ? traits.detail : text;
        return withoutDirectionMarks((inner != null ? inner.text : own).toString());
    }

    /** Removes the invisible marks by which a translation keeps its direction. */
    public static String withoutDirectionMarks(String text) {
        return text.replaceAll("[\\u200E\\u200F\\u2066-\\u2069]", "");
    }

    /** Forgets what was left from when it last showed. Half-typed text and scrolling stay. */
    void reappear() {
        pressed = open = false;
        steps = 0;
        pointedShare = dropped = -1;
    }

    boolean contains(float pointX, float pointY) {
        return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
    }

    /** Returns the top of the part that scrolls. */
    float viewTop() {
        return y;
    }

    float viewHeight() {
        return height;
    }

    float maxScroll() {
        return kind.scrolls() ? Math.max(0, contentHeight - viewHeight()) : 0;
    }

    /** Scrolls, and moves what is inside at once, since more input may come before the next layout. */
    boolean scrollTo(float wanted) {
        float next = Math.max(0, Math.min(maxScroll(), Math.round(wanted)));
        float moved = next - scroll;
        scroll = next;
        scrolledToEnd = next >= maxScroll();
        shiftChildren(-moved);
        return moved != 0;
    }

    private void shiftChildren(float down) {
        for (int i = 0; i < count; i++) {
            Widget child = child(i);
            if (child instanceof Panel) continue;
            child.y += down;
            child.shiftChildren(down);
        }
    }

    /** Returns the list or the panel that this scrolls in, or null for a panel. */
    @Nullable
    Widget scroller() {
        Widget at = this instanceof Panel ? null : parent;
        while (at != null && !at.kind.scrolls()) at = at.parent;
        return at;
    }

    boolean isInside(Widget container) {
        for (Widget at = this; at != null; at = at instanceof Panel ? null : at.parent) {
            if (at == container) return true;
        }
        return false;
    }

    /** A list of plain text takes the focus if it must be scrolled, so that keys and pads can do that. */
    boolean isFocusable() {
        return enabled && (kind.isControl() || (kind == Kind.LIST && maxScroll() > 0 && firstFocusable() == null));
    }

    @Nullable
    Widget firstFocusable() {
        return find(Widget::isFocusable);
    }

    /** Returns the first widget inside this one that passes a test. Panels that were opened inside it are left out. */
    public @Nullable Widget find(Predicate<Widget> test) {
        for (int i = 0; i < count; i++) {
            Widget child = child(i);
            if (child instanceof Panel) continue;
            Widget found = test.test(child) ? child : child.find(test);
            if (found != null) return found;
        }
        return null;
    }

    /** Scrolls whatever holds this until it shows. */
    public void reveal() {
        for (Widget list = scroller(); list != null; list = list.scroller()) {
            float below = y + height - list.viewTop() - list.viewHeight();
            if (below > 0) list.scrollTo(list.scroll + below);
            if (y < list.viewTop()) list.scrollTo(list.scroll + y - list.viewTop());
        }
    }
}
