package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Keeps the manual true. An example that is not from a sample goes in its page's class in the package manual. */
class ManualTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern JAVA_BLOCK = Pattern.compile("(?ms)^ *```java\\b.*?$(.*?)^ *```");
    private static final Pattern FENCED = Pattern.compile("(?ms)^ *```.*?^ *```");
    private static final Pattern LINK = Pattern.compile("]\\(([^)\\s]+)[^)]*\\)|(?:src|href)=\"([^\"]+)\"");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.+)$");

    @Test
    void everyJavaExampleIsInAFileThatTheBuildCompiles() throws IOException {
        List<String> sources = new ArrayList<>();
        for (String folder : List.of("src", "starter/src", "physics-only/src", "server-only/src", "extending/src")) {
            for (Path file : filesIn(Path.of(folder), ".java")) sources.add(Files.readString(file));
        }
        List<String> strays = new ArrayList<>();
        for (Path page : pages()) {
            // TutorialTest compiles the tutorial from its own listings.
            if (!page.endsWith("tutorial.md")) strays.addAll(strayExamples(page, sources));
        }
        assertThat(strays).as("examples that no compiled file holds").isEmpty();
    }

    @Test
    void everyRelativeLinkAndAnchorResolves() throws IOException {
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) broken.addAll(brokenLinks(page));
        assertThat(broken).as("broken links").isEmpty();
    }

    @Test
    void theIndexLinksToEveryPage() throws IOException {
        Path docs = ROOT.resolve("docs");
        String index = Files.readString(docs.resolve("README.md"));
        assertThat(filesIn(docs, ".md"))
                .map(page -> docs.relativize(page).toString().replace('\\', '/'))
                .filteredOn(name -> !name.equals("README.md") && !index.contains("](" + name + ")"))
                .as("pages that docs/README.md does not list")
                .isEmpty();
    }

    @Test
    void aStaleExampleAndBrokenLinksAreFound(@TempDir Path folder) throws IOException {
        Path page = Files.writeString(folder.resolve("page.md"), """
                # The `first` one, twice
                # The `first` one, twice
                [a](#the-first-one-twice) [b](page.md#the-first-one-twice-1) [c](https://example.com/x)
                [d](#second) ![e](gone.png) `[f](code)`
                ```java
                kept( 1 );
                ```
                ```java
                renamed(2);
                ```
                """);
        assertThat(strayExamples(page, List.of("void f() { kept(1); }"))).containsExactly(page + ": renamed(2);");
        assertThat(brokenLinks(page)).containsExactly(page + ": #second", page + ": gone.png");
    }

    private static List<String> strayExamples(Path page, List<String> sources) throws IOException {
        List<String> compiled = sources.stream().map(ManualTest::squeeze).toList();
        return JAVA_BLOCK
                .matcher(Files.readString(page))
                .results()
                // A listing may be in the reader's own package.
                .map(block ->
                        block.group(1).strip().replaceFirst("^package .*;", "").strip())
                .filter(example -> !isIn(compiled, squeeze(example)))
                .map(example -> page + ": " + example.lines().findFirst().orElse(""))
                .toList();
    }

    private static boolean isIn(List<String> sources, String example) {
        return sources.stream().anyMatch(source -> source.contains(example));
    }

    private static List<String> brokenLinks(Path page) throws IOException {
        List<String> broken = new ArrayList<>();
        for (MatchResult match :
                LINK.matcher(prose(page).replaceAll("`[^`\n]*`", "")).results().toList()) {
            String link = match.group(1) != null ? match.group(1) : match.group(2);
            if (link.matches("[a-z]+:.*")) continue;
            String[] parts = URLDecoder.decode(link, StandardCharsets.UTF_8).split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            boolean hasAnchor = parts.length == 2 && target.toString().endsWith(".md");
            if (!Files.exists(target) || (hasAnchor && !anchors(target).contains(parts[1]))) {
                broken.add(page + ": " + link);
            }
        }
        return broken;
    }

    /** Names a page's headings as GitHub does. */
    private static List<String> anchors(Path page) throws IOException {
        Map<String, Integer> uses = new HashMap<>();
        List<String> anchors = new ArrayList<>();
        for (MatchResult heading : HEADING.matcher(prose(page)).results().toList()) {
            String words = heading.group(1).strip().toLowerCase(Locale.ROOT);
            String anchor = words.replaceAll("[^\\p{L}\\p{N} _-]", "").replace(' ', '-');
            int earlier = uses.merge(anchor, 1, Integer::sum) - 1;
            anchors.add(earlier == 0 ? anchor : anchor + "-" + earlier);
        }
        return anchors;
    }

    private static String prose(Path page) throws IOException {
        return FENCED.matcher(Files.readString(page)).replaceAll("");
    }

    private static String squeeze(String code) {
        return code.replaceAll("\\s+", "");
    }

    private static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(filesIn(ROOT.resolve("docs"), ".md"));
        assertThat(pages).isNotEmpty();
        Stream.of("README.md", "CONTRIBUTING.md", "samples/starter/README.md")
                .map(ROOT::resolve)
                .forEach(pages::add);
        return pages;
    }

    private static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }
}
