package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Font;
import dev.tickwork.core.Tickwork;
import dev.tickwork.ui.dialogue.Dialogue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslationCheckTest {
    /** A game for the command to launch. */
    public static final class Launched {
        static String sheet = "";

        private Launched() {}

        public static void main(String[] args) {
            Rig.game(tick -> {}, canvas -> {}).with(Translations.sheet(sheet)).run(args);
        }
    }

    @Test
    void listsMissingKeysMismatchedArgumentsAndMissingGlyphs(@TempDir Path folder) throws IOException {
        Path texts = Files.writeString(folder.resolve("texts.csv"), """
                key,en,fr,fr-CA
                a,Hi {name},Salut {nom},
                b,Bye,,Bye
                c,Go,Va 行,
                Ann,Ann,Anne,
                tickwork.time.slow,,Ralenti,
                tickwork.nothing,,Rien,
                """);
        Path talk = Files.writeString(
                folder.resolve("talk.csv"), "id,speaker,line,responses,next,line:fr\n1,Ann,Yes?,No.,,Oui ?\n");
        Tickwork game = Rig.game(tick -> {}, canvas -> {})
                .uses(Dialogue.of(talk.toString()))
                .with(Translations.sheet(texts.toString()).font("ko", Font.BUILT_IN));
        TranslationCheck check = TranslationCheck.of(game);
        assertThat(check.problems())
                .containsExactly(
                        texts + ": there is a font for ko, but no such language",
                        texts + ": fr is missing the key \"b\"",
                        texts + ":2: row 2, column C (fr): \"a\" has the arguments [nom], but the original has [name]",
                        texts
                                + ":6: row 6, column C (fr): \"tickwork.time.slow\" has the arguments [], but the original has [count]",
                        texts + ":7: row 7, column C (fr): the engine has no key \"tickwork.nothing\"",
                        talk + ":2: row 2, column D (responses): fr is missing a translation of \"No.\"",
                        texts + ":4: row 4, column C (fr): the fonts for fr are missing the glyphs 行",
                        talk + ":2: row 2, column D (responses): fr-CA is missing a translation of \"No.\"");
        assertThat(check.leftInEnglish())
                .contains("fr leaves in English: tickwork.time.paused = Paused")
                .noneMatch(line -> line.contains("time.slow"));
    }

    @Test
    void theCommandsStatusSaysWhetherAllIsWell(@TempDir Path folder) throws IOException {
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(printed, true, StandardCharsets.UTF_8);
        Launched.sheet =
                Files.writeString(folder.resolve("a.csv"), "key,en\na,b\n").toString();
        assertThat(TranslationCheck.execute(out, Launched.class.getName())).isZero();
        assertThat(printed.toString(StandardCharsets.UTF_8).strip()).isEqualTo("languages=1 english=0 problems=0");
        Launched.sheet =
                Files.writeString(folder.resolve("b.csv"), "key,en,de\na,b,\n").toString();
        assertThat(TranslationCheck.execute(out, Launched.class.getName())).isEqualTo(1);
        assertThat(TranslationCheck.execute(out, "no.such.Game")).isEqualTo(2);
    }
}
