package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.Key;
import dev.tickwork.ui.internal.screen.Widget;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Two players at one machine, each with screens of their own. */
class CouchScreensTest extends Stagehand {
    private boolean firstIsChoosing;

    private static void cards(Ui ui) {
        for (int seat = 0; seat < 2; seat++) {
            ui.seat(seat).anchor(seat, 0.5f).dialog("Level up");
            ui.row();
            for (String card : List.of("Faster wheels ", "A bigger bag ", "More luck ")) {
                ui.card();
                ui.label(card + seat);
                ui.end();
            }
            ui.end();
            ui.end();
        }
    }

    private void bags(Ui ui) {
        for (int seat = 0; seat < 2; seat++) {
            ui.seat(seat).anchor(seat, 0).hud();
            button(ui.hotkey(seat == 0 ? Key.B : Key.RIGHT_SHIFT), "Bag " + seat);
            button(ui.hotkey(Key.M), "Map " + seat);
            ui.end();
        }
        if (firstIsChoosing) {
            ui.seat(0).dialog("Level up");
            ui.end();
        }
    }

    @Test
    void screensAtOppositeSidesDoNotCoverEachOther() {
        show(CouchScreensTest::cards, "--players", "2").frames(1);
        Widget left = widget("More luck 0").panel();
        assertThat(left.x + left.width).isLessThan(widget("More luck 1").panel().x);

        show(CouchScreensTest::cards).frames(1);
        assertThat(widget("More luck 0").panel().width)
                .isGreaterThan(player.engine().view().width() / 2f);
    }

    @Test
    void aSecondPlayerAtTheKeyboardHasHotkeysOfTheirOwn() {
        show(this::bags, "--players", "2").press(Key.RIGHT_SHIFT, Key.B, Key.M);
        firstIsChoosing = true;
        player.frames(1).press(Key.M, Key.B, Key.RIGHT_SHIFT);
        assertThat(did).containsExactly("Bag 1", "Bag 0", "Map 0", "Bag 1");
    }
}
