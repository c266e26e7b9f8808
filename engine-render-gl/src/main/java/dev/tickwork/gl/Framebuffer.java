package dev.tickwork.gl;

import static org.lwjgl.opengl.GL33C.*;

import dev.tickwork.core.TickworkException;

/** A texture that can be drawn on. */
final class Framebuffer {
    final int name = glGenFramebuffers();
    final Texture texture = new Texture();
    private final String owner;

    Framebuffer(String owner) {
        this.owner = owner;
    }

    void resize(int width, int height, boolean deep) {
        if (texture.width == width && texture.height == height && texture.deep == deep) {
            return;
        }
        texture.allocate(owner, width, height, deep);
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name, 0);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw new TickworkException(owner + ": this graphics driver cannot draw on " + width + "x" + height);
        }
    }
}
