package dev.tickwork.samples.manual;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.View;
import dev.tickwork.memory.RenamedFrom;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The examples of docs/messages.md. */
class MessagesExamplesTest {
    record Say(String text) {}

    record Pick(int card) {
        Pick {
            if (card < 0 || card > 2) throw new IllegalArgumentException("there are three cards");
        }
    }

    record Progress(int highScore, List<String> unlocks) {}

    static final class Later {
        record Progress(@RenamedFrom("highScore") long best, List<String> unlocks, int coins) {}
    }

    static final class Tavern implements Game {
        final List<String> chat = new ArrayList<>();
        int score = 120;

        @Override
        public void step(Tick tick) {
            for (int i = 0; i < tick.seats(); i++) {
                Seat seat = tick.seat(i);
                if (seat.message() instanceof Say say) chat.add(seat.name() + ": " + say.text());
            }
            if (tick.number() == 2) gameOver(tick, tick.seat(0));
        }

        void gameOver(Tick tick, Seat seat) {
            Progress progress = seat.profile(Progress.class);
            if (score > progress.highScore()) tick.storeProfile(seat, new Progress(score, progress.unlocks()));
        }

        @Override
        public void draw(Canvas canvas) {
            int best = canvas.view().profile(Progress.class).highScore();
            canvas.text("Best ", 8, 8).append(best);
        }

        void entered(View view, String typed) {
            view.send(new Say(typed));
            view.setPlayerName(typed);
        }
    }

    private static Tickwork definition() {
        return Tickwork.game("Tavern", Tavern::new)
                .seats(4)
                .messages(Say.class, Pick.class)
                .profile(new Progress(0, List.of()));
    }

    @Test
    void aPlayerChatsAndBeatsTheirScore() {
        Simulation game = definition().simulate(1);
        game.pilot(0).introduce("Ann", new Progress(100, List.of())).send(new Say("hi"));
        game.step(2);
        assertEquals(List.of("Ann: hi"), game.scene(Tavern.class).chat);
        assertEquals(120, game.profile(0, Progress.class).highScore());
    }
}
