package dev.tickwork.ui.internal.screen;

import dev.tickwork.ui.Theme;
import java.util.ArrayList;
import java.util.List;

/** Matches the widgets that a game declares in each frame with those of the frame before. */
public final class Tree {
    private static final int MAX_DEPTH = 64;

    /** How many absent widgets a container remembers, such as those of its other tabs. */
    private static final int MAX_ABSENT = 256;

    private final Widget top = new Widget(Kind.COLUMN, 0, null);
    private final List<Widget> open = new ArrayList<>();
    public final Theme theme;

    /** What has been said of the next widget. */
    public Traits next = new Traits();

    private Traits spare = new Traits();
    long frame = 1;

    Tree(Theme theme) {
        this.theme = theme;
        top.enabled = true;
    }

    public boolean isOpen() {
        return !open.isEmpty();
    }

    /** Returns the container that is being filled. */
    public Widget current() {
        if (open.isEmpty()) {
            next.clear();
            throw new IllegalStateException("No screen is open. Call menu, panel, hud or dialog first, and end after.");
        }
        return open.get(open.size() - 1);
    }

    /** Declares a widget, which is last frame's if that had one of the same kind and id or name in the same container. */
    public Widget add(Kind kind, CharSequence name) {
        Widget parent = kind == Kind.PANEL && open.isEmpty() ? top : current();
        long key = next.hasId ? next.id : hash(name);
        if (kind == Kind.PANEL) key = key * 31 + next.seat;
        if (parent.tabBar != null) key = key * 31 + parent.tabBar.value + 1; // Each tab has widgets of its own.
        Widget widget = claim(parent, kind, key);
        if (widget.frame != frame - 1) widget.reappear();
        widget.frame = frame;
        widget.count = 0;
        widget.tabBar = null;
        widget.text.setLength(0);
        widget.options.setLength(0);

        Traits said = next;
        next = widget.traits;
        next.clear();
        widget.traits = said;
        widget.theme = said.theme != null ? said.theme : parent == top ? theme : parent.theme;
        widget.enabled = said.enabled && (kind == Kind.PANEL || parent.enabled);
        return widget;
    }

    /** Declares a tab, in a bar that the container's first tab brings, and returns whether it is the open one. */
    public boolean addTab(CharSequence name, CharSequence text) {
        Widget container = current();
        Widget bar = container.tabBar;
        if (bar == null) {
            Traits ofTab = next;
            next = spare;
            bar = add(Kind.TAB_BAR, "");
            spare = next;
            next = ofTab;
            container.tabBar = bar;
        }
        push(bar);
        add(Kind.TAB, name).text.append(text);
        open.remove(open.size() - 1);
        return bar.value == bar.count - 1;
    }

    private static Widget claim(Widget parent, Kind kind, long key) {
        List<Widget> children = parent.children;
        int place = parent.count++;
        for (int i = place; i < children.size(); i++) {
            Widget known = children.get(i);
            if (known.kind != kind || known.key != key) continue;
            if (i != place) children.add(place, children.remove(i));
            return known;
        }
        Widget made = kind == Kind.PANEL ? new Panel(key, parent) : new Widget(kind, key, parent);
        children.add(place, made);
        return made;
    }

    public void push(Widget container) {
        if (open.size() == MAX_DEPTH) {
            open.clear();
            throw new IllegalStateException("Widgets are nested over " + MAX_DEPTH + " deep. Is an end() missing?");
        }
        open.add(container);
    }

    public Widget pop() {
        Widget closed = current();
        open.remove(open.size() - 1);
        forgetAbsent(closed);
        return closed;
    }

    /** Forgets what a drawing that threw had left open. */
    void abandon() {
        open.clear();
    }

    /** Ends the frame, and refuses one in which something was left open. */
    void finish() {
        Widget unclosed = open.isEmpty() ? null : open.get(0);
        open.clear();
        next.clear();
        forgetAbsent(top);
        top.count = 0;
        frame++;
        if (unclosed != null) {
            throw new IllegalStateException("The screen \"" + unclosed.text + "\" was still open when the frame ended."
                    + " Each menu, panel, row, list, card and open page needs its own end().");
        }
    }

    private static void forgetAbsent(Widget container) {
        List<Widget> children = container.children;
        while (children.size() > container.count + MAX_ABSENT) children.remove(children.size() - 1);
    }

    static long hash(CharSequence text) {
        long hash = 0xCBF29CE484222325L;
        for (int i = 0; i < text.length(); i++) hash = (hash ^ text.charAt(i)) * 0x100000001B3L;
        return hash;
    }
}
