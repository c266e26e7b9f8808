package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.TickworkException;
import dev.tickwork.samples.web.PlayWeb.Request;
import dev.tickwork.web.build.WebGame;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayWebTest {
    @Test
    void takesAGameAndAFolder() {
        Request request = Request.of("web", "maze", "--out", "my site");

        assertThat(request.games()).extracting(WebGame::name).containsExactly("maze");
        assertThat(request.out()).isEqualTo(Path.of("my site"));
        assertThat(Request.of("web").name()).isEqualTo("breakout");
        assertThat(Request.of("web", "all", "--out=site").games()).isEqualTo(WebSamples.ALL);
    }

    @ParameterizedTest
    @CsvSource({
        "web chess, There is no sample called chess.",
        "web maze --out, --out needs a value.",
        "web maze --out --debug, --out needs a value.",
        "web maze --seed 1, Unknown option --seed.",
        "web --port 70000, --port 70000: expected a whole number",
        "web --port 1 --out site, --port does not go with --out"
    })
    void badUsageIsExplained(String line, String message) {
        assertThatThrownBy(() -> Request.of(line.split(" ")))
                .isInstanceOf(TickworkException.class)
                .hasMessageStartingWith(message)
                .hasMessageContaining("Usage: ./play web");
    }
}
