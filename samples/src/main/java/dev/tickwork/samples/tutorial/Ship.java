package dev.tickwork.samples.tutorial;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.tutorial.Swarm.Action;
import dev.tickwork.ui.Particles;
import java.util.List;

/** One player. */
final class Ship {
    private static final float SPEED = 3.2f; // pixels a tick
    private static final int RELOAD_TICKS = 8;
    private static final int[] COLORS = {0x4DE1FF, 0xFFB03A, 0xB58CFF, 0xF4F4F4};
    private static final Sound SHOT = Sound.of("swarm/shot.wav");
    private static final Particles TRAIL = Particles.burst(2)
            .speed(4, 24)
            .life(0.2f, 0.5f)
            .size(5, 0)
            .round()
            .glow()
            .layer(-1);

    final int seat;
    final Position at;
    int safeTicks = 120;
    private float speedX;
    private float speedY;
    private float aim;
    private int reload;

    Ship(int seat) {
        this.seat = seat;
        at = new Position(Swarm.WIDTH / 2f + 40 * seat, Swarm.HEIGHT / 2f);
    }

    int color() {
        return COLORS[seat];
    }

    void step(Tick tick, List<Bolt> bolts, int barrels) {
        Seat player = tick.seat(seat);
        float x = player.axis(Action.LEFT, Action.RIGHT);
        float y = player.axis(Action.UP, Action.DOWN);
        float speed = SPEED / Math.max(1, Maths.length(x, y)); // no faster on a diagonal
        speedX = Maths.lerp(speedX, x * speed, 0.2f);
        speedY = Maths.lerp(speedY, y * speed, 0.2f);
        at.moveTo(
                Maths.clamp(at.x() + speedX, 10, Swarm.WIDTH - 10),
                Maths.clamp(at.y() + speedY, 10, Swarm.HEIGHT - 10));
        if (x != 0 || y != 0) tick.play(TRAIL).at(at.x(), at.y()).color(color());

        float aimX = player.axis(Action.AIM_LEFT, Action.AIM_RIGHT);
        float aimY = player.axis(Action.AIM_UP, Action.AIM_DOWN);
        boolean stick = aimX != 0 || aimY != 0;
        aim = stick ? Trig.atan2(aimY, aimX) : Trig.atan2(player.pointerY() - at.y(), player.pointerX() - at.x());

        if (safeTicks > 0) safeTicks--;
        if (reload > 0) reload--;
        if (reload == 0 && (stick || player.isDown(Action.FIRE))) {
            reload = RELOAD_TICKS;
            tick.play(SHOT).at(at.x(), at.y());
            for (int i = 0; i < barrels; i++) {
                float heading = aim + 0.09f * (i - (barrels - 1) / 2f);
                bolts.add(new Bolt(at.copy(), at.copy(), heading, color()));
            }
        }
    }

    void draw(Canvas canvas) {
        float x = canvas.x(at);
        float y = canvas.y(at);
        float dx = Trig.cos(aim);
        float dy = Trig.sin(aim);
        Neon.glow(canvas, at, 9, color());
        for (int side = -1; side <= 1; side += 2) {
            float wingX = x - 9 * dx - side * 9 * dy;
            float wingY = y - 9 * dy + side * 9 * dx;
            canvas.triangle(x + 13 * dx, y + 13 * dy, wingX, wingY, x - 4 * dx, y - 4 * dy)
                    .color(side < 0 ? 0xFFFFFF : color());
        }
        if (safeTicks > 0) canvas.circle(at, 18).outline(1.5f).color(color()).alpha(Math.min(1, safeTicks / 40f));
    }
}
