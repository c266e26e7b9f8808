package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.replay.RunHistory;
import dev.tickwork.time.Timeline;
import dev.tickwork.tools.internal.inspect.query.Expression;
import dev.tickwork.tools.internal.inspect.query.QueryException;
import dev.tickwork.tools.internal.inspect.search.Search;
import dev.tickwork.tools.internal.inspect.state.Browser;
import dev.tickwork.ui.ToolScreens;
import dev.tickwork.ui.Ui;
import java.util.Set;

/** The open inspector: the state's tree at one side, and the searches and the timeline along the foot. */
final class Inspector {
    // In units. The first four are what the toolkit gives a panel.
    private static final int MARGIN = 4;
    private static final int PADDING = 6;
    private static final int GAP = 2;
    private static final int CONTROL = 12;
    private static final int TREE_WIDTH = 204;
    private static final int SMALL_BUTTON = 16;

    private static final Set<Key> KEYS =
            Set.of(Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT, Key.SPACE, Key.BACKSPACE, Key.ENTER);

    final Travel travel;
    final Pins pins;
    private final Notes notes;
    private final Run run;
    private final InputFocus focus;
    private final ToolScreens screens;
    private final Pointer pointer;
    private final Status status = new Status();
    private final TreeView tree;
    private final Graphs graphs;
    private final WorldPicks picks;

    /** Whether the next click picks although the game is running. */
    private boolean isArmed;

    private long undrawnTick = -1;

    Inspector(Wiring wiring, Notes notes) {
        this.notes = notes;
        run = wiring.get(Run.class);
        focus = wiring.get(InputFocus.class);
        screens = new ToolScreens(wiring);
        pointer = new Pointer(wiring.get(Devices.class), screens);
        travel = new Travel(
                wiring.get(RunHistory.class), run, wiring.get(Timeline.class), wiring.get(View.class), status);
        pins = new Pins(notes, travel, status);
        Browser browser = new Browser();
        tree = new TreeView(browser, notes, pins, pointer, run);
        graphs = new Graphs(pins, travel, pointer, notes, run);
        picks = new WorldPicks(browser, run, tree, status);
    }

    void frame(float realSeconds) {
        screens.frame(realSeconds);
        if (travel.frame()) pins.renew();
        pins.frame();
        screens.takeEveryClick(isPicking());
        screens.takeKeys(hasKeys() ? KEYS : Set.of());
    }

    /** A paused game can be stepped with its keys held, so they stay the game's until a row is selected. */
    private boolean hasKeys() {
        boolean isWanted = travel.history.isReplay()
                || (travel.isPaused() && !tree.selected().isEmpty());
        return isWanted && !focus.isCaptured();
    }

    private void press(Key key) {
        String text = notes.typed;
        switch (key) {
            case UP -> tree.move(-1);
            case DOWN -> tree.move(1);
            case LEFT -> tree.closeOrGoUp();
            case RIGHT -> tree.open();
            case SPACE -> {
                if (!text.isBlank()) pins.toggle(text, run.simulation());
            }
            case BACKSPACE -> {
                if (!text.isBlank()) travel.search(Search.PREVIOUS_CHANGE, text);
            }
            default -> enter(text);
        }
    }

    private void enter(String text) {
        if (!text.isBlank()) travel.search(isField(text) ? Search.NEXT_CHANGE : Search.FIRST_TRUE, text);
    }

    /** Clicks are the game's while it is being played, and the pause menu's while that is open. */
    private boolean isPicking() {
        return isArmed || ((travel.isPaused() || travel.history.isReplay()) && !focus.isCaptured());
    }

    /** Stops at a tick that the game cannot draw, so that its state can be looked at. */
    void drawFailed(RuntimeException fault) {
        travel.pause();
        long tick = run.simulation().tick();
        if (tick != undrawnTick) status.drawFailed(tick, fault);
        undrawnTick = tick;
    }

    void drawInWorld(Canvas canvas) {
        picks.mark(canvas, screens.fineness());
    }

    void draw(Canvas canvas) {
        if (screens.click() == ToolScreens.Click.ELSEWHERE && isPicking()) {
            picks.click(pointer.devices().pointerX(), pointer.devices().pointerY(), canvas.height());
            isArmed = false;
        }
        screens.keys().forEach(this::press);
        screens.draw(canvas, this::declare);
    }

    private void declare(Ui ui, Canvas canvas) {
        float inside = Math.max(1, canvas.width() - 2 * (MARGIN + PADDING));
        int statusRows = travel.isBusy() ? 1 : status.rows(canvas, inside, situation());
        float footHeight = 2 * PADDING + CONTROL + statusRows * (Pen.ROW + GAP) + graphs.height(canvas) + GAP;
        declareTree(ui, Math.min(TREE_WIDTH, canvas.width() / 2), canvas.height() - footHeight - 2 * MARGIN - GAP);
        ui.theme(Pen.THEME)
                .anchor(0.5f, notes.isTimelineOnTop ? 0 : 1)
                .width(canvas.width())
                .id(1)
                .panel("");
        ui.row();
        declareTimeButtons(ui);
        declareSearch(ui);
        ui.end();
        declareStatus(ui, inside);
        ui.custom(
                inside,
                graphs.height(canvas),
                graphs,
                (on, own, x, y, width, height) -> own.draw(on, x, y, width, height));
        ui.end();
    }

