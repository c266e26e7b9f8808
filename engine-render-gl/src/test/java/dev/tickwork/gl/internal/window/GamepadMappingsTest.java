package dev.tickwork.gl.internal.window;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_NO_ERROR;
import static org.lwjgl.glfw.GLFW.glfwGetError;

import dev.tickwork.gl.Tools;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.Platform;

class GamepadMappingsTest {
    private static final String GUID = "030000001234000056780000abcdEF00";
    private static final String PAD =
            GUID + ",Manette à fil,a:b0,dpup:h0.1,leftx:a0,lefty:a1~,lefttrigger:+a2,guide:,paddle1:b9,";

    private final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path folder;

    private GamepadMappings read(byte[] file, Platform system) throws IOException {
        Files.write(folder.resolve(GamepadMappings.FILE), file);
        return new GamepadMappings(folder, environment::get, system);
    }

    private GamepadMappings read(String file) throws IOException {
        return read(file.getBytes(UTF_8), Platform.LINUX);
    }

    @Test
    void aFileReadsTheSameHoweverItWasSaved() throws IOException {
        String pasted = "  " + PAD.replace(",", ", ") + "\t\r\n\r\n# Mine\r\n";
        for (byte[] file : List.of(
                PAD.getBytes(UTF_8),
                ("\uFEFF" + pasted).getBytes(UTF_8),
                ("\uFEFF" + pasted).getBytes(UTF_16LE),
                pasted.getBytes(Charset.forName("windows-1252")))) {
            GamepadMappings read = read(file, Platform.LINUX);
            assertThat(read.mappings).containsExactly(PAD);
            assertThat(read.problems).isEmpty();
        }
    }

    @Test
    void eachSystemTakesItsOwnLines() throws IOException {
        Map<Platform, String> own = Map.of(
                Platform.WINDOWS, PAD + "platform:Windows,",
                Platform.MACOSX, PAD + "platform:Mac OS X,",
                Platform.LINUX, PAD + "platform:Linux,");
        String file = String.join("\n", own.values()) + "\nxinput,XInput,a:b0,\nabc,Phone,a:b0,platform:Android,";
        for (Platform system : own.keySet()) {
            GamepadMappings read = read(file.getBytes(UTF_8), system);
            assertThat(read.mappings).containsExactly(own.get(system));
            assertThat(read.problems).isEmpty();
        }
    }

    @Test
    void aBadLineIsNamedAndTheOthersStillCount() throws IOException {
        Map<String, String> faults = Map.of(
                "<!DOCTYPE html>",
                "32 hexadecimal digits",
                GUID,
                "no control",
                GUID + ",a:b0",
                "no control",
                GUID + ",Pad,a:h",
                "a:h names no button",
                GUID + ",Pad,+leftx:h0.2,a:b0",
                "half of a stick, as +leftx:h0.2",
                GUID + "," + "é".repeat(64) + ",a:b0",
                "name is over 127 bytes",
                PAD + "b:b1,".repeat(200),
                "at most 1023 bytes");
        for (Map.Entry<String, String> fault : faults.entrySet()) {
            GamepadMappings read = read("# Pads\n" + fault.getKey() + "\n" + PAD);
            assertThat(read.mappings).containsExactly(PAD);
            assertThat(read.problems)
                    .singleElement()
                    .asString()
                    .contains(folder.resolve(GamepadMappings.FILE) + ":2:", fault.getValue());
        }
    }

    @Test
    void limitsAreStated() throws IOException {
        GamepadMappings large = read(PAD + "\n".repeat(GamepadMappings.MAX_BYTES));
        assertThat(large.mappings).isEmpty();
        assertThat(large.problems).singleElement().asString().contains("limit of 4 MB");
        GamepadMappings many = read((GUID + ",Pad,a:b0\n").repeat(GamepadMappings.MAX_MAPPINGS + 5));
        assertThat(many.mappings).hasSize(GamepadMappings.MAX_MAPPINGS);
        assertThat(many.problems).singleElement().asString().contains(":10001:", "limit of 10000");
        assertThat(read("bad\n".repeat(500)).problems)
                .hasSize(11)
                .last()
                .asString()
                .startsWith("490 more");
    }

    @Test
    void sdlsVariablesComeAfterTheFile() throws IOException {
        assertThat(new GamepadMappings(folder, environment::get, Platform.LINUX).problems)
                .isEmpty();
        Path other = Files.writeString(folder.resolve("other.txt"), PAD + "x:b1,");
        environment.put("SDL_GAMECONTROLLERCONFIG_FILE", other.toString());
        environment.put("SDL_GAMECONTROLLERCONFIG", PAD + "x:b2,\n" + PAD + "x:b3");
        assertThat(read(PAD).mappings).containsExactly(PAD, PAD + "x:b1,", PAD + "x:b2,", PAD + "x:b3");
        Files.delete(other);
        assertThat(read(PAD).problems).containsExactly(other + ": cannot be read (no such file)");
    }

    @Test
    void glfwTakesEveryDamagedLineThatPassesTheCheck() throws IOException {
        Tools.needOpenGl();
        Random random = new Random(1);
        StringBuilder file = new StringBuilder();
        for (int line = 0; line < 2000; line++) {
            int at = random.nextInt(PAD.length());
            file.append(new StringBuilder(PAD)
                            .replace(
                                    at,
                                    at + random.nextInt(4),
                                    List.of("", ",", ":", "h", "\0").get(line % 5)))
                    .append('\n');
        }
        GamepadMappings read = read(file.toString());
        assertThat(read.mappings).hasSizeBetween(200, 1800);
        glfwGetError(null);
        read.install();
        assertThat(glfwGetError(null)).isEqualTo(GLFW_NO_ERROR);

        read.mappings.add("0123,The check would have refused this,a:b0,");
        read.install();
        assertThat(glfwGetError(null)).isNotEqualTo(GLFW_NO_ERROR);
    }
}
