package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.math.Position;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.ui.Lights;

/** The example of lights in docs/drawing.md. */
final class LightsExample {
    private LightsExample() {}

    static void draw(Canvas canvas, Position hero, float facing, TileGrid walls) {
        Lights lights = Lights.of(canvas).block(walls).wallDepth(8);
        lights.add(hero, 90).color(0xFFD9A0).withShadows();
        lights.add(hero, 160).beam(facing, 0.8f);
        lights.add(200, 40, 24).color(0x40A0FF);
        lights.draw(0x202040); // the light where no lamp reaches
    }
}
