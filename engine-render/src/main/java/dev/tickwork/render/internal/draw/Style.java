package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Drawing.BlendMode;
import dev.tickwork.render.internal.assets.LoadedShader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What, besides the texture, drawings must share to go in one draw call. Styles are reused from frame to frame. */
final class Style {
    static final int UNCLIPPED = -1;

    /** Never ADD, which the shader does so that it needs no draw call of its own. */
    BlendMode blend = BlendMode.NORMAL;

    /** The space of the clip, as in {@link Quad}, or {@link #UNCLIPPED}. */
    int clipSpace = UNCLIPPED;

    /** Left, top, right and bottom. */
    final float[] clip = new float[4];

    @Nullable
    LoadedShader program;

    /** Four values for each of the program's uniforms. */
    float[] uniforms = {};

    void reset() {
        blend = BlendMode.NORMAL;
        clipSpace = UNCLIPPED;
        program = null;
    }

    void shade(@Nullable LoadedShader program, float[] values) {
        this.program = program;
        if (program != null) {
            int count = program.defaults.length;
            uniforms = uniforms.length < count ? new float[count] : uniforms;
            System.arraycopy(values, 0, uniforms, 0, count);
        }
    }

    void copy(Style other) {
        blend = other.blend;
        clipSpace = other.clipSpace;
        System.arraycopy(other.clip, 0, clip, 0, clip.length);
        shade(other.program, other.uniforms);
    }

    boolean matches(Style other) {
        int count = program == null ? 0 : program.defaults.length;
        return blend == other.blend
                && clipSpace == other.clipSpace
                && (clipSpace == UNCLIPPED || Arrays.equals(clip, other.clip))
                && program == other.program
                && Arrays.equals(uniforms, 0, count, other.uniforms, 0, count);
    }
}
