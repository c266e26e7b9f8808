package dev.tickwork.physics.internal.crowd;

import dev.tickwork.math.Outlined;
import dev.tickwork.math.Position;
import java.util.Arrays;

/** Mirrors the members' centres in positions, which a canvas blends. A crowd that is never drawn has none. */
public final class DrawnPositions {
    private final Members members;
    private final Position corner = new Position();
    private Position[] positions = {};

    public DrawnPositions(Members members) {
        this.members = members;
    }

    public Position of(int slot) {
        if (slot >= positions.length) {
            int from = positions.length;
            positions = Arrays.copyOf(positions, members.capacity());
            for (int i = from; i < positions.length; i++) positions[i] = new Position(members.x[i], members.y[i]);
        }
        return positions[slot];
    }

    public void jumped(int slot) {
        if (slot < positions.length) positions[slot].teleport(members.x[slot], members.y[slot]);
    }

    /** Done after each step and restore, so that what a rollback moved glides to its true place. */
    public void follow() {
        for (int slot = Math.min(positions.length, members.end) - 1; slot >= 0; slot--) {
            positions[slot].moveTo(members.x[slot], members.y[slot]);
        }
    }

    public void outline(Outlined.Pen pen) {
        for (int slot = 0; slot < members.end; slot++) {
            float radius = members.radius[slot];
            float x = members.x[slot] - radius;
            float y = members.y[slot] - radius;
            boolean isSeen =
                    x < pen.right() && y < pen.bottom() && x + 2 * radius > pen.left() && y + 2 * radius > pen.top();
            if (isSeen && members.isLive(slot)) {
                corner.teleport(x, y);
                pen.circle(corner, 2 * radius, Outlined.Role.FREE);
            }
        }
    }
}
