package dev.tickwork.samples.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AsepriteInspectorTest {
    private static final Path CORPUS = Path.of("../../shared/corpus/aseprite");
    private static final String SHEET = """
            {"frames": [{"frame": {"x": 1, "y": 0, "w": 2, "h": 1}, "duration": 40},
                        {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}, "duration": 70}],
             "meta": {"frameTags": [{"name": "back", "from": 0, "to": 1, "direction": "reverse"}]}}
            """;

    private record Result(int status, List<String> out, String err) {}

    private static Result inspect(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Inspect.execute(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), args);
        return new Result(status, out.toString(UTF_8).lines().toList(), err.toString(UTF_8));
    }

    @Test
    void everyCorpusFileEndsInItsExpectedLine() throws IOException {
        assumeTrue(Files.isDirectory(CORPUS), "The corpus is not at ../shared beside the checkout");
        List<String> rows = Files.readAllLines(CORPUS.resolve("expected.tsv"));
        assertThat(rows).hasSizeGreaterThan(20);
        for (String row : rows.subList(1, rows.size())) {
            Object[] cells = row.split("\t", -1);
            assertThat(inspect(CORPUS.resolve(cells[0].toString()).toString()).out())
                    .as(row)
                    .endsWith(String.format("width=%2$s height=%3$s frames=%4$s tags=%5$s totalMs=%6$s", cells));
        }
    }

    @Test
    void pictureIsTheFirstFrameWithItsTransparency(@TempDir Path folder) throws IOException {
        BufferedImage strip = new BufferedImage(3, 1, BufferedImage.TYPE_INT_ARGB);
        strip.setRGB(0, 0, 3, 1, new int[] {0xFF0000FF, 0xFF123456, 0x80FF0000}, 0, 3);
        ImageIO.write(strip, "png", folder.resolve("hero.png").toFile());
        Path png = folder.resolve("first.png");

        Result result =
                inspect(Files.writeString(folder.resolve("hero.json"), SHEET).toString(), "--png", png.toString());

        assumeFalse(result.err().startsWith("OpenGL") && !Boolean.getBoolean("tickwork.requireTools"), result.err());
        assertThat(result.out())
                .as(result.err())
                .containsExactly("tag back: 110 ms from frame 2", "width=2 height=1 frames=2 tags=1 totalMs=110");
        BufferedImage first = ImageIO.read(png.toFile());
        assertThat(first.getRGB(0, 0, first.getWidth(), first.getHeight(), null, 0, first.getWidth()))
                .containsExactly(0xFF123456, 0x80FF0000);
    }

    @Test
    void sheetWithoutItsImageIsBadInput(@TempDir Path folder) throws IOException {
        Result result =
                inspect(Files.writeString(folder.resolve("lonely.json"), SHEET).toString());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("lonely.json:3: image lonely.png not found");
    }
}
