package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Position;

/** The examples in docs/drawing.md, which are compiled and not run. */
abstract class DrawingExamples {
    static final Sprite HERO = Image.of("hero.png").whole();
    static final Sprite PANEL = HERO;
    static final Sprite FLAG = HERO;
    static final Image LIGHT = Image.of("light");
    static final Drawing.Shader WAVE = Drawing.Shader.of("wave.glsl");

    void basics(Canvas canvas, Position hero, boolean facesLeft, int score) {
        canvas.clear(0x101828);
        canvas.camera().follow(hero, 0.15f);
        canvas.sprite(HERO, hero).anchor(0.5f, 1).flipX(facesLeft).depth(canvas.y(hero));
        canvas.circle(40, 40, 6).color(0xFF8040).blend(Drawing.BlendMode.ADD);
        canvas.screen().text("Score ", 4, 4).append(score).shadow(0x000000);
    }

    void extras(Canvas canvas, Position hero, String story, float scroll) {
        canvas.clip(8, 8, 100, 40).text(story, 8, 8 - scroll);
        canvas.unclip().sprite(PANEL, 4, 120).size(200, 50).nineSlice(4);

        canvas.beginImage(LIGHT, 320, 180).clear(0x303050); // LIGHT = Image.of("light"), which is no file
        canvas.circle(hero, 60).blend(Drawing.BlendMode.ADD);
        canvas.endImage();
        canvas.screen().sprite(LIGHT.whole(), 0, 0).blend(Drawing.BlendMode.MULTIPLY);

        canvas.sprite(FLAG, 20, 20).shader(WAVE).uniform("time", canvas.tick() / 60f); // Drawing.Shader.of("wave.glsl")
    }
}
