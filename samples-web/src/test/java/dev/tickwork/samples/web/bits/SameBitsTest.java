package dev.tickwork.samples.web.bits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.samples.web.Firefox;
import dev.tickwork.samples.web.TestSite;
import dev.tickwork.web.build.SiteServer;
import dev.tickwork.web.build.internal.browser.Tab;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class SameBitsTest {
    private static final String READY = "globalThis.probe || tickwork.failure";

    private static Comparison comparison;
    private static SiteServer server;

    @BeforeAll
    static void build() throws Exception {
        TestSite.assumeChromium();
        assumeTrue(Runtime.version().feature() == 17, "The class library is compared with Java 17's.");
        comparison = new Comparison(Path.of("target/same-bits"));
        server = SiteServer.start(comparison.buildSite(), 0);
    }

    @AfterAll
    static void stop() {
        if (server != null) server.close();
    }

    @Test
    void everyKindOfOperationIsCompared() {
        assertThat(comparison.operations())
                .extracting(Operation::name)
                .contains("float: a % b", "Math.round(float)", "StrictMath.rint(double)", "String.indexOf(String, int)")
                .contains("TreeMap.subMap.floorKey(Object)", "ArrayDeque.removeIf(Predicate)", "Arrays.sort(float[])")
                .contains("Vector2f.normalize()", "Trig.sin(float)", "Language.recordsEquals(float, float)");
    }

    @Test
    void chromiumComputesWhatTheJvmDoes() {
        try (Tab tab = TestSite.newTab().go(server.address()).await(READY)) {
            assertThat(tab.evaluate("tickwork.failure")).isNull();
            assertThat(comparison.differences(script -> (String) tab.evaluate(script)))
                    .isEmpty();
        }
    }

    @Test
    void firefoxComputesWhatTheJvmDoes() throws Exception {
        try (Firefox firefox = Firefox.start()) {
            firefox.open(server.address(), READY);
            assertThat(comparison.differences(firefox::evaluate)).isEmpty();
        }
    }
}
