package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plain sprites take a shorter way to the screen. Setting a scale of 1 sends one the long way, to look the same. */
class StampTest {
    /** The fewest plain sprites that get a draw call of their own. */
    private static final int LONG_RUN = 2048;

    @TempDir
    Path folder;

    private Image noise(String name, int width) {
        Random random = new Random(width);
        return new Picture(width, 9, (x, y) -> random.nextInt()).save(folder.resolve(name));
    }

    private static Consumer<Canvas> crowd(Image image, int count, float zoom, boolean theLongWay) {
        Sprite[] sprites = {image.whole(), image.region(2, 1, 5, 4), image.region(20, 0, 4, 4)};
        return canvas -> {
            Random random = new Random(1);
            canvas.camera().zoom(zoom);
            for (int i = 0; i < 2 * count; i++) {
                if (i == count) {
                    canvas.screen();
                }
                Drawing.OfSprite drawing = canvas.sprite(
                        sprites[i % 3], random.nextFloat(-5, 200), random.nextFloat(60) + (i < count ? 0 : 60));
                drawing.color(random.nextInt()).alpha(random.nextFloat(1.5f));
                if (theLongWay) {
                    drawing.scale(1);
                }
                drawing.rotation(i % 4 == 0 ? random.nextFloat(-7, 7) : i % 5 * (float) Math.PI / 2);
            }
        };
    }

    @ParameterizedTest
    @CsvSource({"200x120, letterbox, 1", "274x165, letterbox, 0.5", "400x240, pixel, 1.3"})
    void shortAndLongRunsOfPlainSpritesLookLikeAnyOthers(String size, String scaling, float zoom) {
        Image image = noise("noise.png", 8);
        try (Studio studio = new Studio(folder, 200, 120, "--size", size, "--scale", scaling)) {
            for (int count : new int[] {50, LONG_RUN}) {
                Picture expected = studio.draw(crowd(image, count, zoom, true));
                Picture stamped = studio.draw(crowd(image, count, zoom, false));
                assertThat(studio.drawCalls()).isEqualTo(count < LONG_RUN ? 1 : 2);
                assertThat(expected.colours()).hasSizeGreaterThan(count);
                assertThat(largestDifference(stamped, expected)).isZero();
            }
        }
    }

    private static int largestDifference(Picture one, Picture other) {
        return IntStream.range(0, one.argb.length * 4)
                .map(i -> Math.abs((one.argb[i / 4] >> i % 4 * 8 & 0xFF) - (other.argb[i / 4] >> i % 4 * 8 & 0xFF)))
                .max()
                .orElseThrow();
    }

    @Test
    void everySpriteOfAMixedCrowdLargerThanADrawCallShowsInItsPlace() {
        Sprite small = Picture.opaque(1, 1, (x, y) -> 0xFFFFFF)
                .save(folder.resolve("small.png"))
                .whole();
        Sprite apart = Picture.opaque(1100, 1, (x, y) -> 0xFFFFFF)
                .save(folder.resolve("wide.png"))
                .region(7, 0, 1, 1);
        try (Studio studio = new Studio(folder, 300, 300)) {
            Picture picture = studio.draw(canvas -> {
                canvas.layer(1).rect(0, 0, 1, 1).color(0);
                canvas.layer(0);
                for (int i = 0; i < 300 * 300; i++) {
                    boolean mixed = i > 80_000;
                    int row = i / 300;
                    Drawing.OfSprite drawing = canvas.sprite(mixed && i % 1000 < 9 ? apart : small, i % 300, row);
                    drawing.color(i == 0 ? 0xFF0000 : i).flipX(mixed && i % 7 == 0);
                    if (mixed && i % 5 == 0) {
                        drawing.depth(-i);
                    }
                }
            });
            assertThat(picture.argb).isEqualTo(Picture.opaque(300, 300, (x, y) -> y * 300 + x).argb);
        }
    }

    @Test
    void adjustingASpriteTooLateChangesNothing() {
        Sprite dot = Picture.opaque(2, 2, (x, y) -> 0xFFFFFF)
                .save(folder.resolve("dot.png"))
                .whole();
        try (Studio studio = new Studio(folder, 8, 2)) {
            Picture picture = studio.draw(canvas -> {
                Drawing.OfSprite stale = canvas.sprite(dot, 0, 0).scale(1);
                canvas.rect(2, 0, 2, 2);
                canvas.rect(4, 0, 4, 2);
                stale.color(0xFF0000).rotation(1).size(1, 1).depth(3);
            });
            assertThat(picture.colours()).containsExactly(0xFFFFFF);
        }
    }
}
