package dev.tickwork.samples.platformer;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Maths;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.movement.Platformer;
import dev.tickwork.samples.platformer.WindUp.Action;

/** One seat's robot. The engine's {@link Platformer} does the moving; this adds the high jump and the feel. */
final class Hero {
    static final float WIDTH = 10;
    static final float HEIGHT = 15;
    static final int HEARTS = 3;
    static final float JUMP = 56; // px: three and a half tiles
    static final float HIGH_JUMP = 90;
    static final int GRACE_TICKS = 100;

    /** What a high jump leaves of the running speed, so that the plain jump is still the one for gaps. */
    private static final float HIGH_JUMP_RUN = 0.6f;

    /** Up may follow the jump button by this many ticks, since no two fingers land at once. */
    private static final int LATE_CHORD_TICKS = 5;

    private static final int RELOAD_TICKS = 18;
    private static final int STUN_TICKS = 14;
    private static final float LOOK_AHEAD = 44; // px

    final int seat;
    final Body body = Body.dynamic(0, 0, WIDTH, HEIGHT)
            .setLayer(Layers.HERO)
            .setMask(Layers.SOLID | Layers.ENEMY | Layers.SHOT)
            .setPassThrough(Layers.ENEMY | Layers.SHOT)
            .setOwner(this);
    final Platformer legs = new Platformer(body)
            .setRun(120, 0.12f, 0.06f)
            .setAirControl(0.85f)
            .setJump(JUMP, 0.37f)
            .setCoyoteTime(0.11f)
            .setJumpBuffer(0.12f)
            .setWallJump(45, 130);

    /** Whether a Spawn event is on its way. */
    boolean awaited;

    int hearts;
    int grace;
    int stun;
    int reload;
    int crouchTicks;
    boolean jumpHeld;
    boolean soaring;

    /** Above 0 it is drawn tall and thin, below 0 short and wide. */
    float stretch;

    float lookAhead;

    /** The last firm ground that it stood on, where friends can join it. */
    float footingX;

    float footingY;
    private int airTicks;

    Hero(int seat, MapObject start) {
        this.seat = seat;
        body.teleport(start.x(), start.y());
    }

    boolean isAlive() {
        return body.world() != null;
    }

    /** Stands it on (x, y). */
    void appear(float x, float y, Tick tick) {
        legs.respawn(x - WIDTH / 2, y - HEIGHT);
        footingX = x;
        footingY = y;
        grace = GRACE_TICKS;
        stun = 0;
        crouchTicks = 0;
        stretch = 0.6f;
        tick.play(Art.SPARKLE).at(x, y - 8).color(Art.SEAT_COLORS.get(seat)).strength(2);
        tick.play(Sounds.SPAWN).at(x, y);
    }

    void move(Seat input, Tick tick) {
        grace = Math.max(0, grace - 1);
        stun = Math.max(0, stun - 1);
        reload = Math.max(0, reload - 1);
        airTicks = body.isOnGround() ? 0 : airTicks + 1;
        soaring &= body.velocityY() < 0;
        float stick = stun > 0 ? 0 : input.axis(Action.LEFT, Action.RIGHT);
        crouchTicks = input.isDown(Action.DOWN) && stick == 0 ? crouchTicks + 1 : 0;
        jumpHeld = input.isDown(Action.JUMP) || input.isDown(Action.HIGH_JUMP);

        boolean jump = input.pressed(Action.JUMP) && !(input.isDown(Action.DOWN) && legs.dropThrough());
        boolean high = input.pressed(Action.HIGH_JUMP);
        if (high && !jump && body.velocityY() < 0 && airTicks <= LATE_CHORD_TICKS) {
            legs.launch(HIGH_JUMP - 4 * airTicks);
            soar(tick);
        } else if (high) {
            legs.queueJump(HIGH_JUMP);
        }
        legs.update(soaring ? HIGH_JUMP_RUN * stick : stick, jump, jumpHeld, tick.seconds());
        if (legs.jumped() && input.isDown(Action.HIGH_JUMP) && airTicks <= LATE_CHORD_TICKS) soar(tick);
        showEffort(stick, tick);
    }

    private void soar(Tick tick) {
        soaring = true;
        tick.play(Sounds.SPRING).at(body.centerX(), body.bottom()).pitch(1.3f).strength(0.7f);
        tick.play(Art.SPARKLE).at(body.centerX(), body.bottom());
    }

    private void showEffort(float stick, Tick tick) {
        float x = body.centerX();
        stretch = Maths.approach(stretch, 0, 0.03f);
        lookAhead = Maths.approach(lookAhead, LOOK_AHEAD * legs.facing(), Math.abs(stick));
        if (legs.jumped()) {
            stretch = 0.35f;
            tick.play(Sounds.JUMP).at(x, body.bottom());
            tick.play(Art.DUST).at(x, body.bottom());
        } else if (legs.landed()) {
            stretch = -0.3f;
            tick.play(Sounds.LAND).at(x, body.bottom());
            tick.play(Art.DUST).at(x, body.bottom());
        } else if (legs.isWallSliding() && tick.every(5)) {
            tick.play(Art.PUFF).at(x + 5 * legs.facing(), body.y() + 4);
        } else if (body.isOnGround() && stick != 0 && tick.every(9)) {
            tick.play(Art.PUFF).at(x - 4 * legs.facing(), body.bottom() - 1);
        }
    }

    /** Returns whether it fires on this tick. */
    boolean pullsTrigger(Seat input) {
        if (!input.isDown(Action.FIRE) || reload > 0) return false;
        reload = RELOAD_TICKS;
        return true;
    }

    /** Returns the way it looks and shoots: away from a wall that it slides down. */
    int aim() {
        return legs.isWallSliding() ? -legs.facing() : legs.facing();
    }

    void bounce(float height) {
        legs.launch(height);
        stretch = 0.45f;
    }

    void hurt(Tick tick) {
        if (grace > 0) return;
        grace = GRACE_TICKS;
        stun = STUN_TICKS;
        bounce(22);
        tick.play(Sounds.HURT).at(body.centerX(), body.y());
        tick.play(Art.SCRAP).at(body.centerX(), body.centerY());
        tick.shake(3).onlyFor(seat);
        if (--hearts == 0) tick.events().death(this);
    }
}
