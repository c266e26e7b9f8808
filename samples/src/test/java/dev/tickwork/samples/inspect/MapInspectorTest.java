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
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapInspectorTest {
    private static final Path CORPUS = Path.of("../../shared/corpus/tiled");

    private record Result(int status, List<String> out, String err) {}

    private static Result inspect(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Inspect.execute(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), args);
        return new Result(status, out.toString(UTF_8).lines().toList(), err.toString(UTF_8));
    }

    private static BufferedImage draw(Path map, Path folder) throws IOException {
        Path png = folder.resolve("drawn.png");
        Result result = inspect(map.toString(), "--png", png.toString());
        assumeFalse(result.err().startsWith("OpenGL") && !Boolean.getBoolean("tickwork.requireTools"), result.err());
        assertThat(result.status()).as(result.err()).isZero();
        return ImageIO.read(png.toFile());
    }

    private static List<String[]> corpusRows() throws IOException {
        assumeTrue(Files.isDirectory(CORPUS), "The corpus is not at ../shared beside the checkout");
        List<String> rows = Files.readAllLines(CORPUS.resolve("expected.tsv"));
        assertThat(rows).hasSizeGreaterThan(30);
        return rows.stream().skip(1).map(row -> row.split("\t", -1)).toList();
    }

    private static int[] pixelsOf(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void everyCorpusMapEndsInItsExpectedLine() throws IOException {
        String line = "orientation=%2$s width=%3$s height=%4$s tileLayers=%5$s tiles=%6$s gidSum=%7$s objects=%8$s";
        for (String[] row : corpusRows()) {
            Result result = inspect(CORPUS.resolve(row[0]).toString());
            assertThat(result.out()).as(row[0] + " " + result.err()).endsWith(String.format(line, (Object[]) row));
        }
    }

    @Test
    void everyCorpusMapLooksAsTiledDrawsIt(@TempDir Path folder) throws IOException {
        int compared = 0;
        for (String[] row : corpusRows()) {
            Path reference = CORPUS.resolve(row[0] + ".expected.png");
            if (!Files.exists(reference)) continue;
            BufferedImage expected = ImageIO.read(reference.toFile());
            BufferedImage actual = draw(CORPUS.resolve(row[0]), folder);
            assertThat(List.of(actual.getWidth(), actual.getHeight()))
                    .as(row[0])
                    .containsExactly(expected.getWidth(), expected.getHeight());
            int[] ours = pixelsOf(actual);
            int[] theirs = pixelsOf(expected);
            int drawn = 0;
            int wrong = 0;
            for (int i = 0; i < ours.length; i++) {
                if ((ours[i] | theirs[i]) >>> 24 == 0) continue;
                drawn++;
                wrong += ours[i] == theirs[i] || isNear(ours[i], theirs[i]) ? 0 : 1;
            }
            assertThat(wrong).as("%s: wrong pixels of %d", row[0], drawn).isLessThanOrEqualTo(drawn / 100);
            compared++;
        }
        assertThat(compared).isGreaterThan(25);
    }

    private static boolean isNear(int one, int other) {
        return IntStream.of(0, 8, 16, 24).allMatch(at -> Math.abs((one >> at & 0xFF) - (other >> at & 0xFF)) <= 8);
    }

    @Test
    void pictureShowsFlipsAndOffsetsOnATransparentGround(@TempDir Path folder) throws IOException {
        int red = 0xFFFF0000;
        int blue = 0xFF0000FF;
        BufferedImage tile = new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB);
        tile.setRGB(0, 0, 2, 2, new int[] {red, blue, 0xFFFF00FF, red}, 0, 2);
        ImageIO.write(tile, "png", folder.resolve("tile.png").toFile());
        Path map = Files.writeString(folder.resolve("two.tmx"), """
                <map width='2' height='1' tilewidth='2' tileheight='2'>
                <tileset firstgid='1' tilewidth='2' tileheight='2'><image source='tile.png' trans='ff00ff'/></tileset>
                <layer offsetx='1'><data encoding='csv'>1,536870913</data></layer></map>""");
        assertThat(pixelsOf(draw(map, folder))).containsExactly(0, red, blue, red, 0, 0, 0, red, blue, red);
    }

    @Test
    void brokenMapIsBadInput(@TempDir Path folder) throws IOException {
        Result result = inspect(
                Files.writeString(folder.resolve("cut.json"), "{\n\"layers\":[").toString());
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("cut.json:2:");
    }
}
