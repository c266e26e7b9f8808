package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import org.teavm.jso.JSBody;

/** Tells the page what each tick was given, as the object {@code seen}. */
public final class InputProbe implements Game {
    enum Action {
        LEFT,
        RIGHT,
        JUMP,
        OPEN_MAP,
        CLICK,
        ZOOM
    }

    private static final Action[] ACTIONS = Action.values();

    public static void main(String[] args) {
        Tickwork.game("Input", InputProbe::new)
                .size(320, 180)
                .bind(Action.LEFT, Key.A, Pad.STICK_LEFT)
                .bind(Action.RIGHT, Key.D, Pad.STICK_RIGHT)
                .bind(Action.JUMP, Key.SPACE, Pad.A)
                .bind(Action.OPEN_MAP, Key.TAB)
                .bind(Action.CLICK, Mouse.LEFT)
                .bind(Action.ZOOM, Mouse.WHEEL_UP, Mouse.RIGHT, Pad.RIGHT_TRIGGER)
                .run(args);
    }

    @Override
    public void step(Tick tick) {
        Seat seat = tick.seat(0);
        String held = "";
        String pressed = "";
        for (Action action : ACTIONS) {
            held += seat.isDown(action) ? " " + action : "";
            pressed += seat.pressed(action) ? " " + action : "";
        }
        float axis = seat.axis(Action.LEFT, Action.RIGHT);
        publish((int) tick.number(), held.strip(), pressed, axis, seat.pointerX(), seat.pointerY());
    }

    @JSBody(
            params = {"tick", "held", "pressed", "axis", "x", "y"},
            script = "var presses = (window.seen ? window.seen.presses : '') + pressed;"
                    + " window.seen = {tick: tick, held: held, presses: presses, axis: axis, x: x, y: y};")
    private static native void publish(int tick, String held, String pressed, float axis, float x, float y);

    @Override
    public void draw(Canvas canvas) {
        canvas.clear(0xFFFFFF);
    }
}
