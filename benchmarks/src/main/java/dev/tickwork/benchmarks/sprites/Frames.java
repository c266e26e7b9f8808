package dev.tickwork.benchmarks.sprites;

import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.benchmarks.Operation;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** Draws frame after frame with one contestant, letting the driver do as much of each as the scene says. */
final class Frames implements Operation {
    /** How much of a frame the driver carries out. */
    enum Extent {
        /** It takes every call and every upload, and then drops the draws. This is the processor's share on a real GPU. */
        SUBMIT,
        /** It also runs the vertex shaders. */
        VERTICES,
        /** It draws every pixel. */
        WHOLE
    }

    private final Swarm swarm;
    private final Renderer renderer;
    private final Extent extent;

    Frames(Swarm swarm, Renderer renderer, Extent extent) {
        this.swarm = swarm;
        this.renderer = renderer;
        this.extent = extent;
        renderer.draw(); // Loads the textures and the shaders.
        glFinish();
        if (extent == Extent.VERTICES) glEnable(GL_RASTERIZER_DISCARD);
        if (extent == Extent.SUBMIT) {
            // Drawing is made to depend on a query that saw no samples.
            int query = glGenQueries();
            glBeginQuery(GL_SAMPLES_PASSED, query);
            glEndQuery(GL_SAMPLES_PASSED);
            glBeginConditionalRender(query, GL_QUERY_WAIT);
        }
    }

    /** Returns the frame's draw calls. */
    @Override
    public long run() {
        swarm.advance();
        int drawCalls = renderer.draw();
        if (extent == Extent.SUBMIT) glFlush();
        else glFinish();
        return drawCalls;
    }

    /** Returns the red, green and blue bytes of the picture. */
    ByteBuffer pixels() {
        ByteBuffer pixels = BufferUtils.createByteBuffer(Swarm.WIDTH * Swarm.HEIGHT * 3);
        glReadPixels(0, 0, Swarm.WIDTH, Swarm.HEIGHT, GL_RGB, GL_UNSIGNED_BYTE, pixels);
        int error = glGetError();
        if (error != GL_NO_ERROR) throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
        return pixels;
    }

    @Override
    public void close() {
        if (extent == Extent.SUBMIT) glEndConditionalRender();
        renderer.close();
    }
}
