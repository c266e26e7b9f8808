package dev.tickwork.ui.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Texts;
import dev.tickwork.core.Tickwork;
import dev.tickwork.ui.Rig;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.Translations;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslatedDialogueTest {
    private static final String HEADER = "id,speaker,line,responses,next,line:de,Responses: DE,line:ar\n";

    private final Path folder;

    TranslatedDialogueTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private Tickwork chat(String rows) throws IOException {
        Path texts = Files.writeString(folder.resolve("texts.csv"), "key,en,de,de-CH,ar\nKeeper,Keeper,Wärter,,\n");
        return Chat.of(Sheets.write(folder, HEADER + rows)).with(Translations.sheet(texts.toString()));
    }

    @Test
    void cellsComeFromTheirOwnColumnsOrFromTheGamesTexts() throws IOException {
        try (Engine engine = chat("1,Keeper,Hello,Bye,,Hallo,Tschüss,\n").start("--headless", "--language", "de-CH")) {
            Texts texts = engine.view().texts();
            Dialogue dialogue = engine.simulation().scene(Chat.class).dialogue;
            Dialogue.Line line = dialogue.lines().get(0);
            assertThat(List.of(
                            line.speaker(texts),
                            line.text(texts),
                            line.choices().get(0).text(texts)))
                    .containsExactly("Wärter", "Hallo", "Tschüss");
            texts.setLanguage("ar");
            assertThat(line.text(texts)).isEqualTo("Hello");
            assertThat(dialogue.fingerprint())
                    .isEqualTo(Sheets.write(folder, "id,speaker,line,responses,next\n1,Keeper,Hello,Bye,\n")
                            .fingerprint());
        }
    }

    /** Returns what each page shows of a translation. */
    private List<String> pages(String original, String translation) {
        Simulation simulation = Chat.of(Sheets.write(folder, HEADER + "1,,\"" + original + "\"\n"))
                .simulate(1);
        Chat chat = simulation.scene(Chat.class);
        chat.box.speed(Float.POSITIVE_INFINITY).start(chat.dialogue);
        List<String> pages = new ArrayList<>();
        while (chat.box.isOpen()) {
            simulation.pilot(0).release(Chat.Act.USE);
            simulation.step();
            ShownPage page = new ShownPage();
            page.follow(chat.box, translation);
            pages.add(translation.substring(page.start, page.typedEnd(chat.box)));
            simulation.pilot(0).hold(Chat.Act.USE);
            simulation.step();
        }
        return pages;
    }

    @Test
    void aTranslationTurnsItsPagesAtTheEndsOfSentences() {
        String original = ("word ".repeat(25) + "end. ").repeat(2);
        assertThat(pages(original, "Eins zwei drei vier. Fünf sechs sieben acht neun."))
                .containsExactly("Eins zwei drei vier.", "Fünf sechs sieben acht neun.");
        assertThat(pages(original, "「ひとつ、ふたつ。」みっつ、よっつ、いつつ。")).containsExactly("「ひとつ、ふたつ。」", "みっつ、よっつ、いつつ。");
    }

    @Test
    void everyLetterOfATranslationIsOnExactlyOnePage() {
        Random random = new Random(5);
        List<String> pieces = List.of("Wort ", "Satz. ", "灯台", "。", "\uD83D\uDE00", "\n", "مرحباً ", "e\u0301");
        for (int round = 0; round < 30; round++) {
            StringBuilder translation = new StringBuilder("x");
            for (int n = random.nextInt(round * 10 + 1); n > 0; n--)
                translation.append(pieces.get(random.nextInt(pieces.size())));
            List<String> pages = pages("Some words. ".repeat(1 + random.nextInt(60)), translation.toString());
            assertThat(String.join("", pages).replaceAll("\\s", ""))
                    .isEqualTo(translation.toString().replaceAll("\\s", ""));
            assertThat(pages).noneMatch(page -> page.matches("(?s)[\\p{M}\\p{Cs}].*"));
        }
    }

    private Rectangle textOf(Tickwork game, String language) {
        try (Rig rig = new Rig(game, folder, "--language", language)) {
            Chat chat = rig.engine.simulation().scene(Chat.class);
            chat.box.speed(Float.POSITIVE_INFINITY).start(chat.dialogue);
            rig.run(2);
            assertThat(Rig.garbageOf(() -> Rig.render(rig.engine))).isZero();
            return rig.shot().around(rgb -> rgb == Theme.DEFAULT.text());
        }
    }

    @Test
    void theBoxGrowsForALongTranslationAndRightToLeftStartsAtTheRight() throws IOException {
        Tickwork game = chat("1,,Hi,,," + "Sehr lange Worte ".repeat(17) + ",,OK\n");
        Rectangle english = textOf(game, "en");
        Rectangle german = textOf(game, "de");
        assertThat(english.getMaxX()).isLessThan(40);
        assertThat(german.height).isGreaterThan(45);
        assertThat(new Rectangle(5, 5, 310, 168).contains(german)).isTrue();
        assertThat(textOf(game, "ar").x).isGreaterThan(280);
    }
}
