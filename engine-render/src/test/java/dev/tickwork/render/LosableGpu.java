package dev.tickwork.render;

import dev.tickwork.core.TickworkException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** A software GPU that notes what it is asked for, and can lose everything as a browser's does. */
final class LosableGpu implements Gpu {
    final Set<Integer> textures = new HashSet<>();
    final Map<Integer, String> shaders = new HashMap<>();
    SoftwareGpu software = new SoftwareGpu();
    float lastTime;

    void lose() {
        software = new SoftwareGpu();
        textures.clear();
        shaders.clear();
    }

    @Override
    public void allocate(int texture, String name, int width, int height, boolean isTarget) {
        textures.add(texture);
        software.allocate(texture, name, width, height, isTarget);
    }

    @Override
    public void upload(int texture, int x, int y, int width, int height, byte[] rgba) {
        software.upload(texture, x, y, width, height, rgba);
    }

    @Override
    public void deleteTexture(int texture) {
        textures.remove(texture);
        software.deleteTexture(texture);
    }

    @Override
    public void begin(int target, Viewport viewport, int background) {
        software.begin(target, viewport, background);
    }

    @Override
    public void draw(DrawCall call) {
        if (call.kind() == ShaderKind.CUSTOM) {
            Objects.requireNonNull(shaders.get(call.shader()), "the shader");
            lastTime = call.uniforms()[0];
        }
        software.draw(call);
    }

    @Override
    public Map<String, float[]> compile(int shader, String file, String source) {
        if (source.contains("fault")) {
            throw new TickworkException(file + ":1: a fault");
        }
        shaders.put(shader, source);
        return Map.of("time", new float[] {7, 0, 0, 0});
    }

    @Override
    public void deleteShader(int shader) {
        shaders.remove(shader);
    }
}
