package dev.tickwork.benchmarks.sprites;

import static org.lwjgl.opengl.GL33C.*;

/** The baseline: four words a sprite and one instanced draw call. It knows the sprites' size and has no other feature. */
final class Instanced extends AtlasRenderer {
    private static final int WORDS = 4;
    private static final String VERTEX = """
            #version 330 core
            layout(location = 0) in vec3 placeAndAngle;
            layout(location = 1) in vec4 tintAndTexture;
            out vec2 uv;
            out vec4 tint;
            void main() {
              vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
              float c = cos(placeAndAngle.z), s = sin(placeAndAngle.z);
              vec2 at = placeAndAngle.xy + (mat2(c, s, -s, c) * (corner - 0.5) + 0.5) * SIDE;
              gl_Position = vec4(at / vec2(WIDTH, HEIGHT) * 2.0 - 1.0, 0, 1);
              uv = vec2((tintAndTexture.a + corner.x) / TEXTURES, corner.y);
              tint = vec4(tintAndTexture.bgr / 255.0, 1);
            }
            """.replace("SIDE", Swarm.SIDE + ".0")
            .replace("WIDTH", Swarm.WIDTH + ".0")
            .replace("HEIGHT", Swarm.HEIGHT + ".0")
            .replace("TEXTURES", Swarm.TEXTURES + ".0");
    private static final String FRAGMENT = """
            #version 330 core
            uniform sampler2D atlas;
            in vec2 uv;
            in vec4 tint;
            out vec4 result;
            void main() { result = texture(atlas, uv) * tint; }
            """;

    private final int[] words;

    Instanced(Swarm swarm) {
        super(swarm);
        words = new int[swarm.count * WORDS];
        int program = glCreateProgram();
        attach(program, GL_VERTEX_SHADER, VERTEX);
        attach(program, GL_FRAGMENT_SHADER, FRAGMENT);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == 0) throw new IllegalStateException(glGetProgramInfoLog(program));
        glUseProgram(program);

        glBindVertexArray(glGenVertexArrays());
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glVertexAttribPointer(0, 3, GL_FLOAT, false, WORDS * Integer.BYTES, 0);
        glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, false, WORDS * Integer.BYTES, 3L * Integer.BYTES);
        for (int attribute = 0; attribute < 2; attribute++) {
            glEnableVertexAttribArray(attribute);
            glVertexAttribDivisor(attribute, 1);
        }

        glBindTexture(GL_TEXTURE_2D, glGenTextures());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        int width = atlas.getWidth();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, Swarm.SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, atlas.getPixels());
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }

    private static void attach(int program, int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }

    @Override
    int submit() {
        for (int i = 0; i < swarm.count; i++) {
            words[i * WORDS] = Float.floatToRawIntBits(swarm.x[i]);
            words[i * WORDS + 1] = Float.floatToRawIntBits(swarm.y[i]);
            words[i * WORDS + 2] = Float.floatToRawIntBits(swarm.radians[i] + swarm.turn);
            words[i * WORDS + 3] = swarm.texture[i] << 24 | swarm.tint[i];
        }
        glBufferData(GL_ARRAY_BUFFER, words, GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, swarm.count);
        return 1;
    }
}
