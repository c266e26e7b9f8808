package dev.tickwork.gl.internal.gpu;

import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.Viewport;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;

/** A linked shader program: one of the engine's, or the engine's with a game's shader in it. */
final class Program {
    private static final List<Integer> TYPES = List.of(GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4);

    /** Four starting values for each of the game's uniforms. */
    final Map<String, float[]> defaults = new LinkedHashMap<>();

    private final int name;
    private final String file;
    private final int spaces;
    private final int surface;
    private final int down;
    private final int nearest;
    private final List<Uniform> uniforms = new ArrayList<>();

    private record Uniform(int location, int floats) {}

    /** Takes over a linked program. The game's part, if any, is from {@code file}. */
    Program(int name, String file) {
        this.name = name;
        this.file = file;
        glUseProgram(name);
        glUniform1i(glGetUniformLocation(name, "tw_quads"), QuadBuffer.UNIT);
        spaces = glGetUniformLocation(name, "tw_spaces");
        surface = glGetUniformLocation(name, "tw_surface");
        down = glGetUniformLocation(name, "tw_down");
        nearest = glGetUniformLocation(name, "tw_nearest");
        for (int i = 0; i < glGetProgrami(name, GL_ACTIVE_UNIFORMS); i++) {
            findUniform(i);
        }
    }

    private void findUniform(int index) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer length = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            String uniform = glGetActiveUniform(name, index, length, type);
            if (uniform.startsWith("tw_") || uniform.startsWith("gl_")) {
                return;
            }
            if (length.get(0) != 1 || !TYPES.contains(type.get(0))) {
                throw new TickworkException(file + ": the uniform " + uniform + " must be a float, vec2, vec3 or vec4");
            }
            int location = glGetUniformLocation(name, uniform);
            float[] value = new float[4];
            glGetUniformfv(name, location, value);
            defaults.put(uniform, value);
            uniforms.add(new Uniform(location, TYPES.indexOf(type.get(0)) + 1));
        }
    }

    void use(float[] spaceValues, Viewport viewport, boolean toWindow, float[] values) {
        glUseProgram(name);
        glUniform3fv(spaces, spaceValues);
        glUniform4f(surface, (float) viewport.left(), (float) viewport.top(), (float) viewport.surfaceWidth(), (float)
                viewport.surfaceHeight());
        glUniform1f(down, toWindow ? -1 : 1);
        glUniform1i(nearest, viewport.isPixelMode() ? 1 : 0);
        for (int i = 0; i < uniforms.size(); i++) {
            int location = uniforms.get(i).location();
            int at = i * 4;
            switch (uniforms.get(i).floats()) {
                case 1 -> glUniform1f(location, values[at]);
                case 2 -> glUniform2f(location, values[at], values[at + 1]);
                case 3 -> glUniform3f(location, values[at], values[at + 1], values[at + 2]);
                default -> glUniform4f(location, values[at], values[at + 1], values[at + 2], values[at + 3]);
            }
        }
    }

    void delete() {
        glDeleteProgram(name);
    }
}
