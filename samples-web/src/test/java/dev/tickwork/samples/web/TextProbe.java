package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TextLayout;
import dev.tickwork.core.TextLayout.Align;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import java.util.function.Consumer;

/** A still picture of text in several scripts, which also reports how it was laid out. The test supplies its fonts. */
public final class TextProbe implements Game {
    private static final Sprite ICON = Sprite.of("probes/gallery/tile.png");
    private static final int GOLD = 0xFFD24A;
    private static final String JAPANESE = "彼は「ちょっと待って！」と言い、《勇者》の古い剣を手に取った。";
    private static final String ARABIC = "مرحبًا بك في Tickwork 2 (نسخة تجريبية)، لديك 25 قطعة ذهبية.";
    private static final String[] LAID_OUT = {
        "To office AVATAR, e\u0301 fjord",
        JAPANESE,
        ARABIC,
        "one שלום עולם 12 two א three",
        "ภาษาไทยภาษาไทยภาษาไทยภาษาไทย"
    };

    /** Where the next frame reports, once. */
    static Consumer<String> report;

    private final String folder;

    private TextProbe(String folder) {
        this.folder = folder;
    }

    public static void main(String[] args) {
        report = System.out::println;
        game().run(args);
    }

    static Tickwork game() {
        return Tickwork.game("Text", config -> new TextProbe(config.options().getOrDefault("--fonts", "probes/text")))
                .size(320, 180)
                .option("--fonts", "The folder of the fonts.");
    }

    @Override
    public void step(Tick tick) {}

    private Font font(String name) {
        return Font.of(folder + "/" + name);
    }

    @Override
    public void draw(Canvas canvas) {
        Font others = font("arabic")
                .or(font("hebrew"))
                .or(font("hindi"))
                .or(font("thai"))
                .or(font("japanese"));
        Font pixel = Font.BUILT_IN.or(others);
        Font latin = font("carlito").or(others);
        canvas.clear(0x22304A);
        canvas.screen();
        canvas.text("To the office, AVATAR!", 6, 2).font(latin).size(16);
        canvas.text("Cantarell, outlined", 176, 3)
                .font(font("cantarell"))
                .size(14)
                .outline(0xB0402A, 1);
        canvas.text("Cafe\u0301 q\u0303 ", 6, 26)
                .ink(GOLD)
                .append("gold ")
                .append(ICON)
                .endInk()
                .append(" x25");
        canvas.text("Outline and shadow", 176, 26).outline(0, 1).shadow(0x6070A0);
        float y = 42;
        for (int size = 8; size <= 12; size += 4, y += 14) {
            canvas.text("Start はじめる 冒険 ابدأ اللعبة שלום हिन्दी क्षत्रिय", 6, y)
                    .font(pixel)
                    .size(size);
        }
        box(canvas, JAPANESE, 6, 80).font(pixel).size(10);
        box(canvas, ARABIC, 166, 80).font(pixel).size(10);
        box(canvas, "of", 6, 130)
                .ink(GOLD)
                .append("fice")
                .endInk()
                .append(" ภาษาไทยที่นี่")
                .font(latin)
                .size(14);
        box(canvas, "مست", 166, 130)
                .ink(GOLD)
                .append("قبل")
                .endInk()
                .append(" جميل")
                .font(pixel)
                .size(20);
        if (report != null) {
            for (String text : LAID_OUT) {
                report.accept("layout " + describe(canvas.layout(latin, 100, text, 800, Align.START)));
            }
            report.accept("layout ends");
            report = null;
        }
    }

    private static Drawing.OfText box(Canvas canvas, String text, float x, float y) {
        canvas.rect(x, y, 148, 44).color(0x141C2E);
        return canvas.text(text, x + 3, y + 3).wrap(142);
    }

    /** Gives the height, each line's end and direction, and the caret's place before each grapheme. */
    private static String describe(TextLayout layout) {
        StringBuilder numbers = new StringBuilder().append(Math.round(layout.height()));
        for (int line = 0; line < layout.lineCount(); line++) {
            numbers.append(' ').append(layout.lineEnd(line) * 1000).append(layout.isRightToLeft(line) ? " 1000" : " 0");
            for (int at = layout.lineStart(line); at < layout.lineEnd(line); at = layout.next(at)) {
                numbers.append(' ').append(Math.round(layout.caretX(at)));
            }
        }
        return numbers.toString();
    }
}
