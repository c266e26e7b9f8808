package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.web.build.internal.browser.Tab;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class LanguageTest {
    private static final String PROMPT = "document.getElementById('start').textContent";

    @Test
    void tablesAndTranslationsReadAsOnAJvm() {
        try (Tab tab = TestSite.open("languageprobe", "").awaitConsole(LanguageProbe.DONE)) {
            List<String> found = tab.console().stream()
                    .filter(line -> line.startsWith(LanguageProbe.PREFIX))
                    .map(line -> line.substring(LanguageProbe.PREFIX.length()).strip())
                    .toList();
            assertThat(found)
                    .isEqualTo(LanguageProbe.describeAll())
                    .contains("ru false many one few many many one many", "Русский Привет, {x}!");
        }
    }

    @Test
    void thePageSpeaksTheBrowsersLanguageUnlessTheAddressNamesOneAndFetchesOnlyItsFont() {
        try (Tab tab = TestSite.newTab()) {
            tab.beforeEachPage("Object.defineProperty(navigator, 'languages', {value: ['de', 'ja-JP', 'en']});");
            tab.go(TestSite.page("adventure", "language=en")).awaitFirstFrame();
            assertThat(tab.evaluate(PROMPT)).isEqualTo("Click to play");
            assertThat(tab.requests()).noneMatch(address -> address.matches(".*/languages/.*tf\\?.*"));

            tab.go(TestSite.page("adventure", "")).awaitFirstFrame().await(PROMPT + " === 'クリックして開始'");
            assertThat(tab.requests())
                    .anyMatch(address -> address.contains("ja.otf?"))
                    .noneMatch(address -> address.contains("ar.ttf?"));

            tab.go(TestSite.page("adventure", "language=ar")).await("document.documentElement.lang === 'ar'");
            tab.evaluate("tickwork.notices.show('Delete <b> for good?')");
            assertThat(tab.evaluate("document.querySelector('#notices p[dir=rtl]').textContent"))
                    .isEqualTo("أتحذف \u2068<b>\u2069 نهائياً؟");
        }
    }
}
