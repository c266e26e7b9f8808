package dev.tickwork.samples.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test starts a JVM, since the size of the heap is what matters. */
class LargeFilesTest {
    private static String inspect(Path file, int heapMegabytes, int status) throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + heapMegabytes + "m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Inspect.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(child.waitFor()).as(output).isEqualTo(status);
        return output;
    }

    @Test
    void twoHundredThousandObjectsLoadIn256Megabytes(@TempDir Path folder) throws Exception {
        String map = IntStream.rangeClosed(1, 200_000)
                .mapToObj(id -> "<object id='" + id + "' name='o" + id + "' x='" + id % 9973 + "' y='" + id % 7919
                        + "' width='16' height='16'/>\n")
                .collect(Collectors.joining(
                        "",
                        "<map width='1' height='1' tilewidth='16' tileheight='16'><objectgroup>",
                        "</objectgroup></map>"));
        assertThat(map.length()).isGreaterThan(14_000_000);
        assertThat(inspect(Files.writeString(folder.resolve("big.tmx"), map), 256, 0))
                .contains("objects=200000");
    }

    @Test
    void aMapTooLargeForTheHeapIsRefusedByNameAndLimit(@TempDir Path folder) throws Exception {
        String map =
                "{\"width\":1,\"height\":1,\"tilewidth\":1,\"tileheight\":1,\"layers\":[{\"type\":\"objectgroup\",\"objects\":["
                        + "{},".repeat(200_000) + "]}]}";
        assertThat(inspect(Files.writeString(folder.resolve("big.tmj"), map), 16, 2))
                .containsPattern("big.tmj: needs more memory .* limit of 1\\d MB.*-Xmx")
                .doesNotContain("OutOfMemoryError");
    }
}
