package dev.tickwork.core.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesTest {
    private final Assets assets = new Assets(Platform.standard().assets());

    @TempDir
    Path folder;

    @Test
    void substituteReadsTheLocalCopyAndWhatItRefersToUntilUndone() throws IOException {
        Files.createDirectories(folder.resolve("maps"));
        Path copy = Files.writeString(folder.resolve("maps/mine.tmx"), "map");
        Files.writeString(folder.resolve("cave.tsx"), "tiles");
        assets.substitute("C:/far/levels/one.tmx", copy.toString());
        assertThat(assets.readText("C:/far/levels/one.tmx")).isEqualTo("map");
        assertThat(assets.readText("C:/far/cave.tsx")).isEqualTo("tiles");
        assertThat(Assets.current().exists("C:/far/levels/one.tmx")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "maps/one.tmx, ../sets/cave.tsx, sets/cave.tsx",
        "maps/one.tmx, ..\\art\\.\\cave.png, art/cave.png",
        "/home/a/one.tmx, ../b.png, /home/b.png",
        "one.tmx, ../../b.png, ../../b.png",
        "maps/one.tmx, C:\\art\\b.png, C:/art/b.png"
    })
    void referenceResolvesAgainstItsReferrer(String referrer, String reference, String expected) {
        assertThat(Assets.resolve(referrer, reference)).isEqualTo(expected);
    }

    @Test
    void assetsComeFromTheClassPathOrAnAbsolutePath() throws IOException {
        Path file = Files.write(folder.resolve("a b#1%.png"), new byte[] {7});
        assertThat(assets.read(file.toString())).containsExactly(7);
        assertThat(assets.fileOf(file.toString())).isEqualTo(file);
        assertThat(assets.read("org/junit/jupiter/api/Test.class")).isNotEmpty();
        assertThat(assets.fileOf("org/junit/jupiter/api/Test.class")).isNull();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void textReadsTheSameHoweverItWasSaved(String charset, boolean marked) throws IOException {
        Path file = Files.write(folder.resolve("a"), ((marked ? "\uFEFF" : "") + "café\r\n€\r").getBytes(charset));
        assertThat(assets.readText(file.toString())).isEqualTo("café\n€\n");
    }

    @Test
    void missingAssetAndFolderAreNamed() {
        assertThatThrownBy(() -> assets.read("art/none.png"))
                .isInstanceOf(TickworkException.class)
                .hasMessageStartingWith("art/none.png: not found (looked on the class path");
        assertThatThrownBy(() -> assets.read(folder.toString())).hasMessageEndingWith("is a folder");
        assertThat(assets.exists("dev/tickwork")).isFalse();
        assertThat(assets.exists("org/junit")).isFalse();
    }

    @Test
    void failedWriteLeavesTheOldFileAndNoLitter() throws IOException {
        Path file = folder.resolve("slot");
        AtomicFiles.write(file, new byte[] {1});
        assertThatThrownBy(() -> AtomicFiles.write(file, channel -> {
                    channel.write(ByteBuffer.allocate(5));
                    throw new IOException("No space left on device");
                }))
                .hasMessage(file + ": cannot be written (No space left on device)");
        assertThat(Files.readAllBytes(file)).containsExactly(1);
        assertThat(folder.toFile().list()).containsExactly("slot");
    }

    @Test
    void missingFolderIsRefusedBeforeAnyWork() {
        assertThatThrownBy(() -> AtomicFiles.checkWritable(folder.resolve("none/a.png")))
                .hasMessageContaining("there is no folder");
    }
}
