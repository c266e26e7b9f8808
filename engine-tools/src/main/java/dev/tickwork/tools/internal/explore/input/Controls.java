package dev.tickwork.tools.internal.explore.input;

import dev.tickwork.core.spi.Definition;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import java.util.List;

/** What a game's definition says about its input: its actions, which of them steer, and its messages. */
public final class Controls {
    final int actionCount;
    final int width;
    final int height;
    final MessageMaker messages;

    // The bit of the action for each direction, or 0 if there is none.
    final long left;
    final long right;
    final long up;
    final long down;

    public Controls(Definition game, boolean takesNames) {
        Bindings bindings = game.bindings();
        actionCount = bindings.actions().size();
        width = game.width();
        height = game.height();
        messages = new MessageMaker(game.messages(), takesNames);
        left = boundTo(bindings, Pad.STICK_LEFT, Pad.LEFT, Key.LEFT, Key.A);
        right = boundTo(bindings, Pad.STICK_RIGHT, Pad.RIGHT, Key.RIGHT, Key.D);
        up = boundTo(bindings, Pad.STICK_UP, Pad.UP, Key.UP, Key.W);
        down = boundTo(bindings, Pad.STICK_DOWN, Pad.DOWN, Key.DOWN, Key.S);
    }

    private static long boundTo(Bindings bindings, Control... likeliestFirst) {
        List<Enum<?>> actions = bindings.actions();
        for (Control control : likeliestFirst) {
            for (int action = 0; action < actions.size(); action++) {
                if (bindings.controls(0, actions.get(action)).contains(control)) return 1L << action;
            }
        }
        return 0;
    }

    public int actionCount() {
        return actionCount;
    }
}
