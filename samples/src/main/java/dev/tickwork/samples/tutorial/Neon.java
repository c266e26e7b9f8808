package dev.tickwork.samples.tutorial;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing.BlendMode;
import dev.tickwork.math.Position;
import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;

/** The look of the game, all made of shapes. */
final class Neon {
    private Neon() {}

    static void floor(Canvas canvas) {
        canvas.clear(0x05040F);
        canvas.layer(-2).rect(0, 0, Swarm.WIDTH, Swarm.HEIGHT).color(0x0C0A24);
        for (int ring = 24; ring > 0; ring--) {
            int color = Colors.mix(0x231252, 0x0C0A24, ring / 24f);
            canvas.circle(Swarm.WIDTH / 2f, Swarm.HEIGHT / 2f, 13 * ring).color(color);
        }
        Rng sky = new Rng(1); // the same stars in every frame
        for (int i = 0; i < 160; i++) {
            float twinkle = 0.3f + 0.2f * Trig.sin(canvas.tick() / 30f + i);
            canvas.circle(sky.nextInt(Swarm.WIDTH), sky.nextInt(Swarm.HEIGHT), 0.9f)
                    .alpha(twinkle);
        }
        for (int x = 40; x < Swarm.WIDTH; x += 40)
            canvas.rect(x, 0, 1, Swarm.HEIGHT).color(0x6A5CFF).alpha(0.18f);
        for (int y = 40; y < Swarm.HEIGHT; y += 40)
            canvas.rect(0, y, Swarm.WIDTH, 1).color(0x6A5CFF).alpha(0.18f);
        for (int i = 1; i <= 4; i++) {
            canvas.rect(-2 * i, -2 * i, Swarm.WIDTH + 4 * i, Swarm.HEIGHT + 4 * i)
                    .outline(2 * i)
                    .rounded(2 * i)
                    .color(0x6A5CFF)
                    .alpha(1f / (i * i));
        }
        canvas.layer(0);
    }

    static void glow(Canvas canvas, Position at, float radius, int color) {
        for (int ring = 1; ring <= 6; ring++) {
            canvas.circle(at, radius + 2.5f * ring).color(color).alpha(0.045f).blend(BlendMode.ADD);
        }
    }
}
