package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Compiles versions of a game, each with its own class loader, as a new release or a live reload has. */
abstract class CompiledGames {
    @TempDir
    Path temp;

    private final List<URLClassLoader> loaders = new ArrayList<>();

    @AfterEach
    void closeLoaders() throws IOException {
        for (URLClassLoader loader : loaders) loader.close();
    }

    Path compile(String... namesAndSources) throws IOException {
        Path folder = Files.createTempDirectory(temp, "a game ");
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        for (int i = 0; i < namesAndSources.length; i += 2) {
            arguments.add(Files.writeString(folder.resolve(namesAndSources[i] + ".java"), namesAndSources[i + 1])
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return folder;
    }

    Class<?> load(Path place, String name) throws Exception {
        loaders.add(
                new URLClassLoader(new URL[] {place.toUri().toURL()}, getClass().getClassLoader()));
        return loaders.get(loaders.size() - 1).loadClass(name);
    }

    /** Compiles a class of the default package. */
    Class<?> game(String body) throws Exception {
        String source = "import java.util.*; import dev.tickwork.memory.*; public class G {" + body + "}";
        return load(compile("G", source), "G");
    }

    static States states(Class<?> game) {
        return new States(StateTypes.of(game));
    }

    static byte[] bytes(Class<?> game) throws Exception {
        return states(game).toBytes(game.getConstructor().newInstance());
    }

    static long check(Class<?> game, byte[] bytes) {
        return states(game).check(states(game).fromBytes(bytes, game));
    }

    static long hash(Class<?> game, byte[] bytes) {
        return states(game).hash(states(game).fromBytes(bytes, game));
    }
}
