package dev.tickwork.benchmarks.sprites;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.spi.FrameStats;
import dev.tickwork.core.spi.Screen;
import java.util.Arrays;
import java.util.Objects;

/** A game's {@code draw}, given eight separate picture files. The engine packs them itself. */
final class TickworkRenderer implements Renderer {
    private final Swarm swarm;
    private final Sprite[] sprites = new Sprite[Swarm.TEXTURES];
    private final Offscreen offscreen;
    private final Screen screen;
    private final FrameStats stats;

    TickworkRenderer(Swarm swarm) {
        this.swarm = swarm;
        Arrays.setAll(sprites, i -> Sprite.of(Swarm.textureName(i)));
        offscreen = new Offscreen(this::drawSprites);
        screen = Objects.requireNonNull(offscreen.engine.view().find(Screen.class));
        stats = Objects.requireNonNull(offscreen.engine.view().find(FrameStats.class));
    }

    private void drawSprites(Canvas canvas) {
        for (int i = 0; i < swarm.count; i++) {
            canvas.sprite(sprites[swarm.texture[i]], swarm.x[i], swarm.y[i])
                    .rotation(swarm.radians[i] + swarm.turn)
                    .color(swarm.tint[i]);
        }
    }

    @Override
    public int draw() {
        screen.render();
        return stats.drawCalls;
    }

    @Override
    public void close() {
        offscreen.close();
    }
}
