package dev.tickwork.gl.internal.window;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.AtomicFiles;
import dev.tickwork.core.spi.Storage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Platform;
import org.slf4j.LoggerFactory;

/**
 * The gamepad mappings that a player adds, in SDL's format. GLFW passes over a bad line without a word, or takes half
 * of it, so each line is checked here first.
 */
public final class GamepadMappings {
    static final String FILE = "gamecontrollerdb.txt";
    static final int MAX_BYTES = 4 << 20;
    /** GLFW compares each new mapping with all that it has. */
    static final int MAX_MAPPINGS = 10_000;

    private static final String VARIABLE = "SDL_GAMECONTROLLERCONFIG";
    private static final int MAX_WARNINGS = 10;
    // The sizes of GLFW's buffers, less the zero at the end.
    private static final int MAX_LINE_BYTES = 1023;
    private static final int MAX_NAME_BYTES = 127;

    private static final Pattern GUID = Pattern.compile("\\p{XDigit}{32}");
    /** SDL takes these in place of a GUID, for drivers that GLFW lacks. */
    private static final Pattern SDL_DRIVER = Pattern.compile("xinput|hidapi|default");

    private static final Pattern CONTROL = Pattern.compile(
            "([abxy]|back|start|guide|dp(up|right|down|left)|(left|right)(shoulder|stick|trigger|x|y)):.*");
    /** A button, an axis or half of one, a hat's direction, or nothing. */
    private static final Pattern BOUND = Pattern.compile("\\w+:(b\\d{1,3}|[+-]?a\\d{1,3}~?|h\\d{1,2}\\.\\d{1,2})?");

    final List<String> mappings = new ArrayList<>();
    final List<String> problems = new ArrayList<>();
    private final String platform;
    private int unlisted;

    /** Reads the file in {@code folder}, then what SDL's variables give. A later mapping replaces an earlier one. */
    GamepadMappings(@Nullable Path folder, Function<String, @Nullable String> environment, Platform system) {
        platform = switch (system) {
            case WINDOWS -> "platform:Windows";
            case MACOSX -> "platform:Mac OS X";
            default -> "platform:Linux";
        };
        if (folder != null && Files.exists(folder.resolve(FILE))) {
            read(folder.resolve(FILE));
        }
        String file = environment.apply(VARIABLE + "_FILE");
        if (file != null && !file.isEmpty()) {
            read(Path.of(file));
        }
        String text = environment.apply(VARIABLE);
        if (text != null) {
            parse(VARIABLE, text);
        }
        if (unlisted > 0) {
            problems.add(unlisted + " more gamepad mappings are left out");
        }
    }

    public static GamepadMappings of(Storage storage) {
        return new GamepadMappings(storage.fileOf(""), System::getenv, Platform.get());
    }

    /** Hands the mappings to GLFW, which must have started. The game goes on without those that are bad. */
    public void install() {
        for (String problem : problems)
            LoggerFactory.getLogger(GamepadMappings.class).warn(problem);
        if (mappings.isEmpty()) {
            return;
        }
        ByteBuffer text = MemoryUtil.memUTF8(String.join("\n", mappings));
        synchronized (Glfw.LOCK) {
            GLFW.glfwUpdateGamepadMappings(text);
        }
        MemoryUtil.memFree(text);
        LoggerFactory.getLogger(GamepadMappings.class).info("Gamepad mappings added: {}", mappings.size());
    }

    private void read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                problems.add(file + ": left out, since it is over the limit of " + (MAX_BYTES >> 20) + " MB");
            } else {
                parse(file.toString(), Assets.decodeText(bytes));
            }
        } catch (IOException e) {
            problems.add(file + ": cannot be read (" + AtomicFiles.reason(e) + ")");
        }
    }

    private void parse(String source, String text) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            List<String> fields = fieldsOf(lines.get(i));
            if (!isMappingForThisSystem(fields)) {
                continue;
            }
            String mapping = String.join(",", fields);
            String fault = faultOf(fields, mapping);
            if (mappings.size() == MAX_MAPPINGS) {
                problems.add(source + ":" + (i + 1) + ": the rest is left out, past the limit of " + MAX_MAPPINGS
                        + " gamepad mappings");
                return;
            } else if (fault == null) {
                mappings.add(mapping);
            } else if (problems.size() < MAX_WARNINGS) {
                problems.add(source + ":" + (i + 1) + ": this gamepad mapping is left out, since " + fault);
            } else {
                unlisted++;
            }
        }
    }

    private static List<String> fieldsOf(String line) {
        return Arrays.stream(line.split(",", -1)).map(String::strip).toList();
    }

    private boolean isMappingForThisSystem(List<String> fields) {
        String first = fields.get(0);
        return !(first.isEmpty() && fields.size() == 1)
                && !first.startsWith("#")
                && !SDL_DRIVER.matcher(first).matches()
                && fields.stream().noneMatch(field -> field.startsWith("platform:") && !field.equals(platform));
    }

    private static @Nullable String faultOf(List<String> fields, String mapping) {
        if (!GUID.matcher(fields.get(0)).matches()) {
            return "it does not start with the pad's GUID, which is 32 hexadecimal digits and a comma";
        }
        if (mapping.getBytes(UTF_8).length > MAX_LINE_BYTES || mapping.indexOf('\0') >= 0) {
            return "it is not a line of text of at most " + MAX_LINE_BYTES + " bytes";
        }
        if (fields.get(Math.min(1, fields.size() - 1)).getBytes(UTF_8).length > MAX_NAME_BYTES) {
            return "the pad's name is over " + MAX_NAME_BYTES + " bytes";
        }
        boolean bindsAny = false;
        for (int i = 2; i < fields.size(); i++) {
            String field = fields.get(i);
            if (field.startsWith("+") || field.startsWith("-")) {
                return "GLFW cannot map half of a stick, as " + field + " does";
            }
            // Other fields, such as paddles, are for SDL alone.
            boolean control = CONTROL.matcher(field).matches();
            if (control && !BOUND.matcher(field).matches()) {
                return field + " names no button (b0), axis (a0, +a0, a0~) or direction of a hat (h0.1)";
            }
            bindsAny |= control;
        }
        return bindsAny ? null : "it has no control, such as a:b0, after the GUID and the name";
    }
}
