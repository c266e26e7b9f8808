package dev.tickwork.web.internal.display;

import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.render.Viewport;

/** Keeps the canvas as large as the page, and the game's picture fitted to it. */
final class Surface {
    final Viewport viewport = new Viewport();

    private final WebGl gl;
    private final Definition game;
    private final Settings settings;
    private final Size asked;

    Surface(WebGl gl, Definition game, Settings settings, Size asked) {
        this.gl = gl;
        this.game = game;
        this.settings = settings;
        this.asked = asked;
    }

    void fit() {
        int size = gl.fit(asked.width(), asked.height());
        // A desktop window keeps its magnification as it is dragged, but a phone that is turned needs a new one.
        viewport.forgetScale();
        viewport.fit(game.width(), game.height(), size >>> 16, size & 0xFFFF, settings.scaling);
    }
}
