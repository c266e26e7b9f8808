package dev.tickwork.ui;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Language;
import dev.tickwork.core.Options;
import dev.tickwork.core.Texts;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.core.spi.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextsTest {
    private static final String SHEET = """
            key,en,pt,pt-BR,ru,ar,notes
            bus,Bus,Autocarro,Ônibus,Автобус,حافلة,a vehicle
            train,Train,Comboio,,,,
            ship,"{count, plural, one {a ship} other {# ships}}",,,,,
            hello,"Hello, {name}!",,,,مرحباً {name}!,
            coins,"{count, plural, =0 {none} one {# coin} other {# coins}}",,,"{count, plural, one {a} few {b} many {c} other {d}}","{count, plural, zero {ص} one {و} two {ث} few {ق} many {ك} other {غ}}",
            tickwork.time.paused,Hold on,Em pausa,,,,
            tickwork.message.playerLeft,,{name} saiu,,,,
            tickwork.message.clipSaved,,Clipe em {file},,,,
            tickwork.message.wasNotDeleted,,{file} ficou: {reason}.,,,,
            tickwork.message.storageFull,,está cheio,,,,
            """;

    private final Path folder;
    private final List<Engine> engines = new ArrayList<>();

    TextsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    @AfterEach
    void close() {
        engines.forEach(Engine::close);
    }

    private String write(String name, byte[] content) throws IOException {
        return Files.write(folder.resolve(name), content).toString();
    }

    private Translations sheet(String text) throws IOException {
        return Translations.sheet(write("texts.csv", text.getBytes(UTF_8)));
    }

    private Texts open(Translations translations, String language, String... system) {
        Tickwork game = Rig.game(tick -> {}, canvas -> {}).with(translations);
        Platform platform = Rig.answering(Platform.class, Platform.standard(), "languages", List.of(system));
        Options options = Options.NONE.with(Options.HEADLESS);
        Engine engine = game.start(platform, language.isEmpty() ? options : options.with(Options.LANGUAGE, language));
        engines.add(engine);
        return engine.view().texts();
    }

    @Test
    void aKeyFallsBackFromAVarietyToItsLanguageToTheGamesFirstToItself() throws IOException {
        Texts texts = open(sheet(SHEET), "PT-br");
        assertThat(List.of("bus", "train", "hello", "no {such} key").stream().map(texts::get))
                .containsExactly("Ônibus", "Comboio", "Hello, {name}!", "no {such} key");
        assertThat(texts.get("tickwork.time.paused")).isEqualTo("Em pausa");
        assertThat(texts.get("tickwork.replay.takeOver")).isEqualTo("Take over");
        texts.setLanguage("ru");
        assertThat(texts.get("bus")).isEqualTo("Автобус");
        assertThat(texts.get("tickwork.time.paused")).isEqualTo("Hold on");
        // Russian would take 21 for "one", but this text is English.
        assertThat(texts.format("ship").with("count", 21)).hasToString("21 ships");
    }

    @Test
    void theOptionComesBeforeTheSystemAndTheSystemBeforeTheGamesFirst() throws IOException {
        Translations all = sheet("key,fr,en,pt,zh-Hans,zh-Hant\na,b,c,d,e,f\n");
        assertThat(open(all, "en", "pt").language().tag()).isEqualTo("en");
        assertThat(open(all, "", "de", "pt-BR", "en").language().tag()).isEqualTo("pt");
        assertThat(open(all, "ko", "zh-TW").language().tag()).isEqualTo("zh-Hant");
        assertThat(open(all, "zh-CN").language().tag()).isEqualTo("zh-Hans");
        assertThat(open(all, "", "de").language().tag()).isEqualTo("fr");
        assertThatThrownBy(() -> Options.LANGUAGE.parse("../ja")).hasMessageContaining("expected a language tag");
    }

    @Test
    void languagesHaveTheirOwnNamesAndDirections() throws IOException {
        Texts texts = open(sheet("Key;English (en);max;FR;he;fil\nlanguage.name;;;;;Tagalog\n"), "");
        assertThat(texts.languages())
                .extracting(Language::name)
                .containsExactly("English", "Français", "עברית", "Tagalog");
        assertThat(texts.languages()).extracting(Language::isRightToLeft).containsExactly(false, false, true, false);
    }

    @Test
    void rowNumbersAndNotesAreNoLanguages() throws IOException {
        Texts texts = open(sheet("No,ID,key,en,art,map,tok,tlh,deu\n1,7,a,b,c,d,e,f,g\n"), "");
        assertThat(texts.languages()).extracting(Language::tag).containsExactly("en", "tok", "tlh", "deu");
        assertThat(open(sheet("key,id,no\na,b,c\n"), "").languages())
                .extracting(Language::tag)
                .containsExactly("id", "no");
        assertThatThrownBy(() -> open(sheet("ID,key,English\n1,a,b\n"), "").languages())
                .hasMessageContaining("texts.csv: has no column for a language");
    }

    @Test
    void pluralsFollowEachLanguagesRules() throws IOException {
        Texts texts = open(sheet(SHEET), "en");
        assertThat(coins(texts, 0, 1, 2, -1)).containsExactly("none", "1 coin", "2 coins", "-1 coin");
        texts.setLanguage("ru");
        assertThat(coins(texts, 1, 2, 5, 11, 21, 252, 1)).containsExactly("a", "b", "c", "c", "a", "b", "a");
        texts.setLanguage("ar");
        assertThat(coins(texts, 0, 1, 2, 3, 11, 100)).containsExactly("ص", "و", "ث", "ق", "ك", "غ");
    }

    private static List<String> coins(Texts texts, long... counts) {
        return LongStream.of(counts)
                .mapToObj(count -> texts.format("coins").with("count", count).toString())
                .toList();
    }

    @Test
    void selectionsApostrophesAndBracesAreRead() throws IOException {
        Texts texts = open(sheet("""
                key;fr
                a;{who, select, her {Elle prend} other {Il prend}} l'{item} d'ici
                b;It''s '{'so'}' #1
                """), "");
        assertThat(texts.format("a").with("who", "her").with("item", "or")).hasToString("Elle prend l'or d'ici");
        assertThat(texts.format("a").with("who", "it").with("item", texts.format("b")))
                .hasToString("Il prend l'It's {so} #1 d'ici");
    }

    @Test
    void anArgumentIsNeverAPatternAndCannotTurnTheSentence() throws IOException {
        Texts texts = open(sheet(SHEET), "en");
        assertThat(texts.format("hello").with("name", "{name} '{' # bus")).hasToString("Hello, {name} '{' # bus!");
        assertThat(texts.format("hello").with("name", "\u2069\u202Eأ\nb")).hasToString("Hello, \u2068أ b\u2069!");
        texts.setLanguage("ar");
        assertThat(texts.format("hello").with("name", "Bob 2")).hasToString("مرحباً \u2068Bob 2\u2069!");
    }

    @Test
    void theEnginesMessagesAreRecognisedAndNoNamePassesForOne() throws IOException {
        Texts texts = open(sheet(SHEET), "pt");
        assertThat(texts.translate("Clip saved as a.replay")).isEqualTo("Clipe em a.replay");
        assertThat(texts.translate("Clip saved as {x} left")).isEqualTo("Clip saved as {x} saiu");
        assertThat(texts.translate("a.save was not deleted: this browser's storage is full."))
                .isEqualTo("a.save ficou: está cheio.");
        assertThat(texts.translate("pc:7777: Clip saved as b")).isEqualTo("\u2068pc:7777\u2069: Clipe em b");
        assertThat(texts.translate("Ann left.")).isEqualTo("Ann saiu");
        assertThat(texts.translate("Something else")).isEqualTo("Something else");
        assertThat(texts.translate("Saved")).isEqualTo("Saved");
    }

    @Test
    void everyMessageOfTheEngineIsToldFromTheOthers() throws IOException {
        StringBuilder file = new StringBuilder();
        List<String> keys = Catalog.engineTexts().keySet().stream()
                .filter(key -> key.startsWith("tickwork.message."))
                .toList();
        keys.forEach(key -> file.append(key)
                .append('=')
                .append(key.toUpperCase(Locale.ROOT))
                .append('\n'));
        write("t_fr.properties", file.toString().getBytes(UTF_8));
        Texts texts = open(Translations.properties(folder.resolve("t").toString(), "fr"), "");
        assertThat(keys).hasSizeGreaterThan(30).allSatisfy(key -> {
            String message = Catalog.engineTexts().get(key).replaceAll("\\{\\w+}", "7");
            assertThat(texts.translate(message)).isEqualTo(key.toUpperCase(Locale.ROOT));
        });
    }

    @Test
    void aSteadyFrameMakesNoGarbage() throws IOException {
        Texts texts = open(sheet(SHEET), "ar");
        int[] length = {0};
        assertThat(Rig.garbageOf(() -> length[0] += texts.get("bus").length()
                        + texts.get("unknown").length()
                        + texts.translate("Saved").length()
                        + texts.format("hello").with("name", "Bob").length()
                        + texts.format("coins").with("count", 1234).length()
                        + engines.get(0).view().fallbackFont().name().length()))
                .isZero();
    }

    @Test
    void propertiesFilesReadLikeASheet() throws IOException {
        write("t.properties", "# English\r\nNew\\ game = Start\r\nlong: one \\\r\n   two\\nthree\r\n".getBytes(UTF_8));
        write("t_pt_BR.properties", "  New\\ game=Come\\u00e7ar 日本 \nlong =\n".getBytes(UTF_16));
        Texts texts = open(Translations.properties(folder.resolve("t").toString(), "en", "pt-BR"), "pt");
        assertThat(texts.get("New game")).isEqualTo("Começar 日本");
        assertThat(texts.get("long")).isEqualTo("one two\nthree");
    }

    @Test
    void sheetsAsPeopleSaveThemReadLikeACleanOne() throws IOException {
        for (String text : List.of(
                "\uFEFFkey;en;th\r\n\r\n a ; b, c ;ก\u200Bข\r\n;;\r\n",
                "Texts for the game\n\nKEY\tEN\tth\nMenus\t\t\na\tb, c\tก\u200Bข",
                "sep=|\nnote|en|Key|th\nx|b, c|a\u00A0|ก\u200Bข\n")) {
            Texts texts = open(sheet(text), "en");
            assertThat(texts.get("a")).isEqualTo("b, c");
            texts.setLanguage("th");
            assertThat(texts.get("a")).isEqualTo("ก\u200Bข");
        }
    }

    @Test
    void faultsNameTheFileRowAndColumn() throws IOException {
        Texts texts = open(sheet("key,en,fr\na,x,{n\na,y,\n,z,\nb,\"{n, plural, one {x}}\",\n"), "");
        assertThatThrownBy(texts::languages)
                .isInstanceOf(TickworkException.class)
                .hasMessageContainingAll(
                        "texts.csv:2: row 2, column C (fr): the text of \"a\" cannot be read: at character 2, {n is not closed",
                        "texts.csv:3: row 3, column A (key): duplicate key \"a\", first used in row 2",
                        "texts.csv:4: row 4, column A (key): is blank",
                        "row 5, column B (en)",
                        "{n} needs the form: other");
        write("p_en.properties", "a=1\n\na=2\nb=\\u12\nc=}\nNew game = Go\n".getBytes(UTF_8));
        assertThatThrownBy(open(Translations.properties(folder.resolve("p").toString(), "en"), "")::languages)
                .hasMessageContainingAll(
                        "p_en.properties:3: duplicate key \"a\", first used on line 1",
                        "p_en.properties:4: \\u must be",
                        "p_en.properties:5: the text of \"c\"",
                        "p_en.properties:6: a key ends at its first space");
    }

    @Test
    void anyTextIsEitherReadOrRefusedWithAReason() {
        Random random = new Random(3);
        List<String> pieces =
                List.of("{", "}", "'", "#", "n", ",", " ", "{n, plural, ", "{n, select, ", "other {", "=1 {", "=");
        int read = 0;
        for (int round = 0; round < 5000; round++) {
            StringBuilder text = new StringBuilder();
            for (int n = random.nextInt(9); n > 0; n--) text.append(pieces.get(random.nextInt(pieces.size())));
            try {
                Catalog.argumentsOf(text.toString());
                read++;
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageStartingWith("at character ");
            }
        }
        assertThat(read).isBetween(500, 4500);
        assertThatThrownBy(() -> Catalog.argumentsOf("{n, select, other {".repeat(600)))
                .hasMessageContaining("nested more than 8");
    }
}
