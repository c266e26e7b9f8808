package dev.tickwork.ui;

import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.internal.screen.Panel;
import dev.tickwork.ui.internal.screen.Screens;
import dev.tickwork.ui.internal.screen.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;

/** Runs a game for two that is nothing but a screen, and notes what reaches its step. */
abstract class Stagehand {
    enum Move {
        LEFT,
        RIGHT,
        JUMP,
        FIRE,
        TALK
    }

    /** What widgets did. */
    final List<String> did = new ArrayList<>();

    /** The actions that the game saw pressed. */
    final List<String> reached = new ArrayList<>();

    ScreenTester player;

    Tickwork game(Consumer<Ui> screen) {
        return Rig.game(this::step, canvas -> screen.accept(Ui.of(canvas)))
                .seats(2)
                .bind(Move.LEFT, Key.LEFT, Pad.STICK_LEFT)
                .bind(Move.RIGHT, Key.RIGHT, Pad.STICK_RIGHT)
                .bind(Move.JUMP, Key.SPACE, Pad.A)
                .bind(Move.FIRE, Mouse.LEFT, Key.F, Pad.X)
                .bind(Move.TALK, Key.T)
                .bind(1, Move.LEFT, Key.J)
                .bind(1, Move.RIGHT, Key.L)
                .bind(1, Move.JUMP, Key.I);
    }

    void step(Tick tick) {
        for (int seat = 0; seat < tick.seats(); seat++) {
            for (Move move : Move.values()) {
                if (tick.seat(seat).pressed(move)) reached.add(seat + " " + move);
            }
        }
    }

    ScreenTester show(Consumer<Ui> screen, String... options) {
        return start(game(screen), options);
    }

    ScreenTester start(Tickwork game, String... options) {
        close();
        player = ScreenTester.start(game, options);
        return player;
    }

    void button(Ui ui, String label) {
        if (ui.button(label)) did.add(label);
    }

    Widget widget(String label) {
        for (Panel panel : Rig.role(player.engine(), Screens.class).showing) {
            Widget found = panel.find(widget -> widget.toString().equals(label));
            if (found != null) return found;
        }
        return Objects.requireNonNull(null, label);
    }

    void point(float x, float y) {
        player.engine().devices().pointer(x, y);
        player.frames(1);
    }

    void hold(boolean down) {
        player.engine().devices().button(Mouse.LEFT, down, 0);
        player.frames(2);
    }

    @AfterEach
    void close() {
        if (player != null) player.close();
    }
}
