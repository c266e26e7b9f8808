package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.internal.view.BlankCanvas;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class HeadlessTextTest {
    record Needs(Font font) implements Game {
        public void step(Tick tick) {}

        public void draw(Canvas canvas) {}

        @Override
        public void assets(Consumer<Asset> needed) {
            needed.accept(font);
        }
    }

    private static Engine start(Font font) {
        Engine engine = Tickwork.game("Needs", () -> new Needs(font)).start("--headless", "--no-window");
        try {
            engine.frame();
            return engine;
        } catch (RuntimeException e) {
            engine.close();
            throw e;
        }
    }

    @Test
    void theMissingFileOfAChainIsNamed() {
        assertThatThrownBy(() -> start(Font.BUILT_IN.or(Font.of("absent.otf"))))
                .hasMessageStartingWith("absent.otf: not found");
    }

    @Test
    void aCanvasThatOnlyMeasuresWidthsStillWrapsAndPlacesACaret() {
        try (Engine engine = start(Font.BUILT_IN.or(Font.BUILT_IN))) {
            TextLayout layout =
                    new BlankCanvas(engine.view()).layout(Font.BUILT_IN, 10, "one two\n", 30, TextLayout.Align.RIGHT);
            assertThat(layout.height()).isEqualTo(30);
            assertThat(layout.lineEnd(0)).isEqualTo(3);
            assertThat(layout.lineStart(1)).isEqualTo(4);
            assertThat(layout.caretX(5)).isEqualTo(18);
            assertThat(layout.indexAt(1, 23)).isEqualTo(6);
        }
    }
}
