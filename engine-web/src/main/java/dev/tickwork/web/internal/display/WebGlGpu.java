package dev.tickwork.web.internal.display;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.DrawCall;
import dev.tickwork.render.Gpu;
import dev.tickwork.render.ShaderKind;
import dev.tickwork.render.Viewport;
import java.util.Map;

/** Paints with WebGL2. While the context is lost, every call does nothing. */
final class WebGlGpu implements Gpu {
    private final WebGl gl;
    private final CommandList commands;
    private final Programs programs;

    WebGlGpu(WebGl gl) {
        this.gl = gl;
        commands = new CommandList(gl);
        programs = new Programs(gl);
    }

    /** Carries out all that was asked for so far. */
    void flush() {
        commands.run();
    }

    /** Starts again with no textures or shaders, on a context that has come back. */
    void reset() {
        flush();
        gl.reset();
        programs.forgetAll();
    }

    @Override
    public void allocate(int texture, String name, int width, int height, boolean isTarget) {
        flush();
        double largest = gl.largestSide();
        if (Math.max(width, height) > largest) {
            throw new TickworkException(name + ": " + width + "x" + height
                    + " is too large for this browser's graphics, which allow " + (int) largest + " pixels a side");
        }
        if (!gl.allocate(texture, width, height, isTarget)) {
            throw new TickworkException(name + ": there is not enough graphics memory for " + width + "x" + height);
        }
    }

    @Override
    public void upload(int texture, int x, int y, int width, int height, byte[] rgba) {
        commands.upload(texture, x, y, width, height, rgba);
    }

    @Override
    public void deleteTexture(int texture) {
        flush();
        gl.deleteTexture(texture);
    }

    @Override
    public void begin(int target, Viewport viewport, int background) {
        commands.begin(target, viewport, background);
    }

    @Override
    public void draw(DrawCall call) {
        int program = programs.numberOf(call.kind(), call.shader());
        commands.draw(call, program, programs.uniformCount(program));
    }

    @Override
    public boolean acceptsStamps() {
        return true;
    }

    @Override
    public Map<String, float[]> compile(int shader, String file, String source) {
        flush();
        return programs.compile(shader, file, source);
    }

    @Override
    public void deleteShader(int shader) {
        flush();
        gl.deleteProgram(programs.numberOf(ShaderKind.CUSTOM, shader));
    }
}
