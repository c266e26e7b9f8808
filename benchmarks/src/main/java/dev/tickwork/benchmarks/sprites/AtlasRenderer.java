package dev.tickwork.benchmarks.sprites;

import static org.lwjgl.opengl.GL33C.*;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.utils.GdxNativesLoader;
import dev.tickwork.core.spi.Assets;

/** What the contestants other than the engine need: a context, a framebuffer and the textures side by side. */
abstract class AtlasRenderer implements Renderer {
    final Swarm swarm;
    final Pixmap atlas;
    private final Offscreen offscreen = new Offscreen(canvas -> {});

    AtlasRenderer(Swarm swarm) {
        this.swarm = swarm;
        GdxNativesLoader.load();
        atlas = new Pixmap(Swarm.TEXTURES * Swarm.SIDE, Swarm.SIDE, Pixmap.Format.RGBA8888);
        atlas.setBlending(Pixmap.Blending.None);
        for (int i = 0; i < Swarm.TEXTURES; i++) {
            byte[] file = Assets.current().read(Swarm.textureName(i));
            Pixmap texture = new Pixmap(file, 0, file.length);
            atlas.drawPixmap(texture, i * Swarm.SIDE, 0);
            texture.dispose();
        }
        int picture = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, picture);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, Swarm.WIDTH, Swarm.HEIGHT);
        glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, picture);
        glViewport(0, 0, Swarm.WIDTH, Swarm.HEIGHT);
        glClearColor(0, 0, 0, 1);
    }

    /** Submits every sprite, and returns how many draw calls that took. */
    abstract int submit();

    @Override
    public final int draw() {
        glClear(GL_COLOR_BUFFER_BIT);
        return submit();
    }

    @Override
    public void close() {
        atlas.dispose();
        offscreen.close();
    }
}
