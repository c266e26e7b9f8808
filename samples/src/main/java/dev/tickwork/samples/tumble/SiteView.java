package dev.tickwork.samples.tumble;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.rigid.RigidBody;

/** Draws the backdrop, every part where its body is, and the ground. */
final class SiteView {
    private static final int MARGIN = 8; // px of ground beyond the screen, for when it shakes

    private SiteView() {}

    static void draw(Site site, Stage stage, Canvas canvas) {
        canvas.camera().centerOn(Tumble.WIDTH / 2f, Tumble.HEIGHT / 2f);
        canvas.sprite(Art.SKIES.get(stage.index()), Tumble.WIDTH / 2f, Tumble.HEIGHT / 2f)
                .centered();
        for (int i = 0; i < site.world.bodyCount(); i++) {
            if (site.world.body(i).owner() instanceof Part part) draw(part, canvas);
        }
        // One column of earth for each pixel, so that the picture follows any line of ground.
        for (int x = -MARGIN; x < Tumble.WIDTH + MARGIN; x++) {
            canvas.sprite(
                            Art.EARTH.get(Math.floorMod(x, Art.EARTH.size())),
                            x,
                            Math.round(site.ground.yAt(x + 0.5f)) - 3)
                    .color(Art.DAYLIGHT.get(stage.index()));
        }
    }

    private static void draw(Part part, Canvas canvas) {
        RigidBody body = part.body;
        float wear = Math.min(1, part.damage / part.kind.material.toughness);
        canvas.sprite(part.sprite, body.position())
                .centered()
                .rotation(canvas.x(body.rotation()))
                .color(Colors.mix(Colors.WHITE, Art.BRUISE, wear))
                .alpha(part.life == 0 ? 1 : Math.min(1, part.life / 30f));
    }
}
