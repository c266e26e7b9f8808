package dev.tickwork.core.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataFolderTest {
    private static final Path HOME = Path.of("home").toAbsolutePath();
    private static final Path OTHER = Path.of("other").toAbsolutePath();

    private static Path root(String system, Map<String, String> environment) {
        return DataFolder.root(Map.of("os.name", system, "user.home", HOME.toString())::get, environment::get);
    }

    @Test
    void eachSystemHasItsUsualPlace() {
        assertThat(root("Linux", Map.of())).isEqualTo(HOME.resolve(".local/share"));
        assertThat(root("Linux", Map.of("XDG_DATA_HOME", OTHER.toString()))).isEqualTo(OTHER);
        assertThat(root("Linux", Map.of("XDG_DATA_HOME", "relative"))).isEqualTo(HOME.resolve(".local/share"));
        assertThat(root("Windows 11", Map.of("APPDATA", OTHER.toString()))).isEqualTo(OTHER);
        assertThat(root("Mac OS X", Map.of())).isEqualTo(HOME.resolve("Library/Application Support"));
    }

    @Test
    void thePropertyWins() {
        assertThat(DataFolder.root(Map.of("tickwork.data", OTHER.toString())::get, name -> HOME.toString()))
                .isEqualTo(OTHER);
    }

    @Test
    void anyGameNameMakesOneFolderOfItsOwn() {
        assertThat(DataFolder.folderName("Coin Maze")).isEqualTo("Coin Maze");
        assertThat(DataFolder.folderName("../a/b")).doesNotContain(".", "/");
        assertThat(DataFolder.folderName("nul")).startsWith("nul-");
        assertThat(DataFolder.folderName("迷路")).isNotEqualTo(DataFolder.folderName("冒険"));
    }
}
