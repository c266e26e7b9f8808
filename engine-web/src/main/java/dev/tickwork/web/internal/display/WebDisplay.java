package dev.tickwork.web.internal.display;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.spi.Display;
import dev.tickwork.render.Renderer;
import dev.tickwork.web.internal.input.PageInput;
import dev.tickwork.web.internal.page.Page;

/** The page's canvas. It serves every run. */
final class WebDisplay implements Display {
    private static final int USUAL_REFRESH_RATE = 60;

    private final WebGl gl;
    private final WebGlGpu gpu;
    private final Renderer renderer;
    private final Surface surface;
    private final PageInput input;
    private final Fullscreen fullscreen;
    private final Standstill standstill;
    private boolean lost;

    WebDisplay(
            WebGl gl,
            WebGlGpu gpu,
            Renderer renderer,
            Surface surface,
            PageInput input,
            Fullscreen fullscreen,
            Standstill standstill) {
        this.gl = gl;
        this.gpu = gpu;
        this.renderer = renderer;
        this.surface = surface;
        this.input = input;
        this.fullscreen = fullscreen;
        this.standstill = standstill;
    }

    /** Stops or resumes play to suit the page. A hidden tab gets no frames, so this cannot wait for the next. */
    void followPage() {
        standstill.set(lost || Page.isUnattended());
    }

    @Override
    public boolean poll() {
        int state = gl.poll();
        lost = state == WebGl.LOST;
        if (state == WebGl.RESTORED) {
            gpu.reset();
            renderer.restore();
        }
        surface.fit();
        followPage();
        input.poll();
        fullscreen.apply();
        return true;
    }

    @Override
    public Canvas begin() {
        return renderer.begin();
    }

    @Override
    public int end() {
        // Before the first poll, the engine may be drawing its loading bar.
        if (surface.viewport.surfaceWidth() == 1) surface.fit();
        return renderer.end(lost || Page.isUnseen() ? null : surface.viewport);
    }

    @Override
    public void present() {
        gpu.flush();
    }

    /** The browser paces the frames, so nothing waits by this figure. */
    @Override
    public int refreshRate() {
        return USUAL_REFRESH_RATE;
    }
}
