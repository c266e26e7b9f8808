package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TextLayout;
import dev.tickwork.core.TextLayout.Align;
import dev.tickwork.core.spi.GlyphCoverage;
import java.util.List;

/** The examples in docs/text.md, which are compiled and not run. */
abstract class TextExamples {
    static final Sprite BUTTON = Sprite.of("button.png");
    static final Font BODY = Font.of("fonts/body.otf").or(Font.of("fonts/arabic.ttf"));

    void draw(Canvas canvas, int score, String story, String name) {
        canvas.text("Score ", 4, 4).append(score).outline(0x000000, 1);
        canvas.text(story, 8, 20).font(BODY).size(10).wrap(140);
        canvas.text("Press ", 8, 90)
                .append(BUTTON)
                .append(" to greet ")
                .ink(0xFFD24A)
                .append(name);
    }

    List<String> check(String story) {
        List<String> missing = GlyphCoverage.installed().missing(BODY, story);
        return missing;
    }

    void measure(Canvas canvas, String story, int caret) {
        TextLayout layout = canvas.layout(BODY, 10, story, 140, Align.START);
        canvas.rect(8, 20, 140, layout.height()).color(0x141C2E);
        canvas.rect(8 + layout.caretX(caret), 20 + layout.lineOf(caret) * canvas.lineHeight(BODY, 10), 1, 10);
    }
}
