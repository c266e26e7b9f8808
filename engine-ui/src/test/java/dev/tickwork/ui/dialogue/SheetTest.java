package dev.tickwork.ui.dialogue;

import static dev.tickwork.ui.dialogue.Sheets.HEADER;
import static dev.tickwork.ui.dialogue.Sheets.KEEPER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.core.TickworkException;
import dev.tickwork.ui.dialogue.Dialogue.Choice;
import dev.tickwork.ui.dialogue.Dialogue.Flag;
import dev.tickwork.ui.dialogue.Dialogue.Line;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SheetTest {
    private static final String JSON = """
            {"keeper": [
              {"id": 1, "speaker": "Zoé", "portrait": "", "line": "The lamp is out. Seen any oil?", "responses": [
                {"response": "Here it is.", "next": 2.0, "if": "has_oil", "set": "lamp_lit, !has_oil"},
                {"response": "Not yet.", "next": "3"}, {"response": "Goodbye.", "next": -1}], "next": -1},
              {"id": 2, "speaker": "Zoé", "line": "Light at last!", "responses": [], "next": null, "notes": {"a": []}},
              {"id": 3, "speaker": "Zoé", "line": "Try the cellar.", "set": "asked"}]}
            """;

    private final Path folder;

    SheetTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private List<Line> read(String text) {
        return Sheets.write(folder, text).lines();
    }

    private void refused(String text, String message) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining(message);
    }

    @Test
    void rowsBecomeLinesAndChoices() {
        List<Line> lines = read(KEEPER);
        assertThat(lines).map(Line::id).containsExactly("1", "2", "3");
        assertThat(lines.get(0).choices()).map(Choice::next).containsExactly("2", "3", "");
        assertThat(lines.get(0).choices().get(0).sets())
                .containsExactly(new Flag("lamp_lit", true), new Flag("has_oil", false));
        assertThat(lines.get(0).sets()).isEmpty();
        assertThat(lines.get(2).sets()).containsExactly(new Flag("asked", true));
    }

    @Test
    void filesAsPeopleSaveThemReadLikeACleanOne() {
        Dialogue clean = Sheets.write(folder, KEEPER);
        for (String variant : List.of(
                "\uFEFF" + KEEPER.replace("\n", "\r\n"),
                KEEPER.replace(',', ';'),
                KEEPER.replace(',', '\t'),
                "sep=;\n" + KEEPER.replace(',', ';'),
                "Act one; the lighthouse,,,\n\n" + KEEPER.replace("\n", "\n,,,,,,,\n\n"),
                "[Draft] \"Keeper\" scene\n" + KEEPER,
                "\"Keeper\" scene\n" + KEEPER,
                KEEPER.replace(HEADER, HEADER.toUpperCase(Locale.ROOT)).strip(),
                KEEPER.replaceAll("(\\d),", "$1.0,"),
                KEEPER.replace(',', ';').replaceAll("(\\d);", "$1,00;"),
                KEEPER.replace(",", " ,\u00A0"),
                KEEPER.replaceAll("([^,\n]+)", " \"$1\""),
                KEEPER.replace("é", "e\u0301"),
                KEEPER.replaceAll("(?m)^(.)", "a note,$1"),
                "```csv\n" + KEEPER + "```\n",
                KEEPER.replace("-1", "-1E+00").replace(",2,", ",\uFF12,"),
                KEEPER.replace("Light", "\033[32mLight\033[0m"),
                JSON.replace("\"asked\"}]", "\"asked\",}, /* edited by hand */]"),
                JSON)) {
            Dialogue dialogue = Sheets.write(folder, variant);
            assertThat(dialogue.lines()).as(variant).isEqualTo(clean.lines());
            assertThat(dialogue.fingerprint()).isEqualTo(clean.fingerprint());
        }
        for (String charset : List.of("UTF-16", "x-UTF-16LE-BOM", "windows-1252")) {
            assertThat(Sheets.write(folder, KEEPER.getBytes(Charset.forName(charset)))
                            .lines())
                    .isEqualTo(clean.lines());
        }
        for (String word : List.of("cellar", "asked", "Goodbye", "lamp_lit")) {
            assertThat(Sheets.write(folder, KEEPER.replace(word, "x")).fingerprint())
                    .isNotEqualTo(clean.fingerprint());
        }
    }

    @Test
    void quotesFollowTheProgramThatWroteThem() {
        String tabs = HEADER.replace(',', '\t');
        assertThat(read(HEADER + "1,A,,\"\"\"Hi,\"\" I said.\nNo; 1.0\",,,,\n")
                        .get(0)
                        .text())
                .isEqualTo("\"Hi,\" I said.\nNo; 1.0");
        assertThat(read(tabs + "1\tA\t\t\"One\nTwo\"\n").get(0).text()).isEqualTo("One\nTwo");
        assertThat(read(tabs + "1\tA\t\t\"Hi,\" I said.\n").get(0).text()).isEqualTo("\"Hi,\" I said.");
        assertThat(read(tabs + "1\tA\t\t\"Once\t\t2\n2\tA\t\tupon\"\n"))
                .map(Line::text)
                .containsExactly("\"Once", "upon\"");
    }

    @Test
    void allFaultsAreNamedAtOnceByLineRowAndColumn() {
        Dialogue dialogue = Sheets.write(folder, "Title\n" + HEADER + """
                1,A,,"Two
                lines",Go,9,,
                One,A,,Hi,,one,gold>3,

                ONE,A,,Again,,,,
                ,A,,No id,,,,
                ,,,,,1,,
                """);
        assertThatThrownBy(dialogue::lines).hasMessage("""
                F:3: row 3, column F (next): no line has the id "9" (blank or -1 ends the conversation)
                F:5: row 4, column G (if): "gold>3" is not a flag; write names such as has_oil or !has_oil
                F:7: row 6, column A (id): duplicate id "ONE", first used in row 4
                F:8: row 7, column A (id): is blank, but the row has a line; give it an id
                F:9: row 8, column E (responses): is blank, so the row's next, if and set belong to nothing\
                """.replace("F:", dialogue.name() + ":"));
    }

    @Test
    void brokenFilesSayWhy() {
        refused("", "is empty");
        refused("PK\3\4\0\0", "export the sheet as CSV");
        refused("a,b,c\n1,2,3\n", "no header row found");
        refused(HEADER, "has no lines");
        refused(KEEPER.replace("next", "goto"), ":1: row 1: the header has no column named next");
        refused(KEEPER.replace("portrait", "Line"), "column D: a second column is named line");
        refused(KEEPER.replace("Light", "\"Light"), ":5: row 5: a cell opens a quote that is never closed");
        refused(KEEPER.replace("Light", "\"Light\""), ":5: row 5: a quoted cell");
        refused(KEEPER.replace("Try the", "Well, try the"), "row 6, column I: \"asked\" lies beyond the header");
        refused(KEEPER.replace(",has_oil", ",not has_oil"), "\"not\" is not a flag");
        refused(JSON.replace("\"3\"", "7"), ":4: entry 1, response 2, \"next\": no line has the id \"7\"");
        refused(JSON.substring(0, 100), "the JSON is cut short");
        refused(JSON.replace("\"id\": 2,", "\"id\": 2"), "is not valid JSON");
        refused(JSON.replace("\"asked\"}]", "\"asked\"}], \"more\": []"), "second conversation");
    }

    @Test
    void limitsAreStated() {
        refused(HEADER + "x".repeat(4_000_000), "limit of 4000000 characters");
        refused(HEADER + "\n".repeat(60_000), "limit of 50000 rows");
        refused(HEADER + ",".repeat(1_000_000), "too many columns");
        refused(HEADER + "1,A,," + "x".repeat(4001), "column D (line): is longer than the limit of 4000");
        refused(HEADER + "1,A,,Hi\n" + ",,,,Go\n".repeat(17), "at most 16 choices");
        refused(HEADER + "1,A,,Hi\n".repeat(500), "and 399 more faults");
        refused("{\"a\": {\"b\": " + "[".repeat(100_000), "nested more than 16 deep");
    }

    @Test
    void damagedFilesLoadOrAreRefusedButNeverCrash() {
        Random random = new Random(4);
        String noise = "\",;\t\n{}[]:!1 -é";
        int refusals = 0;
        for (int round = 0; round < 300; round++) {
            StringBuilder text = new StringBuilder(
                    List.of(KEEPER, JSON, KEEPER.replace(',', '\t')).get(round % 3));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                text.setCharAt(random.nextInt(text.length()), noise.charAt(random.nextInt(noise.length())));
            }
            Dialogue dialogue = Sheets.write(folder, text.toString());
            try {
                assertThat(dialogue.lines()).isNotEmpty();
            } catch (TickworkException e) {
                assertThat(e).hasMessageStartingWith(dialogue.name());
                refusals++;
            }
        }
        assertThat(refusals).isBetween(50, 280);
    }

    @Test
    void pangolenginesExportLoadsWithItsPortrait() {
        Path file = Path.of("../../shared/corpus/tiled/pangolengine/scenes/S001_Test.json")
                .toAbsolutePath();
        assumeTrue(Files.exists(file), "Needs the sample files in ../shared");
        Conversation conversation = new Conversation(new Flags());
        conversation.start(Dialogue.of(file.toString()));
        assertThat(conversation.choiceCount()).isEqualTo(3);
        conversation.choose(1);
        assertThat(conversation.line().text()).isEqualTo("Off you go then!");
        assertThat(Objects.requireNonNull(conversation.portrait()).width()).isEqualTo(36);
    }
}
