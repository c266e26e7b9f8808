package dev.tickwork.samples.tutorial;

import dev.tickwork.core.Canvas;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;
import java.util.List;

/** An enemy. It warps in, harmless for a moment, then hunts. */
final class Bug {
    private static final int WARP_TICKS = 50;

    enum Kind {
        DART(7, 2.3f, 1, 0xFF4F8B),
        WEAVER(10, 1.7f, 2, 0x6BFF7A),
        HIVE(20, 0.7f, 14, 0xFF8A3D);

        final float radius;
        final float speed; // pixels a tick
        final int health;
        final int color;

        Kind(float radius, float speed, int health, int color) {
            this.radius = radius;
            this.speed = speed;
            this.health = health;
            this.color = color;
        }
    }

    final Kind kind;
    final Position at;
    int health;
    int flashTicks;
    private int age;

    Bug(Kind kind, float x, float y) {
        this.kind = kind;
        at = new Position(Maths.clamp(x, 20, Swarm.WIDTH - 20), Maths.clamp(y, 20, Swarm.HEIGHT - 20));
        health = kind.health;
    }

    boolean touches(Position other, float reach) {
        return age > WARP_TICKS && health > 0 && at.distanceTo(other) < kind.radius + reach;
    }

    void hunt(Position prey, List<Bug> swarm) {
        if (flashTicks > 0) flashTicks--;
        if (++age <= WARP_TICKS) return;
        float heading = Trig.atan2(prey.y() - at.y(), prey.x() - at.x());
        if (kind == Kind.WEAVER) heading += Trig.sin(age / 12f);
        at.move(kind.speed * Trig.cos(heading), kind.speed * Trig.sin(heading));
        for (Bug other : swarm) {
            // Jostle, so that a flock does not merge into one dot.
            if (other.touches(at, kind.radius)) at.move((at.x() - other.at.x()) / 30, (at.y() - other.at.y()) / 30);
        }
    }

    void draw(Canvas canvas) {
        if (age <= WARP_TICKS) {
            float grown = (float) age / WARP_TICKS;
            canvas.circle(at, kind.radius * (4 - 3 * grown))
                    .outline(1)
                    .color(kind.color)
                    .alpha(grown);
            return;
        }
        int color = flashTicks > 0 ? 0xFFFFFF : kind.color;
        float size = 1.8f * kind.radius;
        float turn = age * kind.speed / 20;
        Neon.glow(canvas, at, kind.radius, color);
        canvas.rect(at, size, size).centered().rotation(turn).outline(2).color(color);
        if (kind != Kind.DART)
            canvas.rect(at, size, size).centered().rotation(-turn).outline(2).color(color);
        canvas.circle(at, 0.4f * kind.radius * health / kind.health).color(color);
    }
}
