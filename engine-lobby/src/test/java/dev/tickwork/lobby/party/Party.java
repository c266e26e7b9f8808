package dev.tickwork.lobby.party;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A title that Enter leaves for a field where each player counts their steps. It keeps what is said in the chat. */
public final class Party implements Scene {
    public enum Action {
        GO,
        QUIT
    }

    public record Say(String text) {}

    /** Makes the state larger by so many random numbers. */
    public record Grow(int count) {}

    public final List<String> chat = new ArrayList<>();
    public final int[] steps = new int[4];
    public int[] ballast = {};
    public boolean isPlaying;

    public static Tickwork game() {
        return Tickwork.game("Party", Party::new)
                .size(320, 180)
                .seats(4)
                .bind(Action.GO, Key.ENTER)
                .bind(Action.QUIT, Key.Q)
                .bind(1, Action.GO, Key.I)
                .names()
                .messages(Say.class, Grow.class);
    }

    @Override
    public boolean isMenu() {
        return !isPlaying;
    }

    @Override
    public void step(Tick tick) {
        for (int number = 0; number < tick.seats(); number++) {
            Seat seat = tick.seat(number);
            if (seat.pressed(Action.GO)) {
                isPlaying = true;
                steps[number]++;
            }
            if (seat.pressed(Action.QUIT)) tick.quit();
            if (seat.message() instanceof Grow grow)
                ballast = new Random(1).ints(grow.count()).toArray();
            if (seat.message() instanceof Say say) chat.add(seat.name() + ": " + say.text());
        }
    }

    @Override
    public void draw(Canvas canvas) {
        if (!isPlaying) return;
        Ui ui = Ui.of(canvas);
        ui.panel("chat.title");
        chat.forEach(ui::text);
        String line = ui.prompt("chat.hint", 40);
        if (line != null) ui.send(new Say(line));
        ui.end();
    }
}
