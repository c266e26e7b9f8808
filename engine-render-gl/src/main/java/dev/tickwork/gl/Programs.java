package dev.tickwork.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Drawing.Shader;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles the engine's shaders and the game's, each when it is first needed. */
final class Programs {
    private static final int MAX_SOURCE_BYTES = 256 << 10;

    // Drivers place an error as 0:12(5): or 0(12) : or ERROR: 0:12: where 12 is the line.
    private static final String PLACED_ERROR = "(?:ERROR: *)?\\d+[:(](\\d+)(?:\\(\\d+)?\\)? *: *(.*)";

    private final FileWatcher watcher;
    private final Map<String, Program> custom = new HashMap<>();
    private @Nullable Program plain;
    private @Nullable Program withShapes;
    private @Nullable Program stamps;
    private @Nullable Program sharpStamps;

    Programs(FileWatcher watcher) {
        this.watcher = watcher;
    }

    /** A software driver runs every branch of a shader, so draw calls with no soft shapes get one without them. */
    Program standard(boolean softShapes) {
        if (softShapes) {
            withShapes = withShapes != null ? withShapes : link("quad.frag", "#define TW_SHAPES\n", "");
            return withShapes;
        }
        plain = plain != null ? plain : link("quad.frag", "", "");
        return plain;
    }

    /** Stamps that are not magnified need no sharpening of their texels' edges. */
    Program stamps(boolean sharpened) {
        if (sharpened) {
            sharpStamps = sharpStamps != null ? sharpStamps : link("quad.frag", "#define TW_STAMPS\n", "");
            return sharpStamps;
        }
        stamps = stamps != null ? stamps : link("quad.frag", "#define TW_STAMPS\n#define TW_UNMAGNIFIED\n", "");
        return stamps;
    }

    Program get(Shader shader) {
        Program program = custom.get(shader.name());
        if (program == null) {
            watcher.watch(shader, List.of(shader.name()));
            program = load(shader.name());
            custom.put(shader.name(), program);
        }
        return program;
    }

    /** Compiles a loaded shader again. If that throws, the old one stays. */
    void reload(Shader shader) {
        Program old = custom.get(shader.name());
        if (old != null) {
            Program fresh = load(shader.name());
            fresh.tolerateUnknownUniforms();
            custom.put(shader.name(), fresh);
            old.delete();
        }
    }

    void keepOnly(Set<Asset> needed) {
        for (String name : List.copyOf(custom.keySet())) {
            if (!needed.contains(Shader.of(name))) {
                Objects.requireNonNull(custom.remove(name)).delete();
                watcher.forget(Shader.of(name));
            }
        }
    }

    private static Program load(String file) {
        byte[] bytes = Assets.current().read(file);
        if (bytes.length > MAX_SOURCE_BYTES) {
            throw new TickworkException(
                    file + ": is larger than a shader's limit of " + (MAX_SOURCE_BYTES >> 10) + " KB");
        }
        boolean wide = bytes.length >= 2 && (bytes[0] & bytes[1] & 0xFE) == 0xFE;
        // Some drivers refuse anything but ASCII, even in a comment.
        String source = new String(bytes, wide ? StandardCharsets.UTF_16 : UTF_8)
                .replaceAll("\r\n?", "\n")
                .replaceAll("[^\t\n -~]", " ")
                .replaceFirst("(?m)^[ \t]*#[ \t]*version.*$", "");
        return link(file, "#define TW_CUSTOM\n", source);
    }

    private static Program link(String file, String defines, String source) {
        String head = "#version 330 core\n" + defines;
        int program = glCreateProgram();
        try {
            attach(program, GL_VERTEX_SHADER, "quad.vert", head + text("quad.vert"));
            attach(program, GL_FRAGMENT_SHADER, file, head + text("quad.frag") + "#line 1\n" + source + "\n");
            glLinkProgram(program);
            if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
                throw new TickworkException(
                        file + ": must define vec4 shade(vec4 color, vec2 uv) and all that it calls ("
                                + glGetProgramInfoLog(program).strip().replace('\n', ' ') + ")");
            }
            return new Program(program, file, source);
        } catch (TickworkException e) {
            glDeleteProgram(program);
            throw e;
        }
    }

    private static void attach(int program, int stage, String file, String source) {
        int shader = glCreateShader(stage);
        try {
            glShaderSource(shader, source);
            glCompileShader(shader);
            if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
                throw new TickworkException(firstError(file, glGetShaderInfoLog(shader)));
            }
            glAttachShader(program, shader);
        } finally {
            glDeleteShader(shader);
        }
    }

    /** Returns the first error of a driver's log as {@code file:line: message}. Later ones mostly follow from it. */
    static String firstError(String file, String log) {
        for (String line : log.lines().toList()) {
            Matcher error = Pattern.compile(PLACED_ERROR).matcher(line.strip());
            if (error.matches() && !error.group(2).matches("(preprocessor )?warning.*")) {
                return file + ":" + error.group(1) + ": " + error.group(2);
            }
        }
        return file + ": " + log.strip();
    }

    private static String text(String resource) {
        return new String(Bundled.read(resource), UTF_8);
    }
}
