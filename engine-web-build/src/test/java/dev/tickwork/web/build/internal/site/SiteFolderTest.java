package dev.tickwork.web.build.internal.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.web.build.internal.site.SiteFolder.Content;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteFolderTest {
    @TempDir
    Path folder;

    private static Content text(String text) {
        return () -> text.getBytes(StandardCharsets.UTF_8);
    }

    @Test
    void aSecondBuildRemovesItsOwnLeftoversAndNothingElse() throws IOException {
        new SiteFolder(folder).write(Map.of("index.html", text("one"), "assets/old/a.png", text("a")));
        Files.writeString(folder.resolve("CNAME"), "mine");

        new SiteFolder(folder).write(Map.of("index.html", text("two")));

        assertThat(folder.resolve("index.html")).hasContent("two");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("index.html", "CNAME", ".tickwork-site");
    }

    @Test
    void aBuildThatFailsLeavesTheEarlierSite() throws IOException {
        new SiteFolder(folder).write(Map.of("a", text("one"), "b", text("one")));
        Content unreadable = () -> {
            throw new IOException("unreadable");
        };

        assertThatThrownBy(() -> new SiteFolder(folder).write(new TreeMap<>(Map.of("a", text("two"), "b", unreadable))))
                .hasMessage("unreadable");

        assertThat(folder.resolve("a")).hasContent("one");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "b", ".tickwork-site");
    }

    @Test
    void anEditedListDeletesNothingOutsideTheFolder() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside"), "mine");
        Path site = Files.createDirectory(folder.resolve("site"));
        Files.writeString(site.resolve(".tickwork-site"), "../outside\n" + outside + "\n");

        new SiteFolder(site).write(Map.of("index.html", text("page")));

        assertThat(outside).hasContent("mine");
    }
}
