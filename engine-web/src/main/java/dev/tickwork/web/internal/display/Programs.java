package dev.tickwork.web.internal.display;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.ShaderKind;
import dev.tickwork.web.internal.glsl.EsTranslator;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles the engine's shaders and the game's, each when it is first needed. The game's are numbered after the engine's. */
final class Programs {
    private static final String VERSION = "#version 300 es";
    private static final int KINDS = ShaderKind.values().length;
    private static final Pattern PLACED_ERROR = Pattern.compile("ERROR: *\\d+:(\\d+): *(.*)");

    private final WebGl gl;
    private final boolean[] linked = new boolean[KINDS];
    private int[] uniformCounts = new int[KINDS];

    Programs(WebGl gl) {
        this.gl = gl;
    }

    @SuppressWarnings("EnumOrdinal")
    int numberOf(ShaderKind kind, int shader) {
        if (kind == ShaderKind.CUSTOM) return KINDS + shader;
        if (!linked[kind.ordinal()]) {
            String log = link(kind.ordinal(), kind, "");
            if (log != null) throw new TickworkException("This browser cannot compile the engine's shader: " + log);
            linked[kind.ordinal()] = true;
        }
        return kind.ordinal();
    }

    int uniformCount(int program) {
        return uniformCounts[program];
    }

    void forgetAll() {
        Arrays.fill(linked, false);
    }

    /** Compiles a game's shader, and returns its uniforms' starting values. Source that is GLSL ES already is left alone. */
    Map<String, float[]> compile(int shader, String file, String source) {
        int program = numberOf(ShaderKind.CUSTOM, shader);
        String log = link(program, ShaderKind.CUSTOM, source);
        if (log != null) log = link(program, ShaderKind.CUSTOM, EsTranslator.translate(source));
        if (log != null) throw new TickworkException(firstError(file, log));
        for (String uniform : gl.uniformsOf(program, true)) {
            throw new TickworkException(file + ": the uniform " + uniform.replace(EsTranslator.INITIALISED, "")
                    + " must be a float, vec2, vec3 or vec4");
        }
        Map<String, float[]> defaults = new LinkedHashMap<>();
        for (String uniform : gl.uniformsOf(program, false)) {
            boolean initialised = uniform.startsWith(EsTranslator.INITIALISED);
            defaults.put(
                    initialised ? uniform.substring(EsTranslator.INITIALISED.length()) : uniform,
                    new float[] {initialised ? EsTranslator.UNSET : 0, 0, 0, 0});
        }
        uniformCounts = Arrays.copyOf(uniformCounts, Math.max(uniformCounts.length, program + 1));
        uniformCounts[program] = defaults.size();
        return defaults;
    }

    private @Nullable String link(int program, ShaderKind kind, String gameSource) {
        return gl.link(program, kind.vertexSource(VERSION), kind.fragmentSource(VERSION, gameSource));
    }

    /** Returns the first error of a log as {@code file:line: message}. Later ones mostly follow from it. */
    private static String firstError(String file, String log) {
        Matcher error = PLACED_ERROR.matcher(log);
        if (error.find() && !error.group(2).contains("undefined function")) {
            return file + ":" + error.group(1) + ": " + error.group(2);
        }
        String said = log.replace('\n', ' ').replace('\0', ' ').strip();
        return file + ": must define vec4 shade(vec4 color, vec2 uv) and all that it calls (" + said + ")";
    }
}
