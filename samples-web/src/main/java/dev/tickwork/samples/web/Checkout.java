package dev.tickwork.samples.web;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The checkout that the launch scripts have built, which they name in the property {@code tickwork.root}. */
final class Checkout {
    private Checkout() {}

    static Path root() {
        return Path.of(System.getProperty("tickwork.root", ".."));
    }

    static List<Path> samplesClassPath() throws IOException {
        Path built = root().resolve("samples/target");
        List<Path> entries = new ArrayList<>(List.of(built.resolve("classes")));
        for (String jar :
                Files.readString(built.resolve("classpath.txt")).strip().split(File.pathSeparator, -1)) {
            entries.add(Path.of(jar));
        }
        return entries;
    }
}
