package dev.tickwork.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.ScreenTester;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CampTest {
    @Test
    void aPlayerStartsSortsTheBagAndChats() {
        try (ScreenTester player = ScreenTester.start(Camp.game())) {
            player.click("Play").press(Key.I).drag(0, 5).press(Pad.B);
            player.press(Key.T).type("Ça va?").press(Key.ENTER);

            assertThat(player.simulation().scene(Camp.class).bag[5]).isEqualTo(1);
            assertThat(player.texts()).contains("Player 1: Ça va?");
        }
    }

    @Test
    void aReplayShowsTheChatAsItWasTypedAndItsScreensSendNothing(@TempDir Path folder) {
        String file = folder.resolve("camp.replay").toString();
        long hash;
        long ticks;
        try (ScreenTester player = ScreenTester.start(Camp.game(), "--record", file)) {
            player.click("Options").type("Zoë ").type("B").click("Back").click("Play");
            player.press(Key.T)
                    .type("tickwork.pause.quit {count}")
                    .press(Key.ENTER)
                    .frames(10);
            hash = player.simulation().hash();
            ticks = player.simulation().tick();
        }
        try (ScreenTester viewer = ScreenTester.start(Camp.game(), "--replay", file)) {
            viewer.press(Pad.DOWN, Pad.A).frames((int) ticks);
            assertThat(viewer.simulation().hash()).isEqualTo(hash);
            assertThat(viewer.texts()).contains("Zoë B: tickwork.pause.quit {count}");
        }
    }
}
