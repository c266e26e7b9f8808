package dev.tickwork.samples.horde;

import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import dev.tickwork.physics.Crowd;
import dev.tickwork.samples.horde.Horde.Action;
import org.jspecify.annotations.Nullable;

/** One player's character: how it moves, and how it is hurt. It is a heavy member of the horde's own crowd. */
final class Hero {
    static final float RADIUS = 5;
    static final int DASH_COOLDOWN = 100;
    static final int DASH_TICKS = 16;
    static final int REVIVE_TICKS = 100;
    static final float REVIVE_RANGE = 30;

    private static final float MASS = 4000;
    private static final float DASH_SHOVE = 460;
    private static final int SAFE_TICKS = 36;

    final int seat;
    final Position at = new Position();
    final Kit kit = new Kit();
    final Choices choices = new Choices();
    final Progress progress;

    /** Null until the player has chosen one. */
    @Nullable
    Keeper keeper;

    float health = 1;
    float facingX = 1;
    float facingY;
    boolean isWalking;
    int safeTicks;
    int hurtTicks;
    int dashCooldown;
    int reviving;
    int kills;

    private final long member;
    private boolean hasPhoenix;

    Hero(Seat seat, Crowd<Void> crowd, float x, float y) {
        this.seat = seat.index();
        progress = seat.profile(Progress.class);
        hasPhoenix = progress.rank(Blessing.PHOENIX) > 0;
        at.teleport(x, y);
        member = crowd.add(x, y, RADIUS);
        crowd.setMass(member, MASS).setLayer(member, Foes.HERO_LAYER);
    }

    void become(Keeper chosen) {
        keeper = chosen;
        kit.take(Weapon.TABLE.get(chosen.weapon()));
        health = maxHealth();
    }

    void leave(Crowd<Void> crowd) {
        crowd.remove(member);
    }

    boolean isDown() {
        return health <= 0;
    }

    boolean isDashing() {
        return dashCooldown > DASH_COOLDOWN - DASH_TICKS;
    }

    float maxHealth() {
        return keeper == null ? 1 : keeper.health() * kit.bonus(Charm.HEART) + 10 * progress.rank(Blessing.VIGOR);
    }

    float might() {
        return keeper == null ? 1 : keeper.might() * kit.bonus(Charm.MIGHT) + 0.06f * progress.rank(Blessing.FURY);
    }

    float distanceTo(float x, float y) {
        return Maths.length(x - at.x(), y - at.y());
    }

    /** Turns the player's input into the wish that the crowd's next step carries out. */
    void steer(Seat input, Crowd<Void> crowd, Tick tick) {
        float x = input.axis(Action.LEFT, Action.RIGHT);
        float y = input.axis(Action.UP, Action.DOWN);
        float length = Maths.length(x, y);
        float speed = keeper == null || isDown() || choices.isOpen() ? 0 : keeper.speed() * kit.bonus(Charm.BOOTS);
        isWalking = speed > 0 && length > 0;
        if (isWalking) {
            facingX = x / length;
            facingY = y / length;
        }
        float pace = speed * Math.min(1, length);
        crowd.setVelocity(member, facingX * pace, facingY * pace);
        if (speed > 0 && dashCooldown == 0 && input.pressed(Action.DASH)) {
            crowd.shove(member, facingX * DASH_SHOVE, facingY * DASH_SHOVE);
            dashCooldown = DASH_COOLDOWN;
            safeTicks = Math.max(safeTicks, DASH_TICKS + 6);
            tick.play(Sounds.DASH).at(at.x(), at.y());
        }
    }

    /** Catches up with the crowd's step, and meets whatever it now touches. */
    void step(Foes foes, Tick tick) {
        at.moveTo(foes.crowd.x(member), foes.crowd.y(member));
        if (safeTicks > 0) safeTicks--;
        if (hurtTicks > 0) hurtTicks--;
        if (dashCooldown > 0) dashCooldown--;
        if (isDown()) return;
        if (isDashing()) tick.play(Art.DUST).at(at.x(), at.y()).color(Art.CLOAKS.get(seat));
        if (choices.isOpen()) {
            // Someone who is reading cards is sheltered, and has room when they come back.
            safeTicks = Math.max(safeTicks, SAFE_TICKS);
            foes.repel(at.x(), at.y(), 26, 30);
        }
        heal(0.004f * (1 + kit.level(Charm.HEART)));
        hurt(foes.biteAt(at.x(), at.y(), RADIUS + 1), foes, tick);
    }

    void heal(float amount) {
        if (!isDown()) health = Math.min(maxHealth(), health + amount);
    }

    void hurt(int amount, Foes foes, Tick tick) {
        if (amount == 0 || safeTicks > 0 || isDown()) return;
        health = Math.max(0, health - amount);
        safeTicks = SAFE_TICKS;
        hurtTicks = 14;
        foes.repel(at.x(), at.y(), 24, 150);
        tick.play(isDown() ? Sounds.DOWN : Sounds.OUCH).at(at.x(), at.y());
        tick.shake(isDown() ? 7 : 3).onlyFor(seat);
        if (isDown() && hasPhoenix) {
            hasPhoenix = false;
            rise(foes, tick);
        }
    }

    /** Gets back up, in a flash that clears some room. */
    void rise(Foes foes, Tick tick) {
        health = maxHealth() / 2;
        reviving = 0;
        safeTicks = 2 * Horde.SECOND;
        foes.repel(at.x(), at.y(), 80, 500);
        tick.play(Sounds.RISE).at(at.x(), at.y());
        tick.play(Art.GLORY).at(at.x(), at.y());
    }
}
