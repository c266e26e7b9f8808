package dev.tickwork.samples.breakout;

import dev.tickwork.physics.Body;

/** One brick. A broken one leaves the physics world but stays in the level, so that its burst can be drawn. */
final class Brick {
    static final int WIDTH = 24;
    static final int HEIGHT = 10;
    static final int LONG_AGO = -1000;

    enum Kind {
        PLAIN(1, 10),
        TOUGH(3, 50),
        BOMB(1, 20),
        STEEL(Integer.MAX_VALUE, 0);

        final int hits;
        final int points;

        Kind(int hits, int points) {
            this.hits = hits;
            this.points = points;
        }
    }

    final Kind kind;
    final int hue;
    final Body body;
    int hitsLeft;
    long lastHit = LONG_AGO;
    int pointsGiven;

    Brick(Kind kind, int hue, float x, float y) {
        this.kind = kind;
        this.hue = hue;
        body = Body.fixed(x, y, WIDTH, HEIGHT).setOwner(this);
        hitsLeft = kind.hits;
    }

    int color() {
        return kind == Kind.TOUGH ? 0xAEB9D6 : Art.RAINBOW.get(hue);
    }

    boolean isStanding() {
        return hitsLeft > 0;
    }

    /** Returns whether this must still be broken to clear the level. */
    boolean isTarget() {
        return isStanding() && kind != Kind.STEEL;
    }

    boolean isBeside(Brick other) {
        return Math.abs(body.x() - other.body.x()) <= WIDTH && Math.abs(body.y() - other.body.y()) <= HEIGHT;
    }
}
