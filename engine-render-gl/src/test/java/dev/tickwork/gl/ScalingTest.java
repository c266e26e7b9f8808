package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.gl.internal.window.Size;
import dev.tickwork.render.Viewport;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScalingTest {
    private static final int GREEN = 0x00FF00;

    @TempDir
    Path folder;

    private static int noise(int x, int y) {
        return new Random(x * 7919L + y * 104_729L).nextInt(0xFFFFFF) + 1;
    }

    @Test
    void letterboxCentresThePictureBetweenBlackBars() {
        try (Studio studio = new Studio(folder, 320, 180, "--size", "1001x333")) {
            Picture picture = studio.finish(canvas -> {
                canvas.clear(0x0000FF);
                canvas.rect(-50, -50, 210, 140).color(GREEN);
            });
            assertThat(List.of(picture.width, picture.height)).containsExactly(1001, 333);
            assertThat(picture.ink()).isEqualTo(new Rectangle(204, 0, 592, 333));
            assertThat(picture.rgb(204 + 295, 165)).isEqualTo(GREEN);
            assertThat(picture.rgb(204 + 296, 165)).isEqualTo(0x0000FF);
            assertThat(picture.rgb(204 + 295, 167)).isEqualTo(0x0000FF);
        }
    }

    @Test
    void pixelModeMakesEveryGamePixelTheSameWholeSquare() {
        Sprite art = Picture.opaque(40, 30, ScalingTest::noise)
                .save(folder.resolve("art.png"))
                .whole();
        try (Studio studio = new Studio(folder, 40, 30, "--size", "151x107", "--scale", "pixel")) {
            Picture expected = Picture.opaque(
                    151,
                    107,
                    (x, y) -> new Rectangle(15, 8, 120, 90).contains(x, y) ? noise((x - 15) / 3, (y - 8) / 3) : 0);
            assertThat(studio.finish(canvas -> canvas.sprite(art, 0, 0)).argb).isEqualTo(expected.argb);
        }
    }

    @Test
    void pixelModeKeepsItsScaleThroughAResizeUntilItIsChosenAgain() {
        Viewport viewport = new Viewport();
        viewport.fit(320, 180, 640, 360, Scaling.PIXEL);
        viewport.fit(320, 180, 1281, 721, Scaling.PIXEL);
        assertThat(viewport.scale()).isEqualTo(2);
        assertThat(viewport.gameX(320, 1281)).isZero();
        viewport.fit(320, 180, 1281, 721, Scaling.LETTERBOX);
        viewport.fit(320, 180, 1281, 721, Scaling.PIXEL);
        assertThat(viewport.scale()).isEqualTo(4);
    }

    @Test
    void pixelArtIsEvenAndSharpAtAFractionalScale() {
        Sprite stripes = Picture.opaque(40, 4, (x, y) -> x % 2 * 0xFFFFFF)
                .save(folder.resolve("s.png"))
                .whole();
        try (Studio studio = new Studio(folder, 40, 4, "--size", "134x14")) {
            Picture picture = studio.draw(canvas -> canvas.sprite(stripes, 0, 0));
            double scale = 134 / 40.0;
            for (int stripe = 1; stripe < 38; stripe += 2) {
                double width = 0;
                int grey = 0;
                for (int x = (int) ((stripe - 0.5) * scale); x < (int) ((stripe + 1.5) * scale); x++) {
                    int level = picture.rgb(x, 6) & 0xFF;
                    width += level / 255.0;
                    grey += level > 0 && level < 255 ? 1 : 0;
                }
                assertThat(width).isCloseTo(scale, within(0.03));
                assertThat(grey).isLessThanOrEqualTo(2);
            }
        }
    }

    @Test
    void resizingToNothingAndBackChangesNothing() {
        Consumer<Canvas> scene = canvas -> {
            canvas.circle(100, 90, 30);
            canvas.text("Still here", 10, 10);
        };
        try (Studio studio = new Studio(folder, 320, 180, "--size", "1280x720")) {
            for (Scaling scaling : Scaling.values()) {
                studio.engine.view().find(Settings.class).scaling = scaling;
                Picture first = studio.draw(scene);
                for (Size size : List.of(new Size(0, 0), new Size(1280, 0), new Size(1, 1))) {
                    studio.display.offscreenSize = size;
                    studio.draw(scene);
                    assertThat(studio.display.viewport.gameX(5, size.width())).isFinite();
                    assertThat(studio.display.viewport.gameY(5, size.height())).isFinite();
                }
                studio.display.offscreenSize = new Size(1280, 720);
                assertThat(studio.draw(scene).argb).isEqualTo(first.argb);
            }
        }
    }

    @Test
    void aHiDpiFramebufferIsFilledAndTheCursorFindsItsGamePixel() {
        try (Studio studio = new Studio(folder, 320, 180, "--size", "1600x900")) {
            for (Scaling scaling : Scaling.values()) {
                studio.engine.view().find(Settings.class).scaling = scaling;
                assertThat(studio.draw(canvas -> canvas.rect(0, 0, 320, 180)).area())
                        .isEqualTo(1600 * 900);
                Viewport viewport = studio.display.viewport;
                assertThat(List.of(viewport.gameX(400, 800), viewport.gameY(225, 450)))
                        .containsExactly(160f, 90f);
                assertThat(List.of((int) viewport.gameX(799, 800), (int) viewport.gameY(449, 450)))
                        .containsExactly(319, 179);
            }
        }
    }

    @Test
    void tilesShowNeitherSeamsNorNeighboursAtAnyPanOrZoom() {
        Sprite tile = Picture.opaque(48, 48, (x, y) -> x / 16 == 1 && y / 16 == 1 ? GREEN : 0xFF00FF)
                .save(folder.resolve("tiles.png"))
                .region(16, 16, 16, 16);
        try (Studio studio = new Studio(folder, 64, 48)) {
            for (Scaling scaling : Scaling.values()) {
                studio.engine.view().find(Settings.class).scaling = scaling;
                for (float zoom : new float[] {1, 1.37f, 2.5f}) {
                    // The second map lies at an awkward offset, across a power of two, where floats round differently.
                    for (float origin : new float[] {0, 16_330.37f}) {
                        for (int step = 0; step < 40; step++) {
                            float pan = origin + 48 + step * 0.1f;
                            Picture picture = studio.draw(canvas -> {
                                canvas.clear(0xFF0000);
                                canvas.camera().centerOn(pan, pan).zoom(zoom);
                                for (int i = 0; i < 49; i++) {
                                    canvas.sprite(tile, origin + i % 7 * 16, origin + (float) (i / 7 * 16))
                                            .rotation((float) (i % 4 * Math.PI / 2))
                                            .flipX(i % 3 == 0);
                                }
                            });
                            assertThat(picture.colours())
                                    .as("%s, zoom %s, at %s", scaling, zoom, pan)
                                    .containsExactly(GREEN);
                        }
                    }
                }
            }
        }
    }

    @Test
    void translucentTilesNeverOverlap() {
        Sprite tile = Picture.opaque(16, 16, (x, y) -> GREEN)
                .save(folder.resolve("tile.png"))
                .whole();
        Random random = new Random(3);
        try (Studio studio = new Studio(folder, 64, 48, "--size", "88x66")) {
            for (int frame = 0; frame < 200; frame++) {
                Picture picture = studio.draw(canvas -> {
                    canvas.camera().centerOn(48 + random.nextInt(80) / 10f, 48).zoom(1 + random.nextInt(8) / 4f);
                    for (int i = 0; i < 49; i++) {
                        canvas.sprite(tile, i % 7 * 16, (float) (i / 7 * 16)).alpha(0.5f);
                    }
                });
                assertThat(picture.colours()).containsExactly(0x008000);
            }
        }
    }

    @Test
    void aWindowOpensAtTheLargestWholeMultipleThatFitsMostOfTheMonitor() {
        assertThat(new Size(320, 180).openingOn(1920, 1080)).isEqualTo(new Size(1280, 720));
        assertThat(new Size(1280, 720).openingOn(1366, 768)).isEqualTo(new Size(1280, 720));
        assertThat(new Size(4000, 1000).openingOn(1000, 800)).isEqualTo(new Size(820, 205));
    }
}
