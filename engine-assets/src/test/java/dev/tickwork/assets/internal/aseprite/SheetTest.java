package dev.tickwork.assets.internal.aseprite;

import static dev.tickwork.assets.internal.aseprite.Fixture.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.assets.Aseprite;
import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
    private static final String PIXEL = "{'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}";

    private final Path folder;

    /** Makes a 3x3 image whose first column is red, green, blue, with white in the middle. */
    SheetTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        Pictures.savePng(folder.resolve("h\u00e9 ro.png"), 3, new int[] {RED, 0, 0, GREEN, WHITE, 0, BLUE, 0, 0});
    }

    private Aseprite sheet(String json) throws IOException {
        return Aseprite.of(Files.writeString(folder.resolve("h\u00e9 ro.json"), json.replace('\'', '"'))
                .toString());
    }

    @Test
    void hashKeepsTheFilesOrderAndNeedsNoImageName() throws IOException {
        Aseprite sheet = sheet(
                "\uFEFF{'frames': {\r\n'walk 0': {'frame': {'x': 0, 'y': 2, 'w': 1, 'h': 1}, 'duration': 30},\r\n'idle 0': "
                        + PIXEL + "}}");
        assertThat(Pictures.of(sheet.frame(0))).containsExactly(BLUE);
        assertThat(Pictures.of(sheet.frame(1))).containsExactly(RED);
        assertThat(sheet.millis(0)).isEqualTo(30);
        assertThat(sheet.millis(1)).isEqualTo(100);
        String image = sheet.frame(0).image().name();
        assertThat(Pictures.decoderOf(image).sources(image))
                .containsExactly(
                        sheet.name(), sheet.name().replace(".json", ".png").replace('\\', '/'));
    }

    @Test
    void hashWhoseKeysWereSortedAsTextStillPlaysByNumber() throws IOException {
        Aseprite sheet = sheet("{'frames': {'8bit 10.ase': " + PIXEL.replace("}}", "}, 'duration': 10}")
                + ", '8bit 9.ase': " + PIXEL + "}}");
        assertThat(sheet.millis(1)).isEqualTo(10);
    }

    @Test
    void hashThatRepeatsAKeyKeepsEveryFrame() throws IOException {
        String brief = PIXEL.replace("}}", "}, 'duration': 10}");
        Aseprite sheet = sheet("{'frames': {'run 2': " + PIXEL + ", 'run 2': " + brief + ", 'run 2': " + PIXEL + "}}");
        assertThat(new int[] {sheet.millis(0), sheet.millis(1), sheet.millis(2)})
                .containsExactly(100, 10, 100);
    }

    @Test
    void trimmedRotatedAndPaddedFramesGoBackWhereTheyWere() throws IOException {
        Aseprite sheet = sheet("""
                {'frames': [
                  {'frame': {'x': 0, 'y': 1, 'w': 2, 'h': 1},
                   'spriteSourceSize': {'x': 1, 'y': 1, 'w': 2, 'h': 1}, 'sourceSize': {'w': 3, 'h': 2}},
                  {'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}, 'rotated': true},
                  {'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 3},
                   'spriteSourceSize': {'x': 1, 'y': 0, 'w': 1, 'h': 1}, 'sourceSize': {'w': 2, 'h': 1}}]}
                """);
        assertThat(Pictures.of(sheet.frame(0))).containsExactly(0, 0, 0, 0, GREEN, WHITE);
        assertThat(Pictures.of(sheet.frame(1))).containsExactly(0, WHITE, 0, RED, GREEN, BLUE);
        assertThat(Pictures.of(sheet.frame(2))).containsExactly(0, WHITE);
    }

    @Test
    void tagsAndSlicesEqualThoseOfTheSpriteFile() throws IOException {
        Aseprite sheet = sheet("{'frames': [" + PIXEL + ", " + PIXEL + "], " + """
                'meta': {
                  'frameTags': [{'name': 'go', 'from': 0, 'to': 1, 'direction': 'pingpong_reverse', 'repeat': '3'}],
                  'slices': [{'name': 'box', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 2, 'w': 3, 'h': 4},
                    'center': {'x': 5, 'y': 6, 'w': 7, 'h': 8}, 'pivot': {'x': 9, 'y': 10}}]}]}}
                """);
        Fixture file =
                new Fixture(1, 1).tag("go", 0, 1, 3, 3).slice("box", 3, new int[] {1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10});
        assertThat(Sheet.read(sheet.name()).outline())
                .isEqualTo(file.frames(100).read().outline());
    }

    @Test
    void tagPastTheExportedFramesIsCutShortWithAWarning() throws IOException {
        Aseprite sheet =
                sheet("{'frames': [" + PIXEL + "], 'meta': {'frameTags': [{'name': 'go', 'from': 0, 'to': 5}]}}");
        assertThat(sheet.animation("go").ticks()).isEqualTo(6);
        assertThat(Sheet.read(sheet.name()).warnings())
                .containsExactly("tag \"go\" runs past the last frame and is cut short");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".\\\\h\u00e9 ro.png",
                "C:\\\\Users\\\\art\\\\h\u00e9 ro.png",
                "H\u00e9 RO.PNG",
                "/gone/h\u00e9 ro.png"
            })
    void imagePathFromAnotherMachineIsFoundBesideTheSheet(String path) throws IOException {
        Aseprite sheet = sheet("{'frames': [" + PIXEL + "], 'meta': {'image': '" + path + "'}}");
        assertThat(Pictures.of(sheet.frame(0))).containsExactly(RED);
    }

    @Test
    void missingImageNamesThePathTriedButTheSimulationRuns() throws IOException {
        Aseprite sheet = sheet("{'frames': [" + PIXEL + "],\n'meta': {'image': 'art/gone.png'}}");
        assertThat(sheet.frameCount()).isOne();
        assertThatThrownBy(() -> Pictures.of(sheet.frame(0)))
                .hasMessageStartingWith(sheet.name() + ":2: image art/gone.png not found")
                .hasMessageContaining(folder.resolve("art/gone.png").toString().replace('\\', '/'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            [1, 2] | not an Aseprite sheet
            {'frames': []} | 0 frames is outside the limits
            {'frames': [{}]} | "frame" is missing
            {'frames': [{'frame': {'x': -1, 'y': 0, 'w': 1, 'h': 1}}]} | "x" must be a whole number
            {'frames': [{'frame': {'x': 0, 'y': 0, 'w': 9000, 'h': 9000}}]} | canvas of 9000x9000
            {'frames': [{'frame': {'x': 3, 'y': 0, 'w': 1, 'h': 1}}]} | frame 1 reaches to (4, 1)
            {'frames': [PIXEL], 'meta': {'frameTags': [{'name': 'a', 'from': 1, 'to': 0}]}} | after its end
            {'frames': [PIXEL], 'meta': {'frameTags': [{'name': 'a', 'from': 0, 'to': 0, 'direction': 'up'}]}} | must be forward
            """)
    void badSheetNamesItsLineAndCause(String json, String cause) throws IOException {
        Aseprite sheet = sheet("\n" + json.replace("PIXEL", PIXEL));
        assertThatThrownBy(() -> Pictures.of(sheet.frame(0)))
                .isInstanceOf(TickworkException.class)
                .hasMessageStartingWith(sheet.name() + ":2: ")
                .hasMessageContaining(cause);
    }
}
