package dev.tickwork.samples;

import static dev.tickwork.samples.EngineModules.pom;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds every engine module to its layer in the architecture, and core to its job of wiring. */
class LayersTest {
    private static final String MODULES = "dev.tickwork.samples.EngineModules#names";

    private static final Path CORE_CLASSES = EngineModules.classes("core").resolve("dev/tickwork/core");
    private static final Path CORE_SOURCES = EngineModules.folder("core").resolve("src/main/java/dev/tickwork/core");
    private static final Pattern INTERNAL_PACKAGE = Pattern.compile("dev[./]tickwork([./][a-z0-9]+)*[./]internal\\b");
    private static final Pattern PLATFORM = Pattern.compile(String.join(
            "|",
            "picocli/",
            "java/util/ServiceLoader",
            "java/nio/file/",
            "java/lang/Thread",
            "java/util/Timer",
            "java/util/concurrent/(\\w*Executor|CompletableFuture|ForkJoin|locks/)",
            "java/lang/reflect/",
            "java/lang/ClassLoader",
            "java/lang/Class\\.forName",
            "java/lang/invoke/MethodHandles\\.",
            "java/lang/(System|Runtime)\\.(exit|halt)"));

    private record Layer(int number, Set<String> mayUse) {}

    private static final Map<String, Layer> LAYERS = Map.ofEntries(
            Map.entry("math", new Layer(0, Set.of())),
            Map.entry("memory", new Layer(0, Set.of())),
            Map.entry("time", new Layer(0, Set.of())),
            Map.entry("input", new Layer(0, Set.of())),
            Map.entry("core", new Layer(1, Set.of("math", "memory", "time", "input"))),
            Map.entry("physics", new Layer(1, Set.of("math", "memory"))),
            Map.entry("rigid", new Layer(1, Set.of("math", "memory"))),
            Map.entry("ecs", new Layer(1, Set.of("memory"))),
            Map.entry("render", new Layer(2, Set.of("core"))),
            Map.entry("render-gl", new Layer(3, Set.of("core", "render"))),
            Map.entry("audio", new Layer(2, Set.of("core"))),
            Map.entry("audio-codecs", new Layer(3, Set.of("audio"))),
            Map.entry("replay", new Layer(2, Set.of("core"))),
            Map.entry("assets", new Layer(2, Set.of("core", "physics", "rigid"))),
            Map.entry("ui", new Layer(2, Set.of("core"))),
            Map.entry("tools", new Layer(3, Set.of("core", "replay", "ui", "physics", "rigid", "ecs"))),
            Map.entry("match", new Layer(3, Set.of("core"))),
            Map.entry("zmq", new Layer(4, Set.of("core", "match"))),
            Map.entry("online", new Layer(4, Set.of("core", "match"))),
            Map.entry("lobby", new Layer(4, Set.of("core", "match", "ui"))),
            Map.entry("net", new Layer(5, Set.of("core", "match", "zmq", "lobby", "replay", "ui"))),
            Map.entry("web", new Layer(4, Set.of("core", "render", "audio", "replay", "assets", "ui", "match"))),
            Map.entry("web-build", new Layer(5, Set.of("web", "replay"))));

    /** A stand-in's package ends in the name of the package whose class it replaces. */
    private static final Pattern STAND_IN =
            Pattern.compile("(?m)^package dev\\.tickwork\\.web\\.internal\\.standin\\..*");

    /** These build or test the back end for browsers and are released with it, so they may know its insides. */
    private static final Set<String> WEB_TOOLS = Set.of("engine-web-build", "tickwork-maven-plugin", "samples-web");

    static Stream<String> everyModule() throws IOException {
        return Stream.concat(EngineModules.names().stream(), EngineModules.WEB.stream());
    }

    private static String version(String module, String pom) {
        Matcher found = Pattern.compile("<artifactId>engine-" + module + "</artifactId>\\s*<version>(.+)</version>")
                .matcher(pom);
        assertThat(found.find()).as("a version for engine-" + module).isTrue();
        return found.group(1);
    }

    @ParameterizedTest
    @MethodSource("everyModule")
    void dependsOnlyOnWhatItsLayerAllows(String module) throws IOException {
        List<String> used = EngineModules.dependencies(pom(module));
        assertThat(used.stream().filter(name -> name.startsWith("engine-")).map(name -> name.substring(7)))
                .isSubsetOf(LAYERS.get(module).mayUse());
        assertThat(used).noneMatch(name -> name.startsWith("logback"));
        assertThat(used.contains("lwjgl")).isEqualTo(module.equals("render-gl") || module.equals("audio"));
    }

    @ParameterizedTest
    @MethodSource(MODULES)
    void exportsAtMostTwoPackagesToEveryoneAndNoInternalOne(String module) {
        ModuleDescriptor descriptor = EngineModules.descriptor(module);
        assertThat(descriptor.exports())
                .hasSizeLessThanOrEqualTo(2)
                .noneMatch(ModuleDescriptor.Exports::isQualified)
                .noneMatch(export -> export.source().contains("internal"));
        assertThat(descriptor.requires()).noneMatch(required -> required.name().equals("java.desktop"));
    }

