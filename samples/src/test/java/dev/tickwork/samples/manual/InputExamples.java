package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Edit;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.InputMapper;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.input.Typing;
import dev.tickwork.math.Position;

/** The examples in docs/input.md, which are compiled and not run. */
abstract class InputExamples {
    enum Action {
        LEFT,
        RIGHT,
        FIRE
    }

    static final class Arena implements Game {

        public void step(Tick tick) {}

        public void draw(Canvas canvas) {}
    }

    void readName(Canvas canvas, StringBuilder name) {
        Typing typing = canvas.view().find(Devices.class).typing();
        typing.focus(20, 40, 120, 12, ""); // on every frame that the field has the focus
        for (int i = 0; i < typing.count(); i++) {
            if (typing.edit(i) == Edit.CHARACTER) name.appendCodePoint(typing.codePoint(i));
            if (typing.edit(i) == Edit.ESCAPE) name.setLength(0);
        }
    }

    void describe(String[] args) {
        Tickwork.game("Swarm", Arena::new)
                .seats(2)
                .bind(Action.LEFT, Key.A, Pad.LEFT, Pad.STICK_LEFT)
                .bind(Action.RIGHT, Key.D, Pad.RIGHT, Pad.STICK_RIGHT)
                .bind(Action.FIRE, Mouse.LEFT, Pad.RIGHT_TRIGGER)
                .bind(1, Action.FIRE, Key.ENTER) // a second player at this keyboard
                .run(args);
    }

    void read(Tick tick, Position ship) {
        Seat player = tick.seat(0);
        ship.move(3 * player.axis(Action.LEFT, Action.RIGHT), 0);
        if (player.pressed(Action.FIRE)) fireAt(player.pointerX(), player.pointerY());
    }

    abstract void fireAt(float x, float y);

    void alone() {
        enum Move {
            LEFT,
            RIGHT,
            JUMP,
            HIGH_JUMP
        } // one enum, at most 64 constants

        Bindings bindings = new Bindings()
                .bind(0, Move.LEFT, Key.LEFT, Pad.LEFT, Pad.STICK_LEFT)
                .bind(0, Move.JUMP, Key.SPACE, Pad.A);
        Devices devices = new Devices(); // the window feeds it
        InputMapper mapper = new InputMapper(bindings, devices, 1);
        InputFrame frame = new InputFrame();

        mapper.sample(0, System.nanoTime(), frame); // once a tick, on the clock that stamps the window's events
        boolean jumping = frame.isDown(Move.JUMP.ordinal());

        bindings.chord(
                0, Move.HIGH_JUMP, Chord.of(Key.UP, Key.SPACE).withinMillis(60).exclusive());
    }
}
