package dev.tickwork.gl.internal.gpu;

import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.TickworkException;
import dev.tickwork.render.DrawCall;
import dev.tickwork.render.Gpu;
import dev.tickwork.render.Viewport;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** Paints with the current OpenGL 3.3 context. */
public final class GlGpu implements Gpu, AutoCloseable {
    private final Programs programs = new Programs();
    private final QuadBuffer quads = new QuadBuffer();
    private final ByteBuffer band = MemoryUtil.memAlloc(Texture.BAND_BYTES);
    private final List<@Nullable Texture> textures = new ArrayList<>();

    /** What stands for the surface when there is no window, or for a screenshot. */
    private @Nullable Texture picture;

    private boolean offscreen;
    private boolean deep;
    private boolean toWindow;
    private Viewport viewport = new Viewport();

    public GlGpu() {
        glEnable(GL_BLEND);
        glDisable(GL_DITHER);
    }

    /** Chooses whether the surface is the window or a picture that {@link #savePicture} can save. */
    public void setOffscreen(boolean offscreen) {
        this.offscreen = offscreen;
    }

    /**
     * Gives images 16 bits a channel from their next allocation, so that faint pixels keep their exact colour through
     * premultiplication. Returns false if that was done before.
     */
    public boolean deepen() {
        boolean changed = !deep;
        deep = true;
        return changed;
    }

    /** Saves the last frame that was painted offscreen, if there was one. */
    public void savePicture(Path file) {
        if (picture != null) {
            Screenshot.save(picture, file);
        }
    }

    @Override
    public void allocate(int number, String name, int width, int height, boolean isTarget) {
        while (textures.size() <= number) {
            textures.add(null);
        }
        Texture old = textures.get(number);
        Texture texture = old == null ? new Texture() : old;
        try {
            if (isTarget) {
                texture.makeTarget(name, width, height, false);
            } else {
                texture.allocate(name, width, height, deep);
            }
        } catch (TickworkException e) {
            if (old == null) {
                texture.delete();
            }
            throw e;
        }
        textures.set(number, texture);
    }

    @Override
    public void upload(int texture, int x, int y, int width, int height, byte[] rgba) {
        texture(texture).upload(x, y, width, height, rgba, band);
    }

    @Override
    public void deleteTexture(int texture) {
        texture(texture).delete();
        textures.set(texture, null);
    }

    private Texture texture(int number) {
        return Objects.requireNonNull(textures.get(number));
    }

    @Override
    public void begin(int target, Viewport viewport, int background) {
        this.viewport = viewport;
        boolean transparent = background == Canvas.TRANSPARENT;
        toWindow = target == SURFACE && !offscreen;
        if (toWindow) {
            glBindFramebuffer(GL_FRAMEBUFFER, 0);
        } else {
            (target == SURFACE ? picture(transparent) : texture(target)).bindAsTarget();
        }
        glViewport(0, 0, viewport.surfaceWidth(), viewport.surfaceHeight());
        float alpha = transparent && !toWindow ? 0 : 1;
        if (viewport.width() < viewport.surfaceWidth() || viewport.height() < viewport.surfaceHeight()) {
            glDisable(GL_SCISSOR_TEST);
            glClearColor(0, 0, 0, alpha);
            glClear(GL_COLOR_BUFFER_BIT);
        }
        glEnable(GL_SCISSOR_TEST);
        scissor(
                Math.max(0, viewport.left()),
                Math.max(0, viewport.top()),
                viewport.left() + viewport.width(),
                viewport.top() + viewport.height());
        glClearColor(
                (background >> 16 & 0xFF) / 255f, (background >> 8 & 0xFF) / 255f, (background & 0xFF) / 255f, alpha);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    private Texture picture(boolean transparent) {
        if (picture == null) {
            picture = new Texture();
        }
        picture.makeTarget("The picture", viewport.surfaceWidth(), viewport.surfaceHeight(), transparent);
        return picture;
    }

    private void scissor(int left, int top, int right, int bottom) {
        glScissor(left, toWindow ? viewport.surfaceHeight() - bottom : top, right - left, bottom - top);
    }

    @Override
    public void draw(DrawCall call) {
        programs.get(call.kind(), call.shader()).use(call.spaces(), viewport, toWindow, call.uniforms());
        int[] clip = call.clip();
        scissor(clip[0], clip[1], clip[2], clip[3]);
        switch (call.blend()) {
            case MULTIPLY -> glBlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
            case SCREEN -> glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
            default -> glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        }
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, texture(call.texture()).name);
        quads.draw(call);
    }

    @Override
    public boolean acceptsStamps() {
        return true;
    }

    @Override
    public Map<String, float[]> compile(int shader, String file, String source) {
        return programs.compile(shader, file, source).defaults;
    }

    @Override
    public void deleteShader(int shader) {
        programs.delete(shader);
    }

    /** Frees the native memory. OpenGL's objects go with the context. */
    @Override
    public void close() {
        quads.close();
        MemoryUtil.memFree(band);
    }
}
