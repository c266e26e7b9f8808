package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.spi.Run;
import dev.tickwork.tools.internal.inspect.state.Browser;
import dev.tickwork.tools.internal.inspect.state.Picker;
import dev.tickwork.tools.internal.inspect.state.Spot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Selects what is clicked in the world, and marks it there. */
final class WorldPicks {
    // In the game's screen pixels.
    private static final float REACH = 16;
    private static final float RING = 9;

    private final Browser browser;
    private final Run run;
    private final TreeView tree;
    private final Status status;
    private Picker.@Nullable Pick picked;

    // The camera as the world was drawn, which an overlay scene may move afterwards.
    private float left;
    private float top;
    private float zoom = 1;

    WorldPicks(Browser browser, Run run, TreeView tree, Status status) {
        this.browser = browser;
        this.run = run;
        this.tree = tree;
        this.status = status;
    }

    /** Selects what is at a point of the screen, or the next thing there if the first is selected already. */
    void click(float screenX, float screenY, float screenHeight) {
        float x = left + screenX / zoom;
        float y = top + screenY / zoom;
        float reach = REACH * Math.max(1, screenHeight / 360) / zoom;
        List<Picker.Pick> picks = Picker.at(browser, run.simulation(), x, y, reach);
        String place = Math.round(x) + ", " + Math.round(y);
        if (picks.isEmpty()) {
            tree.deselect();
            status.say("No body or position is at " + place + ".");
            return;
        }
        int index = picked == null ? 0 : (picks.indexOf(picked) + 1) % picks.size();
        picked = picks.get(index);
        tree.reveal(picked.owner());
        String more = picks.size() == 1
                ? "."
                : ", " + (index + 1) + " of " + picks.size() + " here. Click again for the next.";
        status.say("Selected " + Outline.pathOf(tree.selected()) + more);
    }

    void mark(Canvas canvas, float fineness) {
        left = canvas.camera().left();
        top = canvas.camera().top();
        zoom = canvas.camera().zoom();
        Spot spot = selectedSpot();
        if (spot == null) return;
        float line = 1 / (fineness * zoom);
        Drawing.OfShape shape = spot.width() > 0
                ? canvas.rect(
                        spot.x() - 2 * line, spot.y() - 2 * line, spot.width() + 4 * line, spot.height() + 4 * line)
                : canvas.circle(spot.x(), spot.y(), RING / zoom);
        shape.outline(line).color(Pen.ACCENT).layer(1000);
    }

    /** A crowd's member is not among its owner's fields, so the body that was clicked is followed for itself. */
    private @Nullable Spot selectedSpot() {
        if (picked == null || !String.join("", picked.owner()).equals(tree.selected())) return tree.selectedSpot();
        Object body = run.simulation().root();
        for (String label : picked.body()) body = browser.child(body, label);
        return body == Browser.ABSENT ? null : Spot.of(browser, body);
    }
}
