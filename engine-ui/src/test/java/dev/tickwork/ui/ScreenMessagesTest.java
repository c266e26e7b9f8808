package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScreenMessagesTest extends Stagehand {
    record Pick(int card) {}

    static final class Picker implements Game {
        final List<String> picks = new ArrayList<>();

        static Tickwork game() {
            return Tickwork.game("Picker", Picker::new)
                    .size(320, 180)
                    .seats(2)
                    .messages(Pick.class)
                    .bind(Move.JUMP, Pad.A);
        }

        @Override
        public void step(Tick tick) {
            for (int seat = 0; seat < tick.seats(); seat++) {
                if (tick.seat(seat).message() instanceof Pick pick) picks.add(seat + ":" + pick.card());
            }
        }

        @Override
        public void draw(Canvas canvas) {
            Ui ui = Ui.of(canvas);
            for (int seat = 0; seat < 2; seat++) {
                ui.seat(seat).anchor(seat, 0).menu("");
                if (ui.button("Fire")) ui.send(new Pick(0));
                if (ui.page("More")) {
                    if (ui.button("Ice")) ui.send(new Pick(1));
                    ui.end();
                }
                ui.end();
            }
        }
    }

    private List<String> picks() {
        return player.simulation().scene(Picker.class).picks;
    }

    @Test
    void aSeatsScreenAndItsPagesSendFromThatSeatUnderTheSyncTest() {
        start(Picker.game(), "--players", "2", "--sync-test")
                .press(1, Pad.DOWN, Pad.A, Pad.A)
                .press(0, Pad.A);
        assertThat(picks()).containsExactly("1:1", "0:0");
    }

    @Test
    void theScreenOfASeatThatIsNotPlayedHereOnlyShows() {
        start(Picker.game()).press(1, Pad.DOWN, Pad.RIGHT, Pad.UP, Pad.A);
        assertThat(picks()).isEmpty();
    }

    @Test
    void inAMatchTheFirstPlayerWorksWhicheverSeatThisMachineHas() {
        start(Picker.game());
        Rig.role(player.engine(), LocalInput.class).setLocalSeats(0b10);
        Rig.role(player.engine(), Steering.class).setDriver(new Driver() {
            @Override
            public void advance(int ticksDue) {}

            @Override
            public boolean isNetworked() {
                return true;
            }
        });
        assertThat(player.frames(1).press(Key.DOWN, Key.ENTER).texts())
                .containsExactly("Fire", "More", "More", "Ice", "Back");
    }

    @Test
    void aSecondPlayerWhoGetsALowerSeatInAMatchDoesNotBecomeTheFirst() {
        start(Picker.game());
        LocalInput input = Rig.role(player.engine(), LocalInput.class);
        input.setLocalSeats(0b11);
        Rig.role(player.engine(), Steering.class).setDriver(new Driver() {
            @Override
            public void advance(int ticksDue) {
                input.collect(0, 1, player.simulation().input(1));
                input.collect(1, 0, player.simulation().input(0));
                player.simulation().step();
            }

            @Override
            public boolean isNetworked() {
                return true;
            }
        });
        player.frames(2).press(Key.ENTER).engine().view().send(new Pick(2));
        player.frames(1);
        assertThat(picks()).containsExactly("1:0", "1:2");
        assertThat(player.engine().view().seat()).isEqualTo(1);
    }

    @Test
    void inAPlaybackScreensLeaveTheKeysAloneButThePauseMenuWorks() {
        start(Picker.game());
        Rig.role(player.engine(), Steering.class).setDriver(new Driver() {
            @Override
            public void advance(int ticksDue) {}

            @Override
            public boolean isPlayback() {
                return true;
            }
        });
        assertThat(player.frames(1).engine().devices().isIntercepted(Key.SPACE)).isFalse();
        assertThat(Rig.role(player.engine(), Ui.class).send(new Pick(0))).isFalse();
        assertThat(player.press(Key.ESCAPE, Key.DOWN).focused()).isEqualTo("Volume");
    }

    @Test
    void aHeadlessRunHasNoScreensAndSoTakesNoInput() {
        try (Engine engine = Picker.game().start("--headless")) {
            engine.frame();
            assertThat(engine.devices().isIntercepted(Key.ENTER)).isFalse();
        }
    }
}
