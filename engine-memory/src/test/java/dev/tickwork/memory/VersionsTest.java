package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class VersionsTest extends CompiledGames {
    @Test
    void bytesOpenAfterFieldsAndConstantsAreAddedRemovedAndMoved() throws Exception {
        byte[] old = bytes(game("""
                enum E { A, B } static class Gone {} record R(int a, long b) {}
                int z = 1; Gone gone = new Gone(); double m = 2; E e = E.B; R r = new R(3, 4);"""));
        Class<?> next = game("""
                enum E { B, C, A } record R(String c, long b) {}
                R r; E e; double m; String added = "new"; int z;
                public String toString() { return z + " " + m + " " + e + " " + r + " " + added; }""");
        assertThat(states(next).fromBytes(old, next)).hasToString("1 2.0 B R[c=null, b=4] new");
    }

    @Test
    void renamingAndReorderingKeepBothBytesAndHash() throws Exception {
        Class<?> first =
                game("static class Ball { enum E { A } E e = E.A; } int a = 1, b = 2; Ball ball = new Ball();");
        Class<?> next = game("""
                @RenamedFrom("Ball") static class Orb { enum E { X, @RenamedFrom("A") Y } E e; }
                Orb ball; int b; @RenamedFrom({"a", "y"}) int z;""");
        assertThat(hash(next, bytes(first))).isEqualTo(hash(first, bytes(first)));
        assertThat(check(next, bytes(first))).isEqualTo(check(first, bytes(first)));
    }

    @Test
    void changedTypesAndRemovedClassesAreNamed() throws Exception {
        byte[] old = bytes(game("""
                static class L { int lives; } static class Gone {} enum E { A }
                L level = new L(); Object pet = new Gone(); String name = ""; List<String> tags = List.of("a");
                E e = E.A;"""));
        Map<String, String> messages = Map.of(
                "static class L { float lives; } L level;", "level.lives: stored as int, but now declared as float",
                "Object pet;", "pet: the class G$Gone is not among",
                "StringBuilder name;", "name: stored as java.lang.String",
                "List<Integer> tags;", "tags: stored as holding java.lang.String",
                "enum E { B } E e;", "e: G$E no longer has the constant A");
        for (Map.Entry<String, String> change : messages.entrySet()) {
            Class<?> next = game(change.getKey());
            assertThatThrownBy(() -> states(next).fromBytes(old, next)).hasMessageStartingWith(change.getValue());
        }
    }

    @Test
    void containerIsToldWhichVersionItReads() throws Exception {
        String container = """
                import dev.tickwork.memory.*;
                public class G implements Container {
                  String read = "";
                  public int stateVersion() { return %d; }
                  public void writeState(StateWriter out) { out.writeLong("n", -7); }
                  public void readState(StateReader in, int version) { read = version + " " + in.readLong(); }
                  public String toString() { return read; }
                }""";
        Class<?> first = load(compile("G", container.formatted(1)), "G");
        Class<?> second = load(compile("G", container.formatted(2)), "G");
        assertThat(states(second).fromBytes(bytes(first), second)).hasToString("1 -7");
        assertThatThrownBy(() -> states(first).fromBytes(bytes(second), first)).hasMessageContaining("newer release");
    }

    private static final String[] PACKAGED = {
        "G", "package game; public class G { Object part = new game.sub.Part(); }",
        "Part", "package game.sub; public class Part { int n = 4; }"
    };

    @Test
    void subpackagesAreFoundInAJarWithNoFolderEntries() throws Exception {
        Path folder = compile(PACKAGED);
        Path jar = temp.resolve("my game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String entry : List.of("game/G.class", "game/sub/Part.class")) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write(Files.readAllBytes(folder.resolve(entry)));
            }
        }
        Class<?> inJar = load(jar, "game.G");
        Class<?> inFolder = load(folder, "game.G");
        assertThat(hash(inJar, bytes(inFolder))).isEqualTo(hash(inFolder, bytes(inJar)));
    }

    private Class<?> modularGame(String opens) throws Exception {
        String descriptor = "module game { exports game; " + opens + " }";
        Path folder = compile(PACKAGED[0], PACKAGED[1], PACKAGED[2], PACKAGED[3], "module-info", descriptor);
        Configuration configuration =
                ModuleLayer.boot().configuration().resolve(ModuleFinder.of(folder), ModuleFinder.of(), Set.of("game"));
        return ModuleLayer.boot()
                .defineModulesWithOneLoader(configuration, getClass().getClassLoader())
                .findLoader("game")
                .loadClass("game.G");
    }

    @Test
    void modularGameIsToldWhichPackageToOpen() throws Exception {
        Class<?> closed = modularGame("opens game;");
        assertThatThrownBy(() -> bytes(closed)).hasMessageContainingAll("part: ", "opens game.sub");
        Class<?> open = modularGame("opens game; opens game.sub;");
        assertThat(states(open).fromBytes(bytes(open), open)).isInstanceOf(open);
    }
}