    private void declareTree(Ui ui, float width, float height) {
        ui.theme(Pen.THEME)
                .anchor(notes.isOnTheLeft ? 0 : 1, notes.isTimelineOnTop ? 1 : 0)
                .width(width)
                .id(0)
                .panel("");
        ui.row();
        ui.color(Pen.ACCENT).text("Inspector");
        ui.space();
        if (ui.verbatim()
                .color(isPicking() ? Pen.ACCENT : Pen.TEXT)
                .tooltip("Select a body with the next click.")
                .button("Pick")) {
            isArmed = !isArmed;
        }
        if (small(ui, notes.isOnTheLeft ? "→" : "←", "Move to the other side.")) notes.isOnTheLeft = !notes.isOnTheLeft;
        if (small(ui, notes.isTimelineOnTop ? "↓" : "↑", "Move the timeline."))
            notes.isTimelineOnTop = !notes.isTimelineOnTop;
        if (small(ui, "×", "Close (F4).")) notes.isOpen = false;
        ui.end();
        float room = Math.max(CONTROL, height - 2 * PADDING - CONTROL - GAP);
        ui.custom(
                Math.max(1, width - 2 * PADDING),
                room,
                tree,
                (on, own, x, y, across, down) -> own.draw(on, x, y, across, down));
        ui.end();
    }

    private void declareTimeButtons(Ui ui) {
        if (!travel.canMove()) return;
        if (small(ui, "|<", "Go to the start.")) travel.goTo(travel.history.start());
        if (small(ui, "<", "Go back a tick.")) travel.step(-1);
        if (ui.verbatim().width(38).id(0).button(travel.isPaused() ? "Play" : "Pause")) {
            if (travel.isPaused()) {
                travel.play();
            } else {
                travel.pause();
            }
        }
        if (small(ui, ">", "Go on a tick.")) travel.step(1);
        if (small(ui, ">|", travel.history.isReplay() ? "Go to the end." : "Go to the present."))
            travel.goTo(travel.history.end());
    }

    private void declareSearch(Ui ui) {
        if (hasKeys()) ui.hotkey(Key.TAB);
        notes.typed = ui.verbatim()
                .detail("A field, or a condition: hero.health < 0")
                .textField("", notes.typed, Expression.MAX_LENGTH);
        String text = notes.typed;
        if (ui.entered()) enter(text);
        if (action(ui, 52, "← Change", "Go to the previous tick on which it changed."))
            travel.search(Search.PREVIOUS_CHANGE, text);
        if (action(ui, 52, "Change →", "Go to the next tick on which it changes."))
            travel.search(Search.NEXT_CHANGE, text);
        if (action(ui, 56, "First true", "Go to the first tick on which it holds."))
            travel.search(Search.FIRST_TRUE, text);
        if (action(ui, 34, pins.has(text.strip()) ? "Unpin" : "Pin", "Graph it along the timeline."))
            pins.toggle(text, run.simulation());
    }

    private static boolean isField(String text) {
        try {
            return Expression.parse(text).isField();
        } catch (QueryException shownByTheSearch) {
            return false;
        }
    }

    private void declareStatus(Ui ui, float width) {
        if (!travel.isBusy()) {
            status.show(ui, width, situation());
            return;
        }
        ui.height(Pen.ROW).row();
        ui.color(Pen.DIM).text("Playing a copy of the game");
        ui.bar(graphs.shareOf(travel.reached()));
        if (ui.verbatim().width(44).height(Pen.ROW).button("Cancel")) {
            travel.cancel();
            status.say("Cancelled.");
        }
        ui.end();
    }

    private String situation() {
        if (!travel.canMove()) return "In a match the inspector only looks. A search names the tick.";
        if (travel.isLookingBack()) return "This is a copy of the past. Play goes on from the present.";
        String crash = travel.history.isReplay() ? travel.reel().crash() : null;
        if (crash != null)
            return "The replay ends in " + crash.lines().findFirst().orElse("");
        return isPicking()
                ? "Click a body to select it, or the dot on a row to pin it."
                : "Pause, then click a body to select it.";
    }

    private boolean action(Ui ui, float width, String label, String note) {
        return ui.verbatim()
                .enabled(!notes.typed.isBlank())
                .width(width)
                .tooltip(note)
                .button(label);
    }

    private static boolean small(Ui ui, String label, String note) {
        return ui.verbatim().width(SMALL_BUTTON).tooltip(note).button(label);
    }

    void close() {
        pins.close();
        travel.close();
        screens.close();
    }
}
