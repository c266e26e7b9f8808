package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Drawing.BlendMode;
import dev.tickwork.core.Drawing.Shader;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Screen;
import java.awt.Rectangle;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CanvasTest {
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;
    private static final int WHITE = 0xFFFFFF;

    @TempDir
    static Path folder;

    private static Studio studio;

    /** 8x8, with quarters that are red, green, blue and white in reading order. */
    private static Sprite quarters;

    @BeforeAll
    static void open() {
        studio = new Studio(folder, 64, 64);
        int[] colours = {RED, GREEN, BLUE, WHITE};
        quarters = Picture.opaque(8, 8, (x, y) -> colours[x / 4 + y / 4 * 2])
                .save(folder.resolve("q.png"))
                .whole();
    }

    @AfterAll
    static void close() {
        if (studio != null) {
            studio.close();
        }
    }

    private static Picture sprite(Consumer<Drawing.OfSprite> adjust) {
        return studio.draw(canvas -> adjust.accept(canvas.sprite(quarters, 20, 20)));
    }

    private static List<Integer> corners(Picture picture) {
        Rectangle ink = picture.ink();
        int right = ink.x + ink.width - 1;
        int bottom = ink.y + ink.height - 1;
        return List.of(
                picture.rgb(ink.x, ink.y),
                picture.rgb(right, ink.y),
                picture.rgb(ink.x, bottom),
                picture.rgb(right, bottom));
    }

    private static Shader shader(String name, String source) throws IOException {
        return Shader.of(Files.writeString(folder.resolve(name), source).toString());
    }

    @Test
    void spritesFlipAndTurnInPlace() {
        assertThat(corners(sprite(it -> {}))).containsExactly(RED, GREEN, BLUE, WHITE);
        assertThat(corners(sprite(it -> it.flipX(true)))).containsExactly(GREEN, RED, WHITE, BLUE);
        assertThat(corners(sprite(it -> it.flipY(true)))).containsExactly(BLUE, WHITE, RED, GREEN);
        assertThat(corners(sprite(it -> it.scale(-1, 1)))).containsExactly(GREEN, RED, WHITE, BLUE);
        Picture turned = sprite(it -> it.rotation((float) Math.PI / 2));
        assertThat(corners(turned)).containsExactly(BLUE, RED, WHITE, GREEN);
        assertThat(turned.ink()).isEqualTo(new Rectangle(20, 20, 8, 8));
    }

    @Test
    void spritesScaleAboutTheirCentreUnlessAnchored() {
        assertThat(sprite(it -> it.scale(2)).ink()).isEqualTo(new Rectangle(16, 16, 16, 16));
        assertThat(sprite(it -> it.size(16, 4)).ink()).isEqualTo(new Rectangle(20, 20, 16, 4));
        assertThat(sprite(it -> it.scale(2).anchor(0.5f, 1)).ink()).isEqualTo(new Rectangle(12, 4, 16, 16));
    }

    @Test
    void aSpriteBetweenPixelsStaysExactAtOneToOne() {
        assertThat(studio.draw(canvas -> canvas.sprite(quarters, 20.3f, 19.5f)).argb)
                .isEqualTo(sprite(it -> {}).argb);
    }

    @Test
    void tintAlphaAndFlashChangeTheColour() {
        assertThat(corners(sprite(it -> it.color(0x804020)))).containsExactly(0x800000, 0x004000, 0x000020, 0x804020);
        assertThat(sprite(it -> it.alpha(0.5f)).rgb(20, 20)).isEqualTo(0x800000);
        assertThat(sprite(it -> it.flash(1)).colours()).containsOnly(0, WHITE);
    }

    @Test
    void aSpriteThatOverhangsItsImageShowsNothingOfItsNeighbours() {
        Picture picture = studio.draw(canvas -> {
            canvas.sprite(quarters.image().region(4, 4, 60, 60), 0, 0);
            canvas.sprite(quarters.image().region(40, 0, 8, 8), 10, 10);
        });
        assertThat(picture.ink()).isEqualTo(new Rectangle(0, 0, 4, 4));
    }

    @Test
    void drawingsAreOrderedBySpaceThenLayerThenDepthThenSubmission() {
        record Card(int colour, int space, int layer, float depth) {}
        Random random = new Random(1);
        float[] depths = {-1e9f, -2.5f, -0f, 0, 0.1f, 3, 1e9f};
        int[] layers = {-1000, -1, 0, 300, 1000};
        for (int round = 0; round < 200; round++) {
            List<Card> cards = IntStream.rangeClosed(1, 1 + random.nextInt(12))
                    .mapToObj(i ->
                            new Card(i, random.nextInt(8) / 7, layers[random.nextInt(5)], depths[random.nextInt(7)]))
                    .toList();
            Card top = cards.stream()
                    .max(Comparator.comparingInt(Card::space)
                            .thenComparingInt(Card::layer)
                            .thenComparingDouble(card -> card.depth() + 0f)
                            .thenComparingInt(Card::colour))
                    .orElseThrow();
            Picture picture =
                    studio.draw(canvas -> cards.forEach(card -> (card.space() == 0 ? canvas.world() : canvas.screen())
                            .layer(card.layer())
                            .rect(0, 0, 2, 2)
                            .depth(card.depth())
                            .color(card.colour())));
            assertThat(picture.rgb(0, 0)).as("%s", cards).isEqualTo(top.colour());
        }
    }

    @Test
    void eachFlushUsesTheCameraAsItThenIsAndCoversWhatCameBefore() {
        Picture picture = studio.draw(canvas -> {
            canvas.rect(100, 100, 4, 4).color(RED).layer(9);
            canvas.screen().rect(0, 0, 4, 4).color(GREEN);
            canvas.camera().centerOn(100, 100).zoom(2);
            canvas.flush();
            canvas.camera().centerOn(32, 32).zoom(1);
            canvas.rect(2, 2, 31, 31).color(BLUE);
            canvas.clear(0x111111);
        });
        assertThat(List.of(
                        picture.rgb(0, 0),
                        picture.rgb(2, 2),
                        picture.rgb(32, 32),
                        picture.rgb(39, 39),
                        picture.rgb(40, 40)))
                .containsExactly(GREEN, BLUE, BLUE, RED, 0x111111);
    }

    @Test
    void shapesCoverTheirTrueAreaWithSoftEdges() {
        Picture disc = studio.draw(canvas -> canvas.circle(32, 32, 20));
        assertThat(disc.area()).isCloseTo(Math.PI * 400, within(3.0));
        assertThat(disc.colours()).hasSizeGreaterThan(10);
        assertArea(canvas -> canvas.circle(32, 32, 10).scale(3, 1), Math.PI * 300);
        assertArea(canvas -> canvas.circle(32, 32, 20).outline(2), Math.PI * (400 - 324));
        assertArea(canvas -> canvas.rect(8, 8, 40, 20).rounded(6), 800 - (4 - Math.PI) * 36);
        assertArea(canvas -> canvas.rect(8, 8, 40, 20).outline(1), 116);
        assertArea(canvas -> canvas.rect(12, 22, 40, 20).rotation(1), 800);
        assertArea(canvas -> canvas.line(10, 10, 40, 50, 3), 150);
        assertArea(canvas -> canvas.line(10, 10, 40, 50, 6).rounded(99), 300 + Math.PI * 9);
        assertArea(canvas -> canvas.triangle(5, 5, 55, 15, 20, 50), 1050);
        assertArea(canvas -> canvas.triangle(20, 50, 55, 15, 5, 5).scale(0.5f), 262.5);
    }

    private static void assertArea(Consumer<Canvas> shape, double area) {
        assertThat(studio.draw(shape).area()).isCloseTo(area, within(3.0));
    }

    @Test
    void absurdNumbersSpoilNothingElse() {
        float[] absurd = {Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, 1e30f, -Float.MAX_VALUE};
        for (float bad : absurd) {
            Picture picture = studio.draw(canvas -> {
                canvas.sprite(quarters, bad, 0);
                canvas.sprite(quarters, 0, 0).scale(bad);
                canvas.sprite(quarters, 0, 0).rotation(bad);
                canvas.sprite(quarters, 0, bad).size(bad, 9).nineSlice(2).depth(bad);
                canvas.circle(5, 5, bad);
                canvas.line(0, 0, bad, 9, 1);
                canvas.triangle(0, 0, 9, bad, 9, 9);
                canvas.text("x", bad, 0);
                canvas.text("x", 0, 0).size(bad);
                canvas.clip(bad, bad, 1, 1).rect(0, 0, 9, 9);
                canvas.unclip().rect(30, 30, 2, 2);
            });
            assertThat(picture.ink()).as("with %s", bad).isEqualTo(new Rectangle(30, 30, 2, 2));
        }
        assertThat(studio.draw(canvas -> canvas.rect(10, 10, 1e9f, 1e9f)).ink())
                .isEqualTo(new Rectangle(10, 10, 54, 54));
    }

    @Test
    void imagesShapesAndTextShareOneDrawCall() {
        List<Sprite> sprites = IntStream.range(0, 8)
                .mapToObj(i -> Picture.opaque(20, 20, (x, y) -> i + 1)
                        .save(folder.resolve(i + ".png"))
                        .whole())
                .toList();
        Picture picture = studio.draw(canvas -> {
            for (int i = 0; i < 5000; i++) {
                canvas.sprite(sprites.get(i % 8), i % 8, 0).size(1, 1);
            }
            canvas.circle(30, 30, 3).blend(BlendMode.ADD);
            canvas.flush();
            canvas.screen().text("Hi", 0, 40);
        });
        assertThat(studio.drawCalls()).isOne();
        assertThat(IntStream.range(0, 8).map(x -> picture.rgb(x, 0))).containsExactly(1, 2, 3, 4, 5, 6, 7, 8);
    }

    @Test
    void moreQuadsThanOneBufferHoldsAreAllDrawn() {
        Picture picture = studio.draw(canvas -> {
            for (int i = 0; i < 4096 * 17; i++) {
                canvas.rect(i % 64, (float) (i / 64 % 64), 1, 1).color(1).blend(BlendMode.ADD);
            }
        });
        assertThat(picture.colours()).containsExactly(17);
    }

    @Test
    void blendModesCombineWithWhatLiesBehind() {
        Picture picture = studio.draw(canvas -> {
            canvas.clear(0x3300FF);
            for (BlendMode mode : BlendMode.values()) {
                canvas.rect(List.of(BlendMode.values()).indexOf(mode), 0, 1, 1)
                        .color(0xFF3333)
                        .blend(mode);
            }
            canvas.rect(4, 0, 1, 1).color(0x330000);
            canvas.rect(5, 0, 1, 1).color(0x330000).blend(BlendMode.ADD);
            canvas.rect(6, 0, 1, 1).color(0x330000).blend(BlendMode.SCREEN);
        });
        assertThat(IntStream.range(0, 7).map(x -> picture.rgb(x, 0)))
                .containsExactly(0xFF3333, 0xFF33FF, 0x330033, 0xFF33FF, 0x330000, 0x6600FF, 0x5C00FF);
    }

    @Test
    void aClipFollowsItsSpaceAndEndsWithUnclipOrFlush() {
        assertThat(studio.draw(canvas -> {
                            canvas.camera().centerOn(0, 0).zoom(2);
                            canvas.clip(1, 2, 3, 4).screen().rect(0, 0, 64, 64);
                        })
                        .ink())
                .isEqualTo(new Rectangle(34, 36, 6, 8));
        assertThat(studio.draw(canvas -> {
                            canvas.clip(1, 1, 1, 1).unclip().rect(5, 5, 1, 1);
                            canvas.clip(1, 1, 1, 1).flush();
                            canvas.rect(9, 9, 1, 1);
                        })
                        .ink())
                .isEqualTo(new Rectangle(5, 5, 5, 5));
    }

    @Test
    void aNineSliceKeepsItsBordersAndStretchesTheMiddle() {
        Sprite frame = Picture.opaque(6, 6, (x, y) -> x < 1 || y < 2 || x > 2 || y > 3 ? RED : GREEN)
                .save(folder.resolve("frame.png"))
                .whole();
        Rectangle panel = new Rectangle(4, 5, 41, 23);
        for (boolean flipped : new boolean[] {false, true}) {
            Rectangle middle = new Rectangle(flipped ? 7 : 5, 7, 37, 19);
            Picture expected =
                    Picture.opaque(64, 64, (x, y) -> middle.contains(x, y) ? GREEN : panel.contains(x, y) ? RED : 0);
            Picture picture = studio.draw(canvas -> canvas.sprite(frame, 4, 5)
                    .nineSlice(1, 2, 3, 2)
                    .size(41, 23)
                    .flipX(flipped));
            assertThat(picture.argb).isEqualTo(expected.argb);
        }
    }

    @Test
    void anImageCanBeDrawnIntoAndKeepsItsContent() {
        Image target = Image.of("a target");
        studio.draw(canvas -> {
            canvas.beginImage(target, 16, 16).sprite(quarters, 8, 8);
            canvas.endImage();
        });
        Picture picture = studio.draw(canvas -> {
            canvas.sprite(target.whole(), 10, 10).size(32, 32);
            canvas.rect(0, 0, 64, 64).color(0).layer(-1);
        });
        assertThat(picture.ink()).isEqualTo(new Rectangle(26, 26, 16, 16));
        assertThat(corners(picture)).containsExactly(RED, GREEN, BLUE, WHITE);
        assertThatThrownBy(() ->
                        studio.draw(canvas -> canvas.beginImage(target, 16, 16).sprite(target.whole(), 0, 0)))
                .hasMessage("a target cannot be drawn into itself");
        assertThatThrownBy(() -> studio.draw(canvas -> canvas.beginImage(target, 16, 16)))
                .hasMessageContaining("no endImage");
    }

    @Test
    void aShaderGetsEachSpritesOwnUniforms() throws IOException {
        Shader shader = shader("mirror.glsl", """
                \uFEFF#version 330 core\r
                uniform vec3 glow = vec3(0.0, 0.0, 0.2); // lueur bleutée\r
                uniform float unused;
                vec4 shade(vec4 color, vec2 uv) {
                    return pixel(vec2(1.0 - uv.x, uv.y)) + vec4(glow * spriteSize().x / 8.0, 0.0);
                }""");
        Picture picture = studio.draw(canvas -> {
            canvas.sprite(quarters, 0, 0)
                    .shader(shader)
                    .uniform("glow", 0.4f, 0, 0)
                    .uniform("unused", 1);
            canvas.sprite(quarters, 8, 0).shader(shader);
            canvas.sprite(quarters, 16, 0).shader(shader);
            canvas.sprite(quarters, 24, 0);
        });
        assertThat(IntStream.range(0, 4).map(i -> picture.rgb(i * 8, 0)))
                .containsExactly(0x66FF00, 0x00FF33, 0x00FF33, RED);
        assertThat(studio.drawCalls()).isEqualTo(3);
        assertThatThrownBy(() -> sprite(it -> it.shader(shader).uniform("glwo", 1)))
                .hasMessage(shader.name() + ": has no uniform named glwo");
    }

    @Test
    void aShaderThatDoesNotCompileNamesItsFileAndLine() throws IOException {
        Shader typo = shader("typo.glsl", "#version 330\n\nvec4 shade(vec4 color, vec2 uv) {\n  return colour;\n}\n");
        assertThatThrownBy(() -> sprite(it -> it.shader(typo)))
                .isInstanceOf(TickworkException.class)
                .hasMessageStartingWith(typo.name() + ":4: ")
                .hasMessageContaining("colour");
        Shader empty = shader("empty.glsl", "");
        assertThatThrownBy(() -> sprite(it -> it.shader(empty)))
                .hasMessageStartingWith(empty.name() + ": must define vec4 shade");
    }

    @Test
    void aFrameMakesNoGarbage() throws IOException {
        Shader shader = shader("fade.glsl", "uniform float by; vec4 shade(vec4 c, vec2 uv) { return c * by; }");
        Image target = Image.of("scratch");
        int[] frame = {0};
        studio.game.drawing = canvas -> {
            canvas.beginImage(target, 8, 8).circle(4, 4, 3);
            canvas.endImage();
            for (int i = 0; i < 50; i++) {
                canvas.sprite(quarters, i, i).rotation(i).depth(-i).layer(i % 3);
            }
            canvas.sprite(target.whole(), 0, 0)
                    .shader(shader)
                    .uniform("by", 0.5f)
                    .size(20, 20)
                    .nineSlice(2);
            canvas.clip(0, 0, 50, 50).triangle(0, 0, 9, 0, 0, 9).rotation(1).blend(BlendMode.MULTIPLY);
            canvas.screen()
                    .text("Счёт\n", 0, 0)
                    .append(++frame[0])
                    .append(frame[0] / 7.0, 2)
                    .shadow(0);
        };
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The JVM itself allocates now and then as it compiles, so the best of a few stretches counts.
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 6 && least > 0; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 40; i++) {
                studio.display.poll();
                studio.engine.view().find(Screen.class).render();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
