package dev.tickwork.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwork.render.internal.assets.Bundled;

/**
 * The programs that a {@link DrawCall} may need, with their source, which is both GLSL 3.30 and GLSL ES 3.00. They put
 * out premultiplied colours. A back end samples its textures linearly, and sets these uniforms:
 *
 * <pre>
 * vec3 tw_spaces[3]     {@link DrawCall#spaces()}
 * vec4 tw_surface       the viewport's left and top, then the surface's width and height
 * float tw_down         1 if the target's top row is stored first, or -1 if it is last, as in a window
 * bool tw_nearest       {@link Viewport#isPixelMode()}
 * sampler2D tw_texture  {@link DrawCall#texture()}, premultiplied
 * </pre>
 *
 * <p>A later release may add more, so give a {@code switch} a default.
 */
public enum ShaderKind {
    /** Sprites, glyphs and hard rectangles. A software driver runs every branch, so this leaves the soft shapes out. */
    PLAIN(""),
    /** Any quads. */
    SHAPES("#define TW_SHAPES\n"),
    /** Stamps whose texels need sharp edges. */
    STAMPS("#define TW_STAMPS\n"),
    /** Stamps that are no larger than their texels. */
    UNMAGNIFIED_STAMPS("#define TW_STAMPS\n#define TW_UNMAGNIFIED\n"),
    /** Sprites with a game's shader. */
    CUSTOM("#define TW_CUSTOM\n");

    private final String defines;

    ShaderKind(String defines) {
        this.defines = defines;
    }

    /** Returns whether it draws stamps rather than quads. */
    public boolean drawsStamps() {
        return this == STAMPS || this == UNMAGNIFIED_STAMPS;
    }

    /**
     * Returns the vertex shader. Each quad is an instance of a strip of four vertices, and the three thirds of its words
     * are the unsigned attributes 0, 1 and 2.
     *
     * @param head the {@code #version} line. It may also define {@code TW_FETCH(third)} to get those words another way.
     */
    public String vertexSource(String head) {
        return source(head, "quad.vert");
    }

    /**
     * Returns the fragment shader.
     *
     * @param head the {@code #version} line
     * @param gameSource the game's part for {@link #CUSTOM}, and otherwise empty. Errors count lines from its start.
     */
    public String fragmentSource(String head, String gameSource) {
        return source(head, "quad.frag") + "#line 1\n" + gameSource + "\n";
    }

    private String source(String head, String file) {
        return head + "\n" + defines + new String(Bundled.read(file), UTF_8);
    }
}
