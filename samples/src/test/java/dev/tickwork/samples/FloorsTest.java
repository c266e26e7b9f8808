package dev.tickwork.samples;

import static dev.tickwork.samples.EngineModules.pom;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds every engine module to its floor in the architecture. */
class FloorsTest {
    private static final String MODULES = "dev.tickwork.samples.EngineModules#names";

    private record Floor(int number, Set<String> mayUse) {}

    private static final Map<String, Floor> FLOORS = Map.ofEntries(
            Map.entry("math", new Floor(0, Set.of())),
            Map.entry("memory", new Floor(0, Set.of())),
            Map.entry("time", new Floor(0, Set.of())),
            Map.entry("input", new Floor(0, Set.of())),
            Map.entry("core", new Floor(1, Set.of("math", "memory", "time", "input"))),
            Map.entry("physics", new Floor(1, Set.of("math", "memory"))),
            Map.entry("ecs", new Floor(1, Set.of("memory"))),
            Map.entry("render", new Floor(2, Set.of("core"))),
            Map.entry("render-gl", new Floor(3, Set.of("core", "render"))),
            Map.entry("audio", new Floor(2, Set.of("core"))),
            Map.entry("replay", new Floor(2, Set.of("core"))),
            Map.entry("assets", new Floor(2, Set.of("core", "physics"))),
            Map.entry("ui", new Floor(2, Set.of("core"))),
            Map.entry("match", new Floor(3, Set.of("core"))),
            Map.entry("zmq", new Floor(4, Set.of("core", "match"))),
            Map.entry("net", new Floor(5, Set.of("core", "match", "zmq", "replay", "ui"))));

    private static String version(String module, String pom) {
        Matcher found = Pattern.compile("<artifactId>engine-" + module + "</artifactId>\\s*<version>(.+)</version>")
                .matcher(pom);
        assertThat(found.find()).as("a version for engine-" + module).isTrue();
        return found.group(1);
    }

    @ParameterizedTest
    @MethodSource(MODULES)
    void dependsOnlyOnWhatItsFloorAllows(String module) throws IOException {
        List<String> used = EngineModules.dependencies(pom(module));
        assertThat(used.stream().filter(name -> name.startsWith("engine-")).map(name -> name.substring(7)))
                .isSubsetOf(FLOORS.get(module).mayUse());
        assertThat(used).noneMatch(name -> name.startsWith("logback"));
        assertThat(used.contains("lwjgl")).isEqualTo(module.equals("render-gl") || module.equals("audio"));
    }

    @ParameterizedTest
    @MethodSource(MODULES)
    void exportsAtMostTwoPackagesAndNoInternalOne(String module) {
        ModuleDescriptor descriptor = EngineModules.descriptor(module);
        assertThat(descriptor.exports().stream().filter(export -> !export.isQualified()))
                .hasSizeLessThanOrEqualTo(2)
                .noneMatch(export -> export.source().contains("internal"));
        assertThat(descriptor.requires()).noneMatch(required -> required.name().equals("java.desktop"));
    }

    @ParameterizedTest
    @MethodSource(MODULES)
    void nothingLoadsAwtAndTheLowerFloorsStartNoThreads(String module) throws IOException {
        List<String> banned = new ArrayList<>(List.of("java/awt/", "javax/imageio/", "java/io/ObjectInputStream"));
        if (FLOORS.get(module).number() <= 1) {
            // The constant for a Thread constructor's usual signature, and the other ways to start one.
            banned.addAll(
                    List.of("(Ljava/lang/Runnable;Ljava/lang/String;)V", "concurrent/Executors", "CompletableFuture"));
        }
        try (Stream<Path> files = Files.walk(EngineModules.classes(module))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                String constants = new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1);
                // The launcher's shutdown hook is a thread, but one that only the JVM starts, on a signal.
                if (!file.endsWith("dev/tickwork/core/internal/run/Launcher.class")) {
                    assertThat(banned).as(file.toString()).noneMatch(constants::contains);
                }
            }
        }
    }

    /** The tools may reach inside the engine. The games show what a user can do. */
    @ParameterizedTest
    @ValueSource(strings = {"adventure", "breakout", "catching", "common", "maze", "platformer", "tutorial"})
    void aSampleGameUsesOnlyThePublicApi(String game) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/tickwork/samples", game))) {
            for (Path file : files.toList()) {
                assertThat(Files.readString(file)).as(file.toString()).doesNotContain(".internal.");
            }
        }
    }

    @ParameterizedTest
    @MethodSource(MODULES)
    void bomNamesTheModulesOwnVersion(String module) throws IOException {
        assertThat(version(module, pom("bom"))).isEqualTo(version(module, pom(module)));
    }
}
