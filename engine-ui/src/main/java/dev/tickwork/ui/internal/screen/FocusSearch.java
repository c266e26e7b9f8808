package dev.tickwork.ui.internal.screen;

import org.jspecify.annotations.Nullable;

/** Finds the widget that the focus goes to. */
final class FocusSearch {
    /** A widget off to one side must be this many times nearer than one straight ahead. */
    private static final float SIDEWAYS_COST = 8;

    private @Nullable Widget best;
    private float bestCost;

    // For Tab.
    private @Nullable Widget previous;

    void begin() {
        best = null;
        bestCost = Float.MAX_VALUE;
    }

    @Nullable
    Widget best() {
        return best;
    }

    /** Considers what lies in a direction from a widget. With {@code wrap}, it starts from the far side instead. */
    void ahead(Widget container, Widget from, Command way, boolean wrap) {
        for (int i = 0; i < container.count; i++) {
            Widget to = container.child(i);
            if (to instanceof Panel || (!wrap && isScrolledAway(to, from))) continue;
            if (to != from && to.isFocusable()) consider(to, cost(from, to, way, wrap));
            ahead(to, from, way, wrap);
        }
    }

    private static boolean isScrolledAway(Widget to, Widget from) {
        Widget list = to.scroller();
        return list != null
                && !from.isInside(list)
                && (to.y + to.height <= list.viewTop() || to.y >= list.viewTop() + list.viewHeight());
    }

    private static float cost(Widget from, Widget to, Command way, boolean wrap) {
        float gapX = Math.max(to.x - from.x - from.width, from.x - to.x - to.width);
        float gapY = Math.max(to.y - from.y - from.height, from.y - to.y - to.height);
        float offX = to.x + to.width / 2 - from.x - from.width / 2;
        float offY = to.y + to.height / 2 - from.y - from.height / 2;
        boolean across = way.dx != 0;
        float forward = across ? offX * way.dx : offY * way.dy;
        float along = across ? gapX : gapY;
        float aside = across ? gapY : gapX;
        if (along < 0 || (forward > 0) == wrap || (wrap && across && aside >= 0)) return Float.MAX_VALUE;
        float tieBreak = Math.abs(across ? offY : offX) / 100;
        // Up and down go line by line, so that none is skipped for being narrow.
        float sideways = Math.max(0, aside + 1) * (across ? SIDEWAYS_COST : 0.1f);
        return (wrap ? -along : along) + sideways + tieBreak;
    }

    /** Considers what lies nearest to where a widget was. */
    void near(Widget container, Widget gone) {
        for (int i = 0; i < container.count; i++) {
            Widget to = container.child(i);
            if (to instanceof Panel) continue;
            if (to.isFocusable()) consider(to, Math.abs(to.x - gone.x) + Math.abs(to.y - gone.y));
            near(to, gone);
        }
    }

    /** Returns the widget declared after or before another, going round at the ends. */
    @Nullable
    Widget inOrder(Panel panel, Widget from, boolean backward) {
        best = previous = null;
        walk(panel, from, backward);
        return best != null ? best : backward ? previous : panel.firstFocusable();
    }

    private void walk(Widget container, Widget from, boolean backward) {
        for (int i = 0; i < container.count; i++) {
            Widget to = container.child(i);
            if (to instanceof Panel) continue;
            if (to.isFocusable()) {
                if ((backward ? to : previous) == from) best = backward ? previous : to;
                previous = to;
            }
            walk(to, from, backward);
        }
    }

    private void consider(Widget to, float cost) {
        if (cost < bestCost) {
            best = to;
            bestCost = cost;
        }
    }
}
