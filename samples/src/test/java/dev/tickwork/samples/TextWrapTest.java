package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.render.Renderer;
import dev.tickwork.render.SoftwareGpu;
import dev.tickwork.render.Viewport;
import dev.tickwork.ui.TextWrap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** engine-ui's wrapping on the real renderer, whose placeholder of 6 pixels stands for the scripts that it lacks. */
class TextWrapTest {
    private static final int SIDE = 48;

    record Blank() implements Game {
        public void step(Tick tick) {}

        public void draw(Canvas canvas) {}
    }

    private final Engine engine =
            Tickwork.game("Blank", Blank::new).size(SIDE, SIDE).start("--headless");
    private final SoftwareGpu gpu = new SoftwareGpu();
    private final Renderer renderer = new Renderer(engine.view(), gpu, name -> new Pixels(1, 1), List::of);

    @AfterEach
    void close() {
        renderer.close();
        engine.close();
    }

    private int[] draw(Consumer<Canvas> drawing) {
        Viewport viewport = new Viewport();
        viewport.fit(SIDE, SIDE, SIDE, SIDE, Scaling.PIXEL);
        drawing.accept(renderer.begin().screen());
        renderer.end(viewport);
        return IntStream.range(0, SIDE * SIDE)
                .map(i -> gpu.argb(i % SIDE, i / SIDE))
                .toArray();
    }

    @Test
    void japaneseBracketsStayWithWhatTheyEnclose() {
        Canvas canvas = renderer.begin();
        String text = "彼は「勇者》だ\n";
        assertThat(TextWrap.lineEnd(canvas, Font.BUILT_IN, 8, text, 0, 18)).isEqualTo(2);
        assertThat(TextWrap.lineEnd(canvas, Font.BUILT_IN, 8, text, 2, 18)).isEqualTo(4);
        assertThat(TextWrap.height(canvas, Font.BUILT_IN, 8, text, 18)).isEqualTo(30);
    }

    @Test
    void aLineKeepsItsParagraphsDirection() {
        String text = "אבגדהו ok!";
        assertThat(draw(canvas -> TextWrap.draw(canvas, Font.BUILT_IN, 8, text, 0, 0, 40, 1, 0xFFFFFF)))
                .isEqualTo(draw(canvas -> canvas.text("語語語語語語\n!ok", 40, 0).anchor(1, 0)));
    }
}
