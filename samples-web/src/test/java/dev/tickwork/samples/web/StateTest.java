package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.web.build.internal.browser.Tab;
import java.util.List;
import org.junit.jupiter.api.Test;

class StateTest {
    @Test
    void everyKindOfStateHashesRestoresAndLoadsAsOnTheJvm() {
        List<String> desktop = StateProbe.report();
        assertThat(desktop.subList(0, 13)).allMatch(line -> line.contains(": changes=true restores=true loads=true "));
        assertThat(desktop.get(10)).startsWith("rigid:").contains(" first=" + RigidRun.HASH + " ");
        assertThat(desktop).contains("an older save: 41 GLAD 2").noneMatch(line -> line.contains(": threw "));

        try (Tab tab = TestSite.open("stateprobe", "")) {
            tab.awaitConsole(StateProbe.DONE);

            assertThat(tab.console().stream().map(String::strip)).containsSubsequence(desktop);
        }
    }
}
