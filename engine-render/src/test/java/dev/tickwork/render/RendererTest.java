package dev.tickwork.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Image;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Pixels;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Everything here runs without OpenGL, through the exported package alone. */
class RendererTest {
    private static final int WIDTH = 32;
    private static final int HEIGHT = 12;

    // The decoder below makes a picture of the width and the colour in its name.
    private static final Sprite RED = Sprite.of("2 ff0000");
    private static final Sprite WIDE = Sprite.of("1100 0000ff");

    private final Engine engine =
            Tickwork.game("Blank", Blank::new).size(WIDTH, HEIGHT).start("--headless");
    private final LosableGpu gpu = new LosableGpu();
    private final List<String> decoded = new ArrayList<>();
    private final Renderer renderer = new Renderer(engine.view(), gpu, this::decode, List::of);
    private final Viewport viewport = new Viewport();

    @TempDir
    Path folder;

    static final class Blank implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    private Pixels decode(String name) {
        decoded.add(name);
        String[] words = Assets.current().substituted(name).split(" ", -1);
        Pixels pixels = new Pixels(Integer.parseInt(words[0]), 2);
        for (ByteBuffer out = ByteBuffer.wrap(pixels.rgba()); out.hasRemaining(); ) {
            out.putInt(Integer.parseInt(words[1], 16) << 8 | 0xFF);
        }
        return pixels;
    }

    @AfterEach
    void close() {
        renderer.close();
        engine.close();
    }

    private int paint(Consumer<Canvas> drawing) {
        viewport.fit(WIDTH, HEIGHT, WIDTH, HEIGHT, Scaling.PIXEL);
        drawing.accept(renderer.begin().screen());
        return renderer.end(viewport);
    }

    private int[] picture(Consumer<Canvas> drawing) {
        paint(drawing);
        return IntStream.range(0, WIDTH * HEIGHT)
                .map(i -> gpu.software.argb(i % WIDTH, i / WIDTH) & 0xFFFFFF)
                .toArray();
    }

    private Drawing.Shader shader(String source) throws IOException {
        return Drawing.Shader.of(
                Files.writeString(folder.resolve("a.glsl"), source).toString());
    }

    @Test
    void plainSpritesAmongQuadsPastTheEndOfADrawCallLookLikeScaledOnes() {
        assertThat(picture(canvas -> scatter(canvas, false))).isEqualTo(picture(canvas -> scatter(canvas, true)));
        assertThat(paint(canvas -> scatter(canvas, false))).isEqualTo(paint(canvas -> scatter(canvas, true)));
    }

    /** Only those near the start, and near the 65,536th, are in view. */
    private static void scatter(Canvas canvas, boolean scaled) {
        Random random = new Random(1);
        for (int i = 0; i < 65_600; i++) {
            float x = i % 65_500 < 100 ? random.nextInt(WIDTH) : -9;
            Drawing.OfSprite drawing = canvas.sprite(
                    i > 65_560 && i % 9 == 0 ? WIDE.image().region(0, 0, 2, 2) : RED, x, random.nextInt(HEIGHT));
            drawing.alpha(random.nextFloat(0.2f, 1));
            if (random.nextInt(8) == 0 || scaled) drawing.scale(1);
        }
    }

    @Test
    void layersAndDepthsOrderWhatIsDrawn() {
        assertThat(picture(canvas -> {
                    canvas.rect(0, 0, 1, 1).color(1).layer(1);
                    canvas.rect(0, 0, 2, 1).color(2).depth(5);
                    canvas.sprite(RED, 1, 0);
                }))
                .startsWith(1, 2, 0xFF0000, 0);
    }

    @Test
    void spritesShapesAndTextShareOneCallHoweverManyThereAre() {
        assertThat(paint(canvas -> {
                    canvas.circle(4, 4, 3);
                    for (int i = 0; i < 5000; i++) {
                        canvas.sprite(RED, 30, 10);
                    }
                    canvas.text("Hi", 10, 0);
                }))
                .isEqualTo(1);
        assertThat(gpu.software.argb(31, 11)).isEqualTo(0xFFFF0000);
    }

