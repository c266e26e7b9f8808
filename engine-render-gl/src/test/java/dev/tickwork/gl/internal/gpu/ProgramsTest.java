package dev.tickwork.gl.internal.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.gl.Studio;
import dev.tickwork.gl.Tools;
import dev.tickwork.render.ShaderKind;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.opengl.GL;

class ProgramsTest {
    @Test
    void eachDriversFirstErrorIsPlacedInTheGamesFile() {
        assertThat(Programs.firstError("f", "0(3) : warning C7: w\n0(12) : error C1: e"))
                .isEqualTo("f:12: error C1: e");
        assertThat(Programs.firstError("f", "ERROR: 0:7: e")).isEqualTo("f:7: e");
    }

    @Test
    void everyShaderIsAlsoGlslEsWithAttributesInPlaceOfTheBufferTexture(@TempDir Path folder) {
        String wave =
                "uniform float time;\nvec4 shade(vec4 color, vec2 uv) { return pixel(uv + sin(time) / spriteSize()); }";
        try (Studio studio = new Studio(folder, 8, 8)) {
            studio.draw(canvas -> {});
            if (!GL.getCapabilities().GL_ARB_ES3_compatibility) {
                Tools.missing("Needs a driver that compiles GLSL ES, such as Mesa");
            }
            for (ShaderKind kind : ShaderKind.values()) {
                int program = glCreateProgram();
                attach(program, GL_VERTEX_SHADER, kind.vertexSource("#version 300 es"));
                attach(
                        program,
                        GL_FRAGMENT_SHADER,
                        kind.fragmentSource("#version 300 es", kind == ShaderKind.CUSTOM ? wave : ""));
                glLinkProgram(program);
                assertThat(glGetProgrami(program, GL_LINK_STATUS))
                        .as(glGetProgramInfoLog(program))
                        .isEqualTo(GL_TRUE);
                assertThat(glGetAttribLocation(program, "tw_words2")).isEqualTo(2);
            }
        }
    }

    private static void attach(int program, int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        assertThat(glGetShaderi(shader, GL_COMPILE_STATUS))
                .as(glGetShaderInfoLog(shader))
                .isEqualTo(GL_TRUE);
        glAttachShader(program, shader);
    }
}
