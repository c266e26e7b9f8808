package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The engine's modules as the build left them, for tests of the whole. They are named without "engine-". */
final class EngineModules {
    static final Path ROOT = Path.of("..");

    private EngineModules() {}

    /** The two halves of the back end for browsers, which never run on a module path and so have no descriptor. */
    static final List<String> WEB = List.of("web", "web-build");

    /** Returns the modules that have a descriptor. */
    static List<String> names() throws IOException {
        try (Stream<Path> folders = Files.list(ROOT)) {
            List<String> names = folders.filter(
                            folder -> Files.exists(folder.resolve("src/main/java/module-info.java")))
                    .map(folder -> folder.getFileName().toString())
                    .filter(name -> name.startsWith("engine-"))
                    .map(name -> name.substring("engine-".length()))
                    .sorted()
                    .toList();
            assertThat(names).contains("core");
            return names;
        }
    }

    static Path folder(String module) {
        return ROOT.resolve("engine-" + module);
    }

    static String pom(String module) throws IOException {
        return Files.readString(folder(module).resolve("pom.xml"));
    }

    /** Returns the artifacts that a POM passes on to those who depend on it. */
    static List<String> dependencies(String pom) {
        return Pattern.compile("(?s)<dependency>(.*?)</dependency>")
                .matcher(pom)
                .results()
                .map(dependency -> dependency.group(1))
                .filter(dependency -> !dependency.matches("(?s).*<(scope>(test|provided)|optional>true)<.*"))
                .map(dependency -> dependency.replaceAll("(?s).*?<artifactId>(.*?)</artifactId>.*", "$1"))
                .toList();
    }

    static Path classes(String module) {
        return folder(module).resolve("target/classes");
    }

    static ModuleDescriptor descriptor(String module) {
        return ModuleFinder.of(classes(module)).findAll().iterator().next().descriptor();
    }

    /** Returns the files with a suffix that lie under {@code base} in the module's exported packages. */
    static List<Path> exportedFiles(String module, Path base, String suffix) throws IOException {
        List<Path> packages = descriptor(module).exports().stream()
                .filter(export -> !export.isQualified())
                .map(export -> base.resolve(export.source().replace('.', '/')))
                .toList();
        try (Stream<Path> files = Files.walk(base)) {
            return files.filter(file -> packages.contains(file.getParent())
                            && file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }
}
