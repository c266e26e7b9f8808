package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Sprite;
import dev.tickwork.gl.internal.files.DesktopDecoders;
import dev.tickwork.render.Renderer;
import dev.tickwork.render.SoftwareGpu;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds engine-render's plain Java GPU to what OpenGL draws. */
class SoftwareTest {
    @TempDir
    Path folder;

    private static void scene(Canvas canvas, Sprite art) {
        Random random = new Random(4);
        canvas.clear(0x203040);
        for (int i = 0; i < 60; i++) {
            int column = i % 10;
            int row = i / 10;
            float x = 6 + column * 20 + random.nextFloat();
            float y = 6 + row * 20 + random.nextFloat();
            Drawing<?> drawing = switch (column) {
                case 0 -> canvas.rect(x, y, 9, 7);
                case 1 -> canvas.rect(x, y, 12, 9).rounded(3).outline(row);
                case 2 -> canvas.circle(x, y, 5).scale(1, 1.4f);
                case 3 -> canvas.line(x, y, x + 9, y + 5, 2);
                case 4 -> canvas.triangle(x, y, x + 11, y + 3, x + 2, y + 9);
                case 5 -> canvas.sprite(art, x, y);
                case 6 -> canvas.sprite(art, x, y).flipX(true).flash(0.4f).scale(1.3f);
                case 7 -> canvas.sprite(art, x, y).size(14, 12).nineSlice(2).flipY(true);
                default -> canvas.text("Жg", x, y).size(column).shadow(0);
            };
            drawing.color(random.nextInt() | 0x808080).alpha(0.9f).rotation(row % 3 * 0.4f);
            drawing.blend(Drawing.BlendMode.values()[row % 4]);
        }
        canvas.clip(50, 120, 30, 5).circle(60, 124, 20);
    }

    @ParameterizedTest
    @CsvSource({"210, 130, LETTERBOX", "333, 250, LETTERBOX", "450, 270, PIXEL"})
    void theSoftwareGpuPaintsWhatOpenGlDoes(int width, int height, Scaling scaling) {
        Random random = new Random(1);
        Sprite art = new Picture(8, 6, (x, y) -> random.nextInt())
                .save(folder.resolve("art.png"))
                .whole();
        SoftwareGpu gpu = new SoftwareGpu();
        try (Studio studio = new Studio(folder, 210, 130, "--size", width + "x" + height, "--scale", scaling.name());
                Renderer renderer = new Renderer(studio.engine.view(), gpu, new DesktopDecoders()::image, List::of)) {
            Picture expected = studio.draw(canvas -> scene(canvas, art));
            scene(renderer.begin(), art);
            renderer.end(studio.display.viewport);
            int apart = 0;
            for (int i = 0; i < width * height; i++) {
                apart += differ(expected.argb[i], gpu.argb(i % width, i / width)) ? 1 : 0;
            }
            assertThat(expected.colours()).hasSizeGreaterThan(500);
            // A pixel whose centre lies on a hard edge may fall either way.
            assertThat(apart).isLessThan(width * height / 2000);
        }
    }

    private static boolean differ(int one, int other) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            if (Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > 3) {
                return true;
            }
        }
        return false;
    }
}
