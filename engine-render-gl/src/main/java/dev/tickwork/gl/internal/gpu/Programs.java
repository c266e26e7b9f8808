package dev.tickwork.gl.internal.gpu;

import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.ShaderKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles the engine's shaders and the game's, each when it is first needed. */
public final class Programs {
    private static final String VERSION = "#version 330 core\n";

    // Drivers place an error as 0:12(5): or 0(12) : or ERROR: 0:12: where 12 is the line.
    private static final String PLACED_ERROR = "(?:ERROR: *)?\\d+[:(](\\d+)(?:\\(\\d+)?\\)? *: *(.*)";

    private final Map<ShaderKind, Program> standard = new EnumMap<>(ShaderKind.class);
    private final List<@Nullable Program> custom = new ArrayList<>();

    Program get(ShaderKind kind, int shader) {
        if (kind == ShaderKind.CUSTOM) {
            return Objects.requireNonNull(custom.get(shader));
        }
        Program program = standard.get(kind);
        if (program == null) {
            program = link(kind, "quad.frag", "");
            standard.put(kind, program);
        }
        return program;
    }

    /** Compiles a game's shader. If that throws, any old one with its number stays. */
    Program compile(int shader, String file, String source) {
        Program program = link(ShaderKind.CUSTOM, file, source);
        while (custom.size() <= shader) {
            custom.add(null);
        }
        delete(shader);
        custom.set(shader, program);
        return program;
    }

    void delete(int shader) {
        Program old = custom.set(shader, null);
        if (old != null) {
            old.delete();
        }
    }

    private static Program link(ShaderKind kind, String file, String source) {
        int program = glCreateProgram();
        try {
            attach(program, GL_VERTEX_SHADER, "quad.vert", kind.vertexSource(VERSION + QuadBuffer.FETCH));
            attach(program, GL_FRAGMENT_SHADER, file, kind.fragmentSource(VERSION, source));
            glLinkProgram(program);
            if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
                throw new TickworkException(
                        file + ": must define vec4 shade(vec4 color, vec2 uv) and all that it calls ("
                                + glGetProgramInfoLog(program).strip().replace('\n', ' ') + ")");
            }
            return new Program(program, file);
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
}