    @Test
    void theBuiltInFontDrawsWithNoLibraryAndTextCanBeCropped() {
        assertThat(rows(picture(canvas -> canvas.text("Γ", 0, 0))))
                .containsExactly("", "####", "#", "#", "#", "#", "#", "#", "", "", "", "");
        assertThat(rows(picture(canvas -> canvas.text("Γ", 0, 0).crop(0, 0, 3, 3))))
                .startsWith("", "###", "#", "");
    }

    private static List<String> rows(int[] picture) {
        StringBuilder all = new StringBuilder();
        Arrays.stream(picture).forEach(pixel -> all.append(pixel == 0xFFFFFF ? '#' : pixel == 0 ? ' ' : '?'));
        return IntStream.range(0, HEIGHT)
                .mapToObj(y -> all.substring(y * WIDTH, (y + 1) * WIDTH).stripTrailing())
                .toList();
    }

    @Test
    void aLostContextIsRestoredByUploadingAgain() throws IOException {
        Drawing.Shader shader = shader("uniform float time;");
        Image light = Image.of("light");
        Consumer<Canvas> scene = canvas -> {
            canvas.beginImage(light, 2, 2).clear(0x00FF00);
            canvas.endImage();
            canvas.sprite(light.whole(), 0, 0);
            canvas.sprite(RED, 2, 0).shader(shader);
            canvas.sprite(WIDE, 4, 0);
            canvas.text("Hi", 0, 2);
        };
        int[] before = picture(scene);
        assertThat(before).contains(0x00FF00, 0xFF0000, 0x0000FF, 0xFFFFFF);
        gpu.lose();
        renderer.restore();
        assertThat(picture(scene)).isEqualTo(before);
    }

    @Test
    void aShaderGetsItsUniformsAndOutlivesABrokenEdit() throws IOException {
        Drawing.Shader shader = shader("uniform float time;");
        paint(canvas -> canvas.sprite(RED, 0, 0).shader(shader));
        assertThat(gpu.lastTime).isEqualTo(7);
        shader("fault");
        assertThatThrownBy(() -> renderer.reload(shader)).hasMessageContaining("a.glsl:1:");
        paint(canvas -> canvas.sprite(RED, 0, 0).shader(shader).uniform("time", 3));
        assertThat(gpu.lastTime).isEqualTo(3);
    }

    @Test
    void whatIsFreedLeavesTheGpuAndTheWatcher() throws IOException {
        Map<Asset, List<String>> watched = new HashMap<>();
        renderer.watchWith(watched::put);
        renderer.load(WIDE.image());
        renderer.load(shader(""));
        assertThat(gpu.textures).containsExactly(1, 2);
        assertThat(watched)
                .hasSize(2)
                .containsEntry(WIDE.image(), List.of(WIDE.image().name()));
        renderer.keepOnly(Set.of());
        assertThat(gpu.textures).containsExactly(1);
        assertThat(gpu.shaders).isEmpty();
        assertThat(watched.values()).containsOnly(List.of());
    }

    @Test
    void aNewRunLoadsAgainOnlyWhatNamesAnotherFile() {
        Consumer<Canvas> scene = canvas -> {
            canvas.sprite(WIDE, 0, 0);
            canvas.sprite(RED, 1, 0);
        };
        assertThat(picture(scene)).startsWith(0x0000FF, 0xFF0000);
        decoded.clear();
        Assets next = new Assets(Assets.current().source());
        next.substitute(RED.image().name(), "2 00ff00");
        Assets outside = next.makeCurrent();
        try {
            renderer.start(engine.simulation());
            assertThat(picture(scene)).startsWith(0x0000FF, 0x00FF00);
        } finally {
            outside.makeCurrent();
        }
        assertThat(decoded).containsExactly(RED.image().name());
    }

    @Test
    void aSteadyFrameMakesNoGarbage() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Consumer<Canvas> scene = canvas -> {
            canvas.sprite(RED, 1, 0).depth(1);
            canvas.clip(0, 0, 9, 9).circle(4, 4, 3);
            canvas.text("Hi ", 0, 0).append(12);
        };
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 5; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            paint(scene);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}
