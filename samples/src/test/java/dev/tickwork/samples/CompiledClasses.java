package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads what compiled classes refer to, for tests of the architecture. */
final class CompiledClasses {
    private CompiledClasses() {}

    /** Returns the class files under a folder, of which there must be some. */
    static List<Path> under(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            List<Path> classes =
                    files.filter(file -> file.toString().endsWith(".class")).toList();
            assertThat(classes).as("the classes in " + folder).isNotEmpty();
            return classes;
        }
    }

    /** Returns the types and members that a class names, a line each, such as {@code java/lang/System.exit:(I)V}. */
    static String references(Path classFile) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        int status = ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-v", "-p", classFile.toString());
        assertThat(status).as(text.toString()).isZero();
        return text.toString()
                .lines()
                .filter(line -> line.matches("\\s*#\\d+ = .*"))
                .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                .collect(Collectors.joining("\n", "", "\n"));
    }
}
