package dev.tickwork.render.internal.draw;

import dev.tickwork.core.Drawing;
import dev.tickwork.render.DrawCall;
import dev.tickwork.render.ShaderKind;

/** The one object that describes each draw call in turn. */
final class ReusedCall implements DrawCall {
    final int[] clip = new int[4];
    ShaderKind kind = ShaderKind.PLAIN;
    Style style = new Style();
    float[] spaces = {};
    int[] words = {};
    int start;
    int count;
    int texture;

    @Override
    public ShaderKind kind() {
        return kind;
    }

    @Override
    public int[] words() {
        return words;
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int texture() {
        return texture;
    }

    @Override
    public float[] spaces() {
        return spaces;
    }

    @Override
    public int[] clip() {
        return clip;
    }

    @Override
    public Drawing.BlendMode blend() {
        return style.blend;
    }

    @Override
    public int shader() {
        return style.program == null ? 0 : style.program.number;
    }

    @Override
    public float[] uniforms() {
        return style.uniforms;
    }
}
