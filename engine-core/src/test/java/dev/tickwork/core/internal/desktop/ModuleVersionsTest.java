package dev.tickwork.core.internal.desktop;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleVersionsTest {
    private static URLClassLoader coreWith(Path... more) throws IOException {
        List<URL> urls = new ArrayList<>(
                List.of(Desktop.class.getProtectionDomain().getCodeSource().getLocation()));
        for (Path path : more) urls.add(path.toUri().toURL());
        return new URLClassLoader(urls.toArray(URL[]::new), null);
    }

    private static Path released(String module) {
        return Path.of("../released/engine-" + module + ".jar");
    }

    @Test
    void eachModuleThatIsTooOldIsNamed() throws IOException {
        try (URLClassLoader loader = coreWith(released("ui"), released("memory"), released("math"))) {
            assertThatThrownBy(() -> ModuleVersions.check(loader))
                    .isInstanceOf(TickworkException.class)
                    .hasMessageContaining("needs engine-ui 0.2.0 or later, and this is 0.1.0")
                    .hasMessageContaining("needs engine-memory 0.2.0 or later, and this is 0.1.0")
                    .hasMessageNotContaining("engine-math");
        }
    }

    @Test
    void olderModulesThatStillFitPass() throws IOException {
        try (URLClassLoader loader = coreWith(released("math"), released("time"), released("physics"))) {
            assertThatCode(() -> ModuleVersions.check(loader)).doesNotThrowAnyException();
        }
    }

    @Test
    void anOutsidersNeedsCountAndVersionsCompareAsNumbers(@TempDir Path plugIn) throws IOException {
        Files.writeString(
                Files.createDirectories(plugIn.resolve("META-INF/tickwork")).resolve("needs"),
                "# Ours\r\nrumble needs engine-time 0.10.0\r\nrumble needs engine-math 0.0.20\r\n");
        try (URLClassLoader loader = coreWith(plugIn, released("time"), released("math"))) {
            assertThatThrownBy(() -> ModuleVersions.check(loader))
                    .hasMessageContaining("rumble needs engine-time 0.10.0 or later, and this is 0.1.0")
                    .hasMessageNotContaining("engine-math");
        }
    }
}
