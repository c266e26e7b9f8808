package dev.tickwork.samples.tumble;

import dev.tickwork.core.Sprite;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidWorld;
import dev.tickwork.rigid.Shape;
import org.jspecify.annotations.Nullable;

/** One thing that tumbles: a rigid body, with the picture and the damage that the game gives it. */
final class Part {
    private static final int RUBBLE_TICKS = 240;

    final Kind kind;
    final RigidBody body;
    Sprite sprite;

    /** How much blows have changed its speed so far, in px/s. */
    float damage;

    /** Ticks until it is cleared away, or 0 if it stays. */
    int life;

    /** The knight that it belongs to, if any. */
    @Nullable
    Knight knight;

    /** The catapult that threw it, if any. */
    @Nullable
    Catapult thrower;

    /** These wait outside the world, so that breaking makes no garbage. */
    private final Part[] halves;

    Part(Kind kind, float x, float y) {
        this(kind, kind.sprite, RigidBody.dynamic(x, y, kind.shape), kind.halves.size());
        for (int i = 0; i < halves.length; i++) {
            Sprite half = kind.halves.get(i);
            halves[i] = new Part(kind, half, RigidBody.dynamic(x, y, Shape.box(half.width(), half.height())), 0);
        }
    }

    private Part(Kind kind, Sprite sprite, RigidBody body, int halfCount) {
        this.kind = kind;
        this.sprite = sprite;
        this.body = body.setDensity(kind.material.density).setOwner(this);
        halves = new Part[halfCount];
    }

    boolean isInPlay() {
        return body.world() != null;
    }

    boolean isBroken() {
        return damage >= kind.material.toughness;
    }

    /** Takes it out of the world, and puts its halves where they were, moving as they did. */
    void breakUp(RigidWorld world) {
        world.remove(body);
        for (int i = 0; i < halves.length; i++) {
            Part half = halves[i];
            float x = (i - 0.5f) * (kind.width - half.sprite.width());
            float y = (i - 0.5f) * (kind.height - half.sprite.height());
            half.life = RUBBLE_TICKS;
            world.add(half.body
                    .setAngle(body.angle())
                    .teleport(body.worldX(x, y), body.worldY(x, y))
                    .setVelocity(body.velocityX(), body.velocityY())
                    .setAngularVelocity(body.angularVelocity() + (i == 0 ? -5 : 5)));
        }
    }
}
