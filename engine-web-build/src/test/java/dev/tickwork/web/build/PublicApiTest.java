package dev.tickwork.web.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps this module's api.txt, as the samples' test of this name does for those that have a module descriptor. */
class PublicApiTest {
    @Test
    void listingMatchesTheCode() throws Exception {
        Path classes = Path.of(SiteBuilder.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        File[] files = classes.resolve("dev/tickwork/web/build").toFile().listFiles(File::isFile);
        StringWriter text = new StringWriter();
        String[] arguments = Stream.concat(
                        Stream.of("-protected"),
                        Stream.of(files).map(File::toString).sorted())
                .toArray(String[]::new);
        ToolProvider.findFirst("javap").orElseThrow().run(new PrintWriter(text), new PrintWriter(text), arguments);
        List<String> actual = Stream.of(text.toString().split("Compiled from .*\\R"))
                .filter(type -> type.startsWith("public "))
                .flatMap(String::lines)
                .map(line -> line.replaceAll("public |\\bjava(\\.[a-z]+)+\\.", ""))
                .toList();

        Path listing = Path.of("api.txt");
        if (Boolean.getBoolean("api.update")) Files.writeString(listing, String.join("\n", actual) + "\n");
        assertThat(actual)
                .as("%s; if the addition is meant, run mvn verify -Dapi.update", listing)
                .containsExactlyElementsOf(Files.readAllLines(listing))
                .anyMatch(line -> line.contains("SiteBuilder"))
                .noneMatch(line -> line.contains("internal."));
    }
}
