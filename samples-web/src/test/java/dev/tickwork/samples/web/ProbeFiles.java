package dev.tickwork.samples.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/** Assets that a test makes, which a probe then finds under the same names in the browser and on this JVM. */
final class ProbeFiles {
    private static final String ASSETS_FOLDER = "tickwork.assets";

    private final String probe;
    private final String folder;
    private final Map<String, Integer> sizes = new TreeMap<>();

    /** Takes the probe's page, and a folder of the test's own, in which the names of all its files start. */
    ProbeFiles(String probe, String folder) {
        this.probe = probe;
        this.folder = folder;
    }

    /** Writes a file, and returns its name as an asset. */
    String add(String file, byte[] content) {
        String name = folder + "/" + file;
        write(TestSite.folder().resolve("assets").resolve(name), content);
        sizes.put(name, content.length);
        return name;
    }

    String add(String file, String text) {
        return add(file, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns a copy of the probe's page that has these files, with {@code task} as the asset {@code task.txt}. */
    URI page(String task, String query) {
        Path site = TestSite.folder();
        byte[] text = task.getBytes(StandardCharsets.UTF_8);
        write(site.resolve("assets/task.txt"), text);
        sizes.put("task.txt", text.length);
        String entries = sizes.entrySet().stream()
                .map(file -> "{\"name\":\"" + file.getKey() + "\",\"size\":" + file.getValue() + "}")
                .collect(Collectors.joining(",", "[", ","));
        String manifest = new String(read(site.resolve(probe + "/assets.json")), StandardCharsets.UTF_8)
                .replaceFirst("\\[", Matcher.quoteReplacement(entries));
        write(site.resolve(folder + "/assets.json"), manifest.getBytes(StandardCharsets.UTF_8));
        write(site.resolve(folder + "/index.html"), read(site.resolve(probe + "/index.html")));
        return TestSite.page(folder, query);
    }

    /** Does some work on this JVM, with the files where the desktop looks for assets. */
    <T> T onDesktop(Supplier<T> work) {
        System.setProperty(
                ASSETS_FOLDER,
                TestSite.folder().resolve("assets").toAbsolutePath().toString());
        try {
            return work.get();
        } finally {
            System.clearProperty(ASSETS_FOLDER);
        }
    }

    static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void write(Path file, byte[] content) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
