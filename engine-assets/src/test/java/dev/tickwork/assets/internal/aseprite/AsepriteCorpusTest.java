package dev.tickwork.assets.internal.aseprite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.core.spi.Pixels;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that Aseprite itself wrote, against the pictures that it exported from them. */
class AsepriteCorpusTest {
    private static final Path CORPUS =
            Path.of("../../shared/corpus/aseprite").toAbsolutePath().normalize();

    @BeforeEach
    void needsTheCorpus() {
        assumeTrue(Files.isDirectory(CORPUS), "The corpus is not at ../shared beside the checkout");
    }

    private static Aseprite sprite(String name) {
        return Aseprite.of(CORPUS.resolve(name).toString());
    }

    @Test
    void everyFileGivesItsExpectedRowAndDecodes() throws IOException {
        List<String> rows = Files.readAllLines(CORPUS.resolve("expected.tsv"));
        assertThat(rows).hasSizeGreaterThan(20);
        for (String row : rows.subList(1, rows.size())) {
            String name = row.substring(0, row.indexOf('\t'));
            Aseprite sprite = sprite(name);
            int total =
                    IntStream.range(0, sprite.frameCount()).map(sprite::millis).sum();
            Stream<Object> found = Stream.of(
                    name,
                    sprite.width(),
                    sprite.height(),
                    sprite.frameCount(),
                    sprite.tags().size(),
                    total);
            assertThat(String.join("\t", found.map(String::valueOf).toList())).isEqualTo(row);
            assertThat(Pictures.of(sprite.frame(0))).hasSize(sprite.width() * sprite.height());
        }
    }

    @Test
    void everyReferencePictureMatchesExactly() throws IOException {
        List<Path> pictures;
        try (Stream<Path> files = Files.list(CORPUS.resolve("asefile"))) {
            pictures = files.filter(file -> file.toString().endsWith(".png"))
                    .sorted()
                    .toList();
        }
        assertThat(pictures).hasSizeGreaterThan(15);
        for (Path picture : pictures) {
            String name = picture.getFileName().toString().replace(".png", "");
            boolean numbered = name.matches(".*_\\d\\d");
            int frame = numbered ? Integer.parseInt(name.substring(name.length() - 2)) - 1 : 0;
            Aseprite sprite =
                    sprite("asefile/" + (numbered ? name.substring(0, name.length() - 3) : name) + ".aseprite");
            assertThat(Pictures.of(sprite.frame(frame)))
                    .as(name)
                    .isEqualTo(Pictures.all(Pictures.png(picture.toString())));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "excalibur-aseprite/beetle.aseprite",
                "ggez-aseprite/boonga.ase",
                "goaseprite/16x16Deliveryman.aseprite"
            })
    void spriteAndItsExportShowTheSameFrames(String name) {
        String stem = name.substring(0, name.lastIndexOf('.'));
        Aseprite sprite = sprite(name);
        Aseprite sheet = sprite(stem + ".json");
        Pixels strip = Pictures.png(CORPUS.resolve(stem + ".png").toString());
        for (int i = 0; i < sprite.frameCount(); i++) {
            int columns = strip.width() / sprite.width();
            int[] expected = Pictures.crop(
                    strip,
                    i % columns * sprite.width(),
                    i / columns * sprite.height(),
                    sprite.width(),
                    sprite.height());
            assertThat(Pictures.of(sprite.frame(i))).isEqualTo(expected);
            assertThat(Pictures.of(sheet.frame(i))).isEqualTo(expected);
        }
        assertThat(sheet.fingerprint()).isEqualTo(sprite.fingerprint());
    }
}