    @ParameterizedTest
    @MethodSource(MODULES)
    void nothingLoadsAwtAndTheLowerLayersStartNoThreads(String module) throws IOException {
        List<String> banned = new ArrayList<>(List.of("java/awt/", "javax/imageio/", "java/io/ObjectInputStream"));
        if (LAYERS.get(module).number() <= 1) {
            // The constant for a Thread constructor's usual signature, and the other ways to start one.
            banned.addAll(
                    List.of("(Ljava/lang/Runnable;Ljava/lang/String;)V", "concurrent/Executors", "CompletableFuture"));
        }
        try (Stream<Path> files = Files.walk(EngineModules.classes(module))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                String constants = new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1);
                // The launcher's shutdown hook is a thread, but one that only the JVM starts, on a signal.
                if (!file.endsWith("desktop/Launcher.class")) {
                    assertThat(banned).as(file.toString()).noneMatch(constants::contains);
                }
            }
        }
    }

    static Stream<String> projects() throws IOException {
        return Stream.concat(
                everyModule().map(name -> "engine-" + name),
                Stream.of("samples", "samples-web", "benchmarks", "tickwork-maven-plugin"));
    }

    /** Comments and strings count too, so that a class cannot be reached by its name either. */
    @ParameterizedTest
    @MethodSource("projects")
    void namesNoOtherModulesInternalPackage(String project) throws IOException {
        Path folder = EngineModules.ROOT.resolve(project);
        List<String> foreign = new ArrayList<>();
        for (Path source : sources(folder)) {
            // This table of what must give the same bits in a browser has the engine's hidden arithmetic too.
            if (source.endsWith("web/bits/Library.java")) continue;
            Matcher named = INTERNAL_PACKAGE.matcher(
                    STAND_IN.matcher(Files.readString(source)).replaceAll(""));
            while (named.find()) {
                boolean webTool = WEB_TOOLS.contains(project) && named.group().startsWith("dev.tickwork.web.");
                if (!webTool
                        && !Files.isDirectory(folder.resolve("src/main/java")
                                .resolve(named.group().replace('.', '/')))) {
                    foreign.add(source + " names " + named.group());
                }
            }
        }
        assertThat(foreign).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"internal/loop", "internal/view"})
    void theLoopKnowsNoPlatform(String folder) throws IOException {
        for (Path file : CompiledClasses.under(CORE_CLASSES.resolve(folder))) {
            assertThat(platformUses(file)).as(file.toString()).isEmpty();
        }
    }

    @Test
    void thatCheckSeesThePlatformWhereItIsUsed() throws IOException {
        assertThat(CompiledClasses.under(CORE_CLASSES).stream()
                        .filter(file -> file.toString().matches(".*(desktop.*|Tickwork\\.class)"))
                        .flatMap(file -> platformUses(file).stream()))
                .contains(
                        "picocli/",
                        "java/util/ServiceLoader",
                        "java/nio/file/",
                        "java/lang/Thread",
                        "java/lang/System.exit");
    }

    private static List<String> platformUses(Path classFile) {
        return PLATFORM.matcher(CompiledClasses.references(classFile))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    @Test
    void coresMainClassesFormNoCycle() throws IOException {
        List<String> names = List.of("Tickwork", "Definition", "Simulation", "Loop", "CommandLine");
        List<Path> classes = CompiledClasses.under(CORE_CLASSES);
        Map<String, List<String>> uses = new TreeMap<>();
        for (String name : names) {
            String references = classes.stream()
                    .filter(file -> file.getFileName().toString().matches(name + "[.$].*"))
                    .map(CompiledClasses::references)
                    .collect(Collectors.joining());
            assertThat(references).as(name).isNotEmpty();
            uses.put(
                    name,
                    names.stream()
                            .filter(other -> !other.equals(name)
                                    && Pattern.compile("/" + other + "\\b")
                                            .matcher(references)
                                            .find())
                            .toList());
        }
        assertThat(uses.get("Tickwork")).contains("Simulation");
        // A class that uses none of those left is in no cycle.
        while (uses.values().removeIf(used -> Collections.disjoint(used, uses.keySet()))) {}
        assertThat(uses).as("the classes in a cycle, or leading to one").isEmpty();
    }

    /** Blank lines, comments, imports and the package line are not counted. */
    @Test
    void coresWiringStaysUnderTwoThousandLinesOfCode() throws IOException {
        long lines = 0;
        for (String part : List.of("internal/loop", "internal/desktop", "Tickwork.java")) {
            for (Path source : sources(CORE_SOURCES.resolve(part))) {
                lines += Files.readAllLines(source).stream()
                        .filter(line -> !line.matches("\\s*((//|/\\*|\\*[ /]|import |package ).*|\\*)?"))
                        .count();
            }
        }
        assertThat(lines).isLessThan(2000);
    }

    /** Returns the Java files and service lists at or under a path, of which there must be some. */
    private static List<Path> sources(Path start) throws IOException {
        try (Stream<Path> files = Files.walk(start)) {
            List<Path> sources = files.filter(
                            file -> !start.relativize(file).toString().matches("(.*[/\\\\])?target[/\\\\].*"))
                    .filter(file -> file.toString().endsWith(".java")
                            || file.getParent().endsWith("META-INF/services"))
                    .toList();
            assertThat(sources).as("the sources in " + start).isNotEmpty();
            return sources;
        }
    }

    @ParameterizedTest
    @MethodSource("everyModule")
    void bomNamesTheModulesOwnVersion(String module) throws IOException {
        assertThat(version(module, pom("bom"))).isEqualTo(version(module, pom(module)));
    }
}
