package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Edit;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.input.Typing;
import java.util.Objects;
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
                .bind(Action.OPEN_MAP, Key.TAB, Mouse.BACK)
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
        Devices devices = Objects.requireNonNull(canvas.view().find(Devices.class));
        Typing typing = devices.typing();
        if (hasField()) typing.focus(40, 20, 100, 10, "sélection");
        StringBuilder typed = new StringBuilder();
        for (int i = 0; i < typing.count(); i++) {
            if (typing.edit(i) == Edit.CHARACTER) typed.appendCodePoint(typing.codePoint(i));
            else
                typed.append(typing.shift(i) ? "<+" : "<")
                        .append(typing.edit(i))
                        .append('>');
        }
        publishView(
                typed.toString(),
                typing.composition() + "@" + typing.compositionCaret(),
                devices.nameOf(Key.W),
                devices.lastUsed() + (devices.pointerIsFinger() ? " finger" : ""),
                devices.wheelY());
    }

    @JSBody(script = "return !!window.field;")
    private static native boolean hasField();

    @JSBody(
            params = {"typed", "composition", "nameOfW", "device", "wheel"},
            script = "window.typed = (window.typed || '') + typed; window.composition = composition;"
                    + " window.nameOfW = nameOfW; window.device = device; window.wheel = (window.wheel || 0) + wheel;")
    private static native void publishView(
            String typed, String composition, String nameOfW, String device, float wheel);
}
