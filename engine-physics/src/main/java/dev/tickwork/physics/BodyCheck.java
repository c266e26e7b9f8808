package dev.tickwork.physics;

import dev.tickwork.physics.internal.Require;
import java.util.Objects;

/** Holds a body made from bytes to the limits that its setters keep. */
final class BodyCheck {
    private BodyCheck() {}

    static void verify(Body body) {
        Objects.requireNonNull(body.kind, "a body has no kind");
        Objects.requireNonNull(body.position(), "a body has no position");
        Require.coordinate("position x", body.x());
        Require.coordinate("position y", body.y());
        Require.within("x", body.x, -World.MAX_COORDINATE, World.MAX_COORDINATE);
        Require.within("y", body.y, -World.MAX_COORDINATE, World.MAX_COORDINATE);
        Require.speed("velocity x", (float) body.velocityX);
        Require.speed("velocity y", (float) body.velocityY);
        Require.size("width", body.width);
        Require.size("height", body.height);
        Require.speed("acceleration x", body.accelerationX);
        Require.speed("acceleration y", body.accelerationY);
        Require.within("gravity scale", body.gravityScale, -1000, 1000);
        Require.within("top speed", body.maxSpeed, 0, World.MAX_SPEED);
        Require.within("restitution", body.restitution, 0, 1);
        Require.within("friction", body.friction, 0, 1000);
        Require.within("mass", body.mass, 1e-6f, 1e9f);
        Require.speed("surface speed", body.surfaceSpeed);
        if (body.circle && body.width != body.height) throw refuse(body, "is not round");
        if (body.kind == Body.Kind.STATIC && (body.velocityX != 0 || body.velocityY != 0)) {
            throw refuse(body, "has a velocity");
        }
        Body ground = body.ground;
        if (ground != null && (body.world == null || ground.world != body.world || body.kind != Body.Kind.DYNAMIC)) {
            throw refuse(body, "cannot stand on " + ground);
        }
        TileGrid tiles = body.tiles;
        if (tiles != null
                && (tiles.body != body
                        || body.kind != Body.Kind.STATIC
                        || body.circle
                        || body.width != tiles.columns() * tiles.cellWidth()
                        || body.height != tiles.rows() * tiles.cellHeight())) {
            throw refuse(body, "does not match its cells");
        }
    }

    private static IllegalArgumentException refuse(Body body, String problem) {
        return new IllegalArgumentException(body + " " + problem);
    }
}
