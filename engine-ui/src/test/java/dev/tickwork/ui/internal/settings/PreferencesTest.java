package dev.tickwork.ui.internal.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Scaling;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.math.Rng;
import dev.tickwork.ui.Jumper;
import dev.tickwork.ui.Jumper.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
    private static final String DATA = "tickwork.data";

    private final String usualData = System.getProperty(DATA, "target/data");
    private final Definition definition = Jumper.game().definition();
    private final List<String> told = new ArrayList<>();
    private Settings settings = new Settings(Scaling.LETTERBOX);
    private Bindings bindings = definition.bindings();
    private Path file;

    @BeforeEach
    void chooseFile(@TempDir Path folder) throws IOException {
        System.setProperty(DATA, folder.toString());
        file = Objects.requireNonNull(storage().fileOf(Preferences.FILE_NAME));
        Files.createDirectories(file.getParent());
    }

    @AfterEach
    void restoreFolder() {
        System.setProperty(DATA, usualData);
    }

    private Storage storage() {
        return Platform.standard().storage(definition);
    }

    private Preferences load() {
        Preferences preferences = new Preferences(storage(), told::add, definition, settings, bindings);
        preferences.load();
        return preferences;
    }

    private Preferences load(String text) throws IOException {
        return load(text.getBytes(UTF_8));
    }

    private Preferences load(byte[] bytes) throws IOException {
        Files.write(file, bytes);
        return load();
    }

    @Test
    void theChosenLanguageLastsAndOneFromTheCommandLineDoesNot() {
        Preferences preferences = load();
        settings.language = "pt-BR";
        preferences.frame(0);

        settings = new Settings(Scaling.LETTERBOX);
        settings.language = "ja";
        settings.languageFromOption = true;
        preferences = load();
        assertThat(settings.language).isEqualTo("ja");
        settings.masterVolume = 0.5f;
        preferences.save();

        settings = new Settings(Scaling.LETTERBOX);
        load();
        assertThat(settings.language).isEqualToIgnoringCase("pt-BR");
        assertThat(told).isEmpty();
    }

    @Test
    void everyVersionUpToTheOneWrittenHasAFrozenFileThatOpens() throws IOException {
        Preferences preferences = load();
        settings.masterVolume = 0.5f;
        preferences.save();
        int written = Integer.parseInt(Files.readString(file).replaceAll("(?s).*version = (\\d+).*", "$1"));
        for (int version = 1; version <= written; version++) {
            String frozen = Assets.current().readText("settings-v" + version + ".txt");
            assertThat(frozen).contains("\nversion = " + version + "\n");
            settings = new Settings(Scaling.LETTERBOX);
            load(frozen);
            assertThat(told).isEmpty();
            assertThat(settings.musicVolume).isEqualTo(0.35f);
        }
    }

    @Test
    void aVersionOneFileOpensHoweverAnEditorSavedIt() throws IOException {
        String clean = Assets.current().readText("settings-v1.txt");
        for (byte[] bytes : List.of(
                clean.getBytes(UTF_8),
                ("\uFEFF" + clean.replace("\n", "  \r\n\r\n")).getBytes(UTF_8),
                clean.getBytes(UTF_16),
                clean.replace(" = ", ":\t")
                        .replace("volume", "Volume")
                        .replace("80", "80% # loud")
                        .getBytes(UTF_8),
                clean.replace("yes", "\"TRUE\"").replace(", ", ";").getBytes(UTF_8))) {
            settings = new Settings(Scaling.LETTERBOX);
            bindings = definition.bindings();
            load(bytes);
            assertThat(told).isEmpty();
            assertThat(new float[] {settings.masterVolume, settings.musicVolume, settings.effectsVolume})
                    .containsExactly(0.8f, 0.35f, 0);
            assertThat(settings.scaling).isEqualTo(Scaling.PIXEL);
            assertThat(settings.fullscreen).isTrue();
            assertThat(bindings.controls(0, Action.MOVE_LEFT)).containsExactlyInAnyOrder(Key.Q, Mouse.RIGHT, Pad.LEFT);
            assertThat(bindings.controls(1, Action.JUMP)).containsExactly(Pad.X, Pad.RIGHT_TRIGGER);
        }
    }

    @Test
    void aRunThatChangesNothingWritesNothing() {
        load().save();
        assertThat(file).doesNotExist();
    }

    @Test
    void savingKeepsCommentsUnknownKeysAndEditsMadeMeanwhile() throws IOException {
        Preferences preferences = load("# mine\nvolume = 80 # neighbours\nplayer1.dash = key.X\n");
        Files.writeString(file, Files.readString(file) + "scaling = pixel\n");
        settings.masterVolume = 0.5f;
        preferences.save();
        assertThat(Files.readAllLines(file))
                .containsExactly(
                        "# mine", "volume = 50 # neighbours", "player1.dash = key.X", "scaling = pixel", "version = 1");
        assertThat(told).isEmpty();
    }

    @Test
    void aBindingThatIsBackToItsDefaultIsNotStored() throws IOException {
        Preferences preferences = load("version = 1\nplayer1.jump = key.k\n");
        bindings.copyFrom(definition.bindings());
        preferences.save();
        assertThat(Files.readAllLines(file)).containsExactly("version = 1");
    }

    @Test
    void optionsWinWithoutBeingStored() throws IOException {
        settings.scaling = Scaling.PIXEL;
        settings.scalingFromOption = true;
        settings.fullscreen = true;
        settings.fullscreenFromOption = true;
        Preferences preferences = load("version = 1\nscaling = letterbox\n");
        assertThat(settings.scaling).isEqualTo(Scaling.PIXEL);
        settings.musicVolume = 0;
        preferences.save();
        assertThat(Files.readAllLines(file)).containsExactly("version = 1", "scaling = letterbox", "music_volume = 0");
    }

    @Test
    void aDamagedLineIsNamedTheRestIsUsedAndTheFileIsKept() throws IOException {
        String damaged = "version = 1\nvolume = 0.5\nmusic_volume = 20\n<<<<\npad.jump = key.k\n";
        Preferences preferences = load(damaged);
        assertThat(told)
                .containsExactly(
                        "settings.txt:2: volume must be a whole number from 0 to 100, not \"0.5\" (and 2 more)");
        assertThat(settings.masterVolume).isEqualTo(1);
        assertThat(settings.musicVolume).isEqualTo(0.2f);
        assertThat(bindings.controls(0, Action.JUMP)).containsExactly(Key.SPACE, Pad.A);

        Files.writeString(file.resolveSibling("settings.broken.txt"), "an earlier one");
        settings.fullscreen = true;
        preferences.save();
        assertThat(file.resolveSibling("settings.broken.txt")).hasContent("an earlier one");
        assertThat(file.resolveSibling("settings.broken-2.txt")).hasContent(damaged);
        told.clear();
        load();
        assertThat(told).isEmpty();
    }

    @Test
    void aNewerFileIsNeitherTrustedNorReplaced() throws IOException {
        String newer = "volume = 1\nversion = 2\n";
        Preferences preferences = load(newer);
        assertThat(settings.masterVolume).isEqualTo(1);
        settings.fullscreen = true;
        preferences.save();
        assertThat(file).hasContent(newer);
        assertThat(told).hasSize(2).allMatch(line -> line.startsWith("settings.txt:2: version 2 is from a newer"));
    }

    @Test
    void aHugeFileOrAFolderThatCannotBeMadeOnlyGetsAMessage() throws IOException {
        load(new byte[300_000]);
        System.setProperty(DATA, file.resolve("under-a-file").toString());
        Preferences preferences = load();
        settings.fullscreen = true;
        preferences.save();
        assertThat(told).hasSize(2);
        assertThat(told.get(0)).contains("at most 256 KiB");
        assertThat(told.get(1)).contains("cannot be written", "not saved");
    }

    @Test
    void randomDamageNeverStopsTheGameOrLosesAChange() throws IOException {
        Rng rng = new Rng(3);
        byte[] clean = Assets.current().read("settings-v1.txt");
        int version = Assets.current().readText("settings-v1.txt").indexOf("\nvolume");
        for (int round = 0; round < 40; round++) {
            byte[] bytes = clean.clone();
            for (int i = 0; i < 12; i++) {
                bytes[rng.nextInt(version + 1, bytes.length)] = (byte) rng.nextInt(256);
            }
            Preferences preferences = load(bytes);
            settings.masterVolume = 0.33f;
            preferences.save();
            settings = new Settings(Scaling.LETTERBOX);
            told.clear();
            load();
            assertThat(told).isEmpty();
            assertThat(settings.masterVolume).isEqualTo(0.33f);
            settings = new Settings(Scaling.LETTERBOX);
        }
    }
}
