package dev.tickwork.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import dev.tickwork.replay.Replay;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds today's code to what the release built and wrote. japicmp compares the classes, in each module's build. */
class ReleaseTest {
    private static final Path RELEASED = EngineModules.ROOT.resolve("released");

    /** Each sample's hash in the release, after 20,000 ticks of the autopilot with seed 1. */
    private static final Map<String, String> ENDINGS = Map.of(
            "breakout", "ca3b01ce78155ac1",
            "platformer", "328def412dfb678a",
            "maze", "9e5ec15cde3baa78",
            "adventure", "bb3fe61e395b396e");

    private static List<Path> files(Path folder, String suffix) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> jars() throws IOException {
        return files(RELEASED, ".jar");
    }

    static List<Path> saves() throws IOException {
        return files(RELEASED.resolve("samples"), ".save");
    }

    static List<Path> replays() throws IOException {
        return files(RELEASED.resolve("samples"), ".replay");
    }

    @Test
    void noFrozenFileHasChanged() throws Exception {
        List<String> lines = Files.readAllLines(RELEASED.resolve("SHA256SUMS"));
        assertThat(lines).isNotEmpty();
        for (String line : lines) {
            String[] sumAndName = line.split(" +", 2);
            byte[] bytes = Files.readAllBytes(EngineModules.ROOT.resolve(sumAndName[1]));
            assertThat(HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)))
                    .as("%s stands for what users have: mend the engine, not the file", sumAndName[1])
                    .isEqualTo(sumAndName[0]);
        }
    }

    @ParameterizedTest
    @MethodSource("saves")
    void aSavePlaysOnToTheReleasedEnding(Path save) {
        String sample = save.getFileName().toString().replaceAll("-.*", "");
        try (Engine engine =
                gameOf(save).start("--headless", "--autopilot", "--ticks", "20000", "--load", save.toString())) {
            while (engine.frame()) engine.awaitNextFrame();
            assertThat(engine.finish()).isEqualTo("ticks=20000 hash=" + ENDINGS.get(sample) + " scene=Won");
        }
    }

    @ParameterizedTest
    @MethodSource("replays")
    void aPlayersReplayVerifies(Path file) {
        assertThat(Replay.assertPlays(gameOf(file), file).tick())
                .isEqualTo(Replay.read(file).lastTick());
    }

    private static Tickwork gameOf(Path file) {
        return Games.named(Replay.read(file).game()).orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("jars")
    void aModuleKeepsItsNameExportsAndWhatItPassesOn(Path jar) {
        ModuleDescriptor released =
                ModuleFinder.of(jar).findAll().iterator().next().descriptor();
        ModuleDescriptor today = EngineModules.descriptor(moduleOf(jar));
        assertThat(today.name()).isEqualTo(released.name());
        assertThat(promises(today)).containsAll(promises(released));
    }

    private static List<String> promises(ModuleDescriptor module) {
        List<String> promises = new ArrayList<>();
        module.exports().stream()
                .filter(export -> !export.isQualified())
                .forEach(export -> promises.add("exports " + export.source()));
        module.requires().stream()
                .filter(required -> required.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE))
                .forEach(required -> promises.add("requires transitive " + required.name()));
        return promises;
    }

    @ParameterizedTest
    @MethodSource("jars")
    void anArtifactBringsAllThatItBrought(Path jar) throws IOException {
        String module = moduleOf(jar);
        Set<String> brought = new TreeSet<>();
        addDependencies(module, brought);
        try (FileSystem zip = FileSystems.newFileSystem(jar)) {
            Path pom = zip.getPath("META-INF/maven/dev.tickwork/engine-" + module + "/pom.xml");
            assertThat(brought).containsAll(EngineModules.dependencies(Files.readString(pom, UTF_8)));
        }
    }

    private static void addDependencies(String module, Set<String> brought) throws IOException {
        for (String artifact : EngineModules.dependencies(EngineModules.pom(module))) {
            if (brought.add(artifact) && artifact.startsWith("engine-")) {
                addDependencies(artifact.substring("engine-".length()), brought);
            }
        }
    }

    private static String moduleOf(Path jar) {
        return jar.getFileName().toString().replaceAll("^engine-|\\.jar$", "");
    }
}
