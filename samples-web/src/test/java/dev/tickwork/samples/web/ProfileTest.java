package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.web.build.internal.browser.Tab;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ProfileTest {
    @Test
    void messagesAndProfilesGiveTheDesktopsHash() {
        try (Tab tab = TestSite.open("profileprobe", "headless&autopilot&ticks=40")) {
            assertThat(tab.awaitLastLine())
                    .isEqualTo(TestSite.onDesktop(ProfileProbe.game(), "--headless", "--autopilot", "--ticks=40"));
        }
    }

    @Test
    void aNameAndAProfileSurviveAReload() {
        try (Tab tab = TestSite.open("profileprobe", "")) {
            tab.awaitFirstFrame().press("Enter").awaitConsole("Player 1 came 0 times");
            tab.awaitConsole("kept 1 for Zoë");
            tab.reload().awaitFirstFrame().press("Enter").awaitConsole("Zoë came 1 times");
        }
    }
}
