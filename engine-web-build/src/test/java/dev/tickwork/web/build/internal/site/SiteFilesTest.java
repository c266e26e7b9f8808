package dev.tickwork.web.build.internal.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.web.build.WebGame;
import dev.tickwork.web.build.internal.ClassPath;
import dev.tickwork.web.build.internal.site.SiteFolder.Content;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteFilesTest {
    @TempDir
    Path folder;

    private Path jar(String name, String... entries) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(entry.getBytes(StandardCharsets.UTF_8));
            }
        }
        return jar;
    }

    private static Map<String, String> site(List<Path> entries, WebGame... games) throws IOException {
        return site("code", entries, games);
    }

    private static Map<String, String> site(String code, List<Path> entries, WebGame... games) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (ClassPath path = new ClassPath(entries)) {
            SiteFiles site = new SiteFiles(path, List.of(games));
            Map<String, Content> files = site.list();
            site.setCode(code.getBytes(StandardCharsets.UTF_8));
            for (Map.Entry<String, Content> file : files.entrySet()) {
                texts.put(file.getKey(), new String(file.getValue().bytes(), StandardCharsets.UTF_8));
            }
        }
        return texts;
    }

    @Test
    void onlyTheGamesOwnResourcesAreAssets() throws IOException {
        List<Path> entries = List.of(
                jar("game.jar", "a/Main.class", "art/a #1.png", "logback.xml", ".env", "../up.png", "META-INF/x"),
                jar("art.jar", "music/theme.ogg"),
                jar("library.jar", "org/joml/Math.class", "notes.txt"),
                jar("natives.jar", "linux/x64/liblwjgl.so"));

        Map<String, String> site = site(entries, new WebGame("game", "Game", "a.Main", List.of()));

        assertThat(site.keySet())
                .filteredOn(name -> name.startsWith("assets/"))
                .containsExactly("assets/art/a #1.png", "assets/music/theme.ogg");
        assertThat(site.get("assets.json")).contains("\"art/a #1.png\"");
    }

    @Test
    void everyAddressInAPageChangesWithTheCodeOrAnAsset() throws IOException {
        WebGame game = new WebGame("game", "Game", "a.Main", List.of());
        List<Path> art = List.of(jar("art.jar", "a.png"));
        List<String> addresses = addressesIn(site("code", art, game));

        assertThat(addresses)
                .anyMatch(it -> it.startsWith("tickwork.js"))
                .anyMatch(it -> it.startsWith("tickwork.css"));
        assertThat(addressesIn(site("code", art, game))).isEqualTo(addresses);
        assertThat(addressesIn(site("other code", art, game))).doesNotContainAnyElementsOf(addresses);
        assertThat(addressesIn(site("code", List.of(jar("other.jar", "b.png")), game)))
                .doesNotContainAnyElementsOf(addresses);
    }

    private static List<String> addressesIn(Map<String, String> site) {
        return Pattern.compile("(?:src|href)=\"([^:\"]*)\"")
                .matcher(site.get("index.html"))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void onlyAGameWithMatchesGetsTheScriptsForThem() throws IOException {
        WebGame game = new WebGame("game", "Game", "a.Main", List.of());

        assertThat(site(List.of(jar("game.jar", "a/Main.class")), game)).doesNotContainKey("calls.js");
        assertThat(site(List.of(jar("match.jar", "dev/tickwork/match/FrontDesk.class")), game))
                .containsKey("calls.js");
    }

    @Test
    void eachOfSeveralGamesHasItsPageAndItsOwnAssets() throws IOException {
        Map<String, String> site = site(
                List.of(jar("games.jar", "one/a.png", "two/b.png", "onerous/c.png")),
                new WebGame("one", "<b>Cats & $1 {{game}}", "One", List.of("one")),
                new WebGame("two", "Two", "Two", List.of("two/")));

        assertThat(site.get("index.html"))
                .contains("one/index.html", "two/index.html")
                .doesNotContain("<b>");
        assertThat(site.get("one/index.html")).contains("<title>&lt;b>Cats &amp; $1 {{game}}</title>");
        assertThat(site.get("one/assets.json")).contains("one/a.png").doesNotContain("b.png", "c.png");
        assertThat(site.get("two/assets.json")).contains("two/b.png");
    }
}
