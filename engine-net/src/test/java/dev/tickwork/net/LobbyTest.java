package dev.tickwork.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Ending;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.ui.ScreenTester;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class LobbyTest {
    private static void runUntil(ScreenTester player, BooleanSupplier done) throws InterruptedException {
        while (!done.getAsBoolean()) {
            player.frames(1);
            Thread.sleep(2);
        }
    }

    @Test
    @Timeout(60)
    void itShowsWhoIsInAndWhoIsAwaitedAndCanBeLeft() throws InterruptedException {
        try (ScreenTester host = ScreenTester.start(OneWindowTest.Title.game())) {
            String name = "tickwork.pause.quit";
            host.engine()
                    .view()
                    .startRun(MatchOptions.host(0).players(2).name(name).build());
            runUntil(host, () -> host.texts().contains("ready"));
            assertThat(host.texts()).contains("Wait for 1 more, or start now");
            assertThat(host.texts()).containsSubsequence("Title", name, "(you)", "ready", "Open seat", "Leave");

            host.click("Leave");
            runUntil(
                    host,
                    () -> host.texts().isEmpty()
                            && host.engine().view().lastEnding().reason() == Ending.Reason.LEFT);
        }
    }
}
