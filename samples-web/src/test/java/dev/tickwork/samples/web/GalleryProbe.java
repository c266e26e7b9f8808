package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.View;

/** A still picture with everything that a canvas can do. Its option adds a sprite, a font or a shader that may be faulty. */
public final class GalleryProbe implements Game {
    private static final String FOLDER = "probes/gallery/";
    private static final Sprite TILE = Sprite.of(FOLDER + "tile.png");
    private static final Sprite INDEXED = Sprite.of(FOLDER + "indexed.png");
    private static final Sprite LARGE = Sprite.of(FOLDER + "large.png");
    private static final Sprite PHOTO = Sprite.of(FOLDER + "turned.jpg");
    private static final Sprite SPECK = TILE.image().region(8, 4, 1, 1);
    private static final Drawing.Shader WAVE = Drawing.Shader.of(FOLDER + "wave.glsl");
    private static final Drawing.Shader DESKTOP = Drawing.Shader.of(FOLDER + "desktop.glsl");
    private static final Image LIGHT = Image.of("light");
    private static final Image BADGE = Image.of("badge");

    /** The badge is drawn only once in each window. */
    private static View viewWithBadge;

    private final String extra;

    private GalleryProbe(String extra) {
        this.extra = extra;
    }

    public static void main(String[] args) {
        game().run(args);
    }

    static Tickwork game() {
        return Tickwork.game(
                        "Gallery", config -> new GalleryProbe(config.options().getOrDefault("--extra", "")))
                .size(320, 180)
                .option("--extra", "One more file to draw with, or \"crowd\" for more sprites than fit in one call.");
    }

    @Override
    public void step(Tick tick) {}

    @Override
    public void draw(Canvas canvas) {
        canvas.clear(0x24304A);
        canvas.camera().centerOn(160, 90).zoom(1.5f);
        canvas.sprite(TILE, 240, 130);
        canvas.screen();
        sprites(canvas);
        shapes(canvas);
        text(canvas);
        drawnImages(canvas);
        canvas.sprite(TILE, 130, 130).size(40, 40).shader(WAVE).uniform("time", 0.4f);
        canvas.sprite(TILE, 175, 130).size(40, 40).shader(DESKTOP).uniform("overridden", 0.9f);
        canvas.sprite(TILE, 220, 130)
                .size(40, 40)
                .shader(DESKTOP)
                .uniform("tint", 0, 1, 1)
                .uniform("overridden", 1);
        drawExtra(canvas);
    }

    private static void sprites(Canvas canvas) {
        canvas.sprite(TILE, 4, 4);
        canvas.sprite(TILE, 24, 4).flipX(true).flipY(true);
        canvas.sprite(TILE, 44, 4).rotation(0.5f);
        canvas.sprite(TILE, 66, 4).color(0x80FF80).alpha(0.6f);
        canvas.sprite(TILE, 86, 4).flash(0.5f);
        canvas.sprite(TILE, 106, 4).size(44, 24).nineSlice(4);
        canvas.sprite(INDEXED, 160, 8).scale(1.5f);
        canvas.sprite(PHOTO, 188, 2);
        canvas.sprite(LARGE, 218, 4).size(96, 26);
        // Enough plain sprites in a row to go as stamps.
        for (int i = 0; i < 600; i++) canvas.sprite(SPECK, 270 + i % 24 * 2, 72 + i / 24 * 2);
    }

    private static void shapes(Canvas canvas) {
        canvas.rect(4, 40, 24, 24).color(0xE05050);
        canvas.rect(32, 40, 24, 24).rounded(7).outline(2);
        canvas.circle(72, 52, 12).color(0x50C878);
        canvas.circle(100, 52, 12).outline(3).alpha(0.5f);
        canvas.line(118, 42, 140, 62, 3).rounded(2).color(0xFFD24A);
        canvas.triangle(146, 64, 170, 60, 156, 40).color(0x60A0FF);
        canvas.rect(182, 46, 16, 16).color(0xFF00FF).layer(1);
        canvas.rect(176, 40, 16, 16).color(0x00FFFF).rotation(0.3f);
        canvas.rect(206, 48, 108, 10).color(0xC08040);
        for (Drawing.BlendMode mode : Drawing.BlendMode.values()) {
            canvas.circle(220 + 27 * mode.ordinal(), 52, 11).color(0x4080C0).blend(mode);
        }
    }

    private static void text(Canvas canvas) {
        canvas.text("Tickwork é Ω Ж → ", 4, 72).append(1234).shadow(0);
        canvas.text("Odd size\nin two lines", 4, 86).size(11).color(0xFFD24A);
        canvas.text("q\u0301 b\u4E00", 100, 84).size(24).outline(0xB0402A, 1);
        canvas.text("turned", 222, 92).rotation(-0.4f).crop(0, 0, 22, 10);
        canvas.clip(130, 72, 50, 5).text("Clipped to a strip", 130, 72);
        canvas.unclip();
    }

    private static void drawnImages(Canvas canvas) {
        if (viewWithBadge != canvas.view()) {
            viewWithBadge = canvas.view();
            canvas.beginImage(BADGE, 40, 40).screen();
            canvas.triangle(0, 0, 40, 0, 20, 36).color(0xFF8040).alpha(0.7f);
            canvas.text("up", 14, 2);
            canvas.endImage();
        }
        canvas.beginImage(LIGHT, 60, 40).screen().clear(0x303050);
        canvas.circle(20, 14, 16).blend(Drawing.BlendMode.ADD).color(0xC0C080);
        canvas.endImage();
        canvas.sprite(BADGE.whole(), 4, 130);
        canvas.sprite(LARGE, 54, 130).size(60, 40);
        canvas.sprite(LIGHT.whole(), 54, 130).blend(Drawing.BlendMode.MULTIPLY);
    }

    private void drawExtra(Canvas canvas) {
        if (extra.equals("crowd")) {
            for (int i = 0; i < 50_000; i++)
                canvas.sprite(SPECK, i % 320, i / 320).color(i * 331 & 0xFFFFFF);
        } else if (extra.endsWith(".glsl")) {
            canvas.sprite(TILE, 0, 0).shader(Drawing.Shader.of(FOLDER + extra));
        } else if (extra.endsWith(".ttf")) {
            canvas.text("A", 0, 0).font(Font.of(FOLDER + extra));
        } else if (!extra.isEmpty()) {
            canvas.sprite(Sprite.of(FOLDER + extra), 0, 0);
        }
    }
}
