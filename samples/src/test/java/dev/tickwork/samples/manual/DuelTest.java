package dev.tickwork.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Options;
import dev.tickwork.input.Key;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.online.Hub;
import dev.tickwork.ui.ScreenTester;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class DuelTest {
    private static void runUntil(BooleanSupplier done, ScreenTester... players) throws InterruptedException {
        while (!done.getAsBoolean()) {
            for (ScreenTester player : players) player.frames(1);
            Thread.sleep(4);
        }
    }

    private static MatchStatus match(ScreenTester player) {
        return player.engine().view().find(MatchStatus.class);
    }

    @Test
    @Timeout(60)
    void aGamesOwnScreensOpenARoomExplainARefusalAndStartTheMatch() throws InterruptedException {
        try (Hub hub = Hub.start(0, Options.NONE);
                ScreenTester ann = ScreenTester.start(Duel.withOwnScreens(hub.address()));
                ScreenTester bob = ScreenTester.start(Duel.withOwnScreens(hub.address()))) {
            ann.click("Challenge a friend");
            bob.click("Code").type("A").press(Key.ENTER);
            runUntil(
                    () -> bob.texts().contains("Nobody waits for you there.")
                            && ann.texts().contains("Player 1"),
                    ann,
                    bob);

            bob.click("Code")
                    .press(Key.END, Key.BACKSPACE)
                    .type(match(ann).roomCode())
                    .press(Key.ENTER);
            runUntil(() -> bob.texts().contains("Player 2"), ann, bob);
            assertThat(bob.texts()).startsWith("Tell your rival").doesNotContain("I am ready");
            ann.click("En garde");
            bob.click("En garde");
            runUntil(() -> match(bob).confirmedTick() > 0, ann, bob);
            assertThat(bob.texts()).isEmpty();
        }
    }

    @Test
    void aTitleOfWidgetsHasTheReadyMadeScreenAsAPage() {
        try (ScreenTester player = ScreenTester.start(Duel.withReadyMadeScreen())) {
            assertThat(player.texts()).containsExactly("Duel", "Play online", "Quit");
            assertThat(player.click("Play online").texts())
                    .contains("Join a friend")
                    .doesNotContain("Quit");
        }
    }
}
