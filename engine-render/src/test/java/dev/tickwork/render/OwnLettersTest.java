package dev.tickwork.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Pixels;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class OwnLettersTest {
    private record Line(String text, int x, int y, float align, int argb, int behind) {}

    @Test
    void aSurfaceThatAcceptsTextGetsEachLineInItsTurn() {
        List<Line> lines = new ArrayList<>();
        SoftwareGpu gpu = new SoftwareGpu() {
            @Override
            public boolean acceptsText() {
                return true;
            }

            @Override
            public void drawText(CharSequence line, float x, float y, float align, int argb) {
                lines.add(new Line(line.toString(), Math.round(x), Math.round(y), align, argb, argb((int) x, (int) y)));
            }
        };
        Viewport viewport = new Viewport();
        viewport.fit(100, 100, 70, 50, Scaling.LETTERBOX);
        Tickwork game = Tickwork.game("Blank", RendererTest.Blank::new).size(100, 100);
        try (Engine engine = game.start("--headless");
                Renderer renderer = new Renderer(engine.view(), gpu, name -> new Pixels(1, 1), List::of)) {
            Canvas canvas = renderer.begin();
            canvas.beginImage(Image.of("sign"), 40, 20).text("glyphs", 0, 0);
            canvas.endImage();
            canvas.screen().rect(0, 0, 100, 100).color(0x0000FF);
            canvas.text("one\nand two", 60, 40).size(16).centered().color(0xFF0000);
            int half = Math.round(canvas.lineHeight(Font.BUILT_IN, 16) / 4);
            renderer.end(viewport);

            assertThat(lines)
                    .containsExactly(
                            new Line("one", 40, 20 - half, 0.5f, 0xFFFF0000, 0xFF0000FF),
                            new Line("and two", 40, 20 + half, 0.5f, 0xFFFF0000, 0xFF0000FF));
        }
    }
}
