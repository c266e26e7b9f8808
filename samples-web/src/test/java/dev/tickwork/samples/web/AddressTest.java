package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.web.build.internal.browser.Tab;
import org.junit.jupiter.api.Test;

class AddressTest {
    @Test
    void aLinkSetsOptionsButNamesNoFile() {
        String query = "headless&ticks=30&seed=-7&sync-test&start=a%20b%26%C3%A9&map=other.tmx&fbclid=x";
        try (Tab tab = TestSite.open("tinyprobe", query)) {
            assertThat(tab.awaitLastLine())
                    .isEqualTo(TestSite.onDesktop(
                            TinyProbe.game(), "--headless", "--ticks=30", "--seed=-7", "--start=a b&é"));
            assertThat(tab.console()).contains("A link cannot set --map, so it is ignored");
        }
    }

    @Test
    void aBadValueIsExplainedInTheDesktopsWords() {
        try (Tab tab = TestSite.open("tinyprobe", "headless&ticks=soon")) {
            assertThat(tab.awaitFailure()).contains("--ticks soon: expected a whole number, 0 or more");
        }
    }
}
