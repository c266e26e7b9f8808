package dev.tickwork.web.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.example.Unportable;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.memory.States;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteBuilderTest {
    @TempDir
    Path folder;

    private static SiteBuilder builderOf(String mainClass, Class<?>... onClassPath) throws URISyntaxException {
        List<Path> entries = new ArrayList<>();
        for (Class<?> type : onClassPath) {
            entries.add(Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI()));
        }
        return new SiteBuilder(entries).debug(true).add(new WebGame("game", "Game", mainClass, List.of()));
    }

    private static SiteBuilder builderOf(String mainClass) throws URISyntaxException {
        return builderOf(mainClass, Unportable.class, Tickwork.class, States.class);
    }

    private static String placeOf(String code) throws IOException {
        List<String> source = Files.readAllLines(Path.of("src/test/java/com/example/Unportable.java"));
        int index = IntStream.range(0, source.size())
                .filter(i -> source.get(i).contains(code))
                .findFirst()
                .orElseThrow();
        return "(Unportable.java:" + (index + 1) + ")\n  uses ";
    }

    @Test
    void whatBrowsersLackIsNamedWithItsLineAndWhatToDo() throws Exception {
        Path site = folder.resolve("site");

        assertThatThrownBy(() -> builderOf("com.example.Unportable").build(site))
                .isInstanceOf(TickworkException.class)
                .hasMessageContaining(
                        "com.example.Unportable.keepScore" + placeOf("Files.write")
                                + "java.nio.file.Files.write(Path, byte[], OpenOption[]), which browsers lack.\n  A page has no files.")
                .hasMessageContaining("com.example.Unportable.main" + placeOf("start()") + "java.lang.Thread.start()")
                .hasMessageContaining("A page has one thread.")
                .hasMessageContaining("com.example.Unportable.main" + placeOf("new Socket") + "java.net.Socket")
                .hasMessageContaining("A page cannot open sockets.")
                .hasMessageContaining(placeOf("System.exit") + "java.lang.System.exit(int)")
                .hasMessageContaining("tick.quit()")
                .hasMessageNotContaining("neverCalled");
        assertThat(site).doesNotExist();
    }

    @Test
    void aWrongMainClassIsRefused() {
        assertThatThrownBy(() -> builderOf("com.example.Absent").build(folder))
                .hasMessage("The main class com.example.Absent is not on the game's class path");
        assertThatThrownBy(() -> builderOf("com.example.Unportable$Worker").build(folder))
                .hasMessageContaining("has no method `public static void main");
    }

    @Test
    void aGameWithoutACurrentEngineIsRefused() {
        assertThatThrownBy(() ->
                        builderOf("com.example.Unportable", Unportable.class).build(folder))
                .hasMessageContaining("needs engine-core and engine-memory 0.2.0 or later");
    }

    @Test
    void aUsersOwnPageIsNotReplaced() throws IOException {
        Path page = Files.writeString(folder.resolve("index.html"), "mine");

        assertThatThrownBy(() -> builderOf("com.example.Unportable").build(folder))
                .hasMessageContaining(page + ": is not from an earlier build");
        assertThat(page).hasContent("mine");
    }

    @Test
    void aGamesNameCannotLeaveTheSite() {
        for (String name : List.of("../up", "", "assets", "A\"b")) {
            assertThatThrownBy(() -> new WebGame(name, "Game", "Main", List.of()))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }
}
