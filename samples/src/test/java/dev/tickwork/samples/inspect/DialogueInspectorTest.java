package dev.tickwork.samples.inspect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DialogueInspectorTest {
    private static final String SHEET = """
            id,speaker,portrait,line,responses,next,if,set
            1,Zoé,keeper.png,Seen any oil?,Here it is.,2,has_oil,lamp_lit
            ,,,,Not yet.,3,,
            2,Zoé,,Φως!,,-1,,
            3,Zoé,,Try the cellar.,,1,,asked
            later,Иван,,Hello again.,,,,
            """;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    private int inspect(Path file) {
        PrintStream out = new PrintStream(printed, true, UTF_8);
        return Inspect.execute(out, out, file.toString());
    }

    @Test
    void printsEachLineOnceAndThenTheCounts(@TempDir Path folder) throws IOException {
        assertThat(inspect(Files.writeString(folder.resolve("keeper.txt"), SHEET)))
                .isZero();
        assertThat(printed.toString(UTF_8)).isEqualToNormalizingNewlines("""
                [1] Zoé: Seen any oil?
                  * Here it is. (if has_oil) (set lamp_lit) -> [2]
                    [2] Zoé: Φως! -> end
                  * Not yet. -> [3]
                    [3] Zoé: Try the cellar. (set asked) -> [1]

                Nothing above leads here, so only the game can start it:
                [later] Иван: Hello again. -> end
                lines=4 choices=2 speakers=2
                """);
    }

    @Test
    void jsonExportIsNotTakenForAMap(@TempDir Path folder) throws IOException {
        String json = "{\"talk\": [{\"id\": 0, \"speaker\": \"Ann\", \"line\": \"Hi.\", \"next\": -1}]}";
        assertThat(inspect(Files.writeString(folder.resolve("talk.json"), json)))
                .isZero();
        assertThat(printed.toString(UTF_8).strip()).endsWith("lines=1 choices=0 speakers=1");
    }

    @Test
    void danglingLinkIsBadInput(@TempDir Path folder) throws IOException {
        assertThat(inspect(Files.writeString(folder.resolve("keeper.csv"), SHEET.replace(",3,,", ",9,,"))))
                .isEqualTo(2);
        assertThat(printed.toString(UTF_8)).contains("keeper.csv:3: row 3, column F (next): no line has the id \"9\"");
    }
}
