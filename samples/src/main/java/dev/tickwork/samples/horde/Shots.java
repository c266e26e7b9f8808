package dev.tickwork.samples.horde;

import dev.tickwork.core.Tick;
import dev.tickwork.math.Trig;
import dev.tickwork.memory.Pool;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.CrowdQuery;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves all that the heroes have fired, and wounds the foes that it meets. */
final class Shots {
    static final float BEAM_WIDTH = 7;

    private static final int FLASH_TICKS = 14;

    final Pool<Shot> all = Pool.of(384, Shot.class);
    private final CrowdQuery hits = new CrowdQuery();

    /** Returns a shot at the hero's place with the weapon's numbers for that level, or null if too many are about. */
    @Nullable
    Shot launch(Weapon weapon, int level, Hero hero) {
        Shot shot = all.tryAcquire();
        if (shot == null) return null;
        shot.at.teleport(hero.at.x(), hero.at.y());
        shot.weapon = weapon;
        shot.seat = hero.seat;
        shot.life = weapon.life();
        shot.pierce = weapon.blast() > 0 ? 1 : weapon.pierce() + level - 1;
        float growth = weapon.isFusion() ? 0.12f : 0.3f;
        shot.damage = weapon.damage() * (1 + growth * (level - 1)) * hero.might();
        shot.reach = (0.93f + 0.07f * level) * hero.kit.bonus(Charm.REACH);
        shot.size = weapon.size() * shot.reach;
        return shot;
    }

    void step(Night night, Tick tick) {
        for (Shot shot = all.first(); shot != null; shot = all.next(shot)) {
            Hero hero = night.party.inSeat(shot.seat);
            Weapon weapon = shot.weapon;
            if (weapon != null && !shot.isLightning) {
                if (hero == null || hero.isDown()) shot.life = 0;
                else fly(shot, weapon, hero, night, tick);
            }
            if (++shot.age >= shot.life) all.release(shot);
        }
    }

    private void fly(Shot shot, Weapon weapon, Hero hero, Night night, Tick tick) {
        switch (weapon.pattern()) {
            case BOLT -> {
                shot.at.move(shot.dx, shot.dy);
                if (shot.age % 2 == 0) pierce(shot, weapon, hero, night, tick);
            }
            case LOB -> {
                shot.at.move(shot.dx, shot.dy);
                if (shot.age == shot.life - 1) explode(shot, weapon, hero, night, tick);
            }
            case BOOMERANG -> {
                float out = 1 - 2.4f * shot.age / shot.life;
                shot.at.move(shot.dx * out, shot.dy * out);
                if (shot.age % 4 == 0) sweep(shot, weapon, hero, night);
            }
            case ORBIT, SPIRAL -> {
                boolean spirals = weapon.pattern() == Weapon.Pattern.SPIRAL;
                float radius = spirals
                        ? 14 + weapon.speed() * shot.age / Horde.SECOND
                        : weapon.speed() * shot.reach * Math.min(1, Math.min(shot.age + 1, shot.life - shot.age) / 10f);
                shot.angle += spirals ? 0.05f : 0.075f;
                shot.at.moveTo(
                        hero.at.x() + radius * Trig.cos(shot.angle), hero.at.y() + radius * Trig.sin(shot.angle));
                if (shot.age % 5 == 0) sweep(shot, weapon, hero, night);
            }
            case BEAM -> {
                shot.at.moveTo(hero.at.x(), hero.at.y());
                shot.angle += weapon.speed() * tick.seconds();
                if (shot.age % 4 == 0) shine(shot, weapon, hero, night);
            }
            case TRAIL -> {
                if (shot.age % 15 == 0) sweep(shot, weapon, hero, night);
            }
            default -> {
                if (shot.age == 2) sweep(shot, weapon, hero, night);
            }
        }
    }

    private void sweep(Shot shot, Weapon weapon, Hero hero, Night night) {
        int count = hits.circle(night.foes.crowd, shot.at.x(), shot.at.y(), shot.size, Foes.LAYER);
        for (int i = 0; i < count; i++) wound(hits.get(i), shot, weapon, hero, night);
    }

    private void pierce(Shot shot, Weapon weapon, Hero hero, Night night, Tick tick) {
        int count = hits.circle(night.foes.crowd, shot.at.x(), shot.at.y(), shot.size, Foes.LAYER);
        if (count > 0 && weapon.blast() > 0) {
            explode(shot, weapon, hero, night, tick);
            return;
        }
        for (int i = 0; i < count && shot.pierce > 0; i++, shot.pierce--) wound(hits.get(i), shot, weapon, hero, night);
        if (shot.pierce == 0) shot.life = 0;
    }

    private void shine(Shot shot, Weapon weapon, Hero hero, Night night) {
        float cos = Trig.cos(shot.angle);
        float sin = Trig.sin(shot.angle);
        for (float along = 2 * BEAM_WIDTH; along < shot.size; along += 2.5f * BEAM_WIDTH) {
            float x = shot.at.x() + along * cos;
            float y = shot.at.y() + along * sin;
            int count = hits.circle(night.foes.crowd, x, y, BEAM_WIDTH, Foes.LAYER);
            for (int i = 0; i < count; i++) wound(hits.get(i), shot, weapon, hero, night);
        }
    }

    /** Lightning jumps from foe to foe, always onward, and leaves a stroke for each jump. */
    void chain(Shot shot, Weapon weapon, float angle, Night night) {
        Crowd<Void> crowd = night.foes.crowd;
        Hero hero = Objects.requireNonNull(night.party.inSeat(shot.seat));
        float x = shot.at.x();
        float y = shot.at.y();
        float stride = shot.size / 2;
        for (int jump = 0; jump < shot.pierce; jump++) {
            float range = jump == 0 ? 2 * shot.size : stride;
            long foe = crowd.nearest(x + stride * Trig.cos(angle), y + stride * Trig.sin(angle), range, Foes.LAYER);
            Shot stroke = foe == Crowd.NONE ? null : flash(x, y, 0);
            if (stroke == null) return;
            stroke.isLightning = true;
            stroke.dx = crowd.x(foe) - x;
            stroke.dy = crowd.y(foe) - y;
            x = crowd.x(foe);
            y = crowd.y(foe);
            angle += jump % 3 == 0 ? 0.9f : -0.3f;
            int count = hits.circle(crowd, x, y, 5, Foes.LAYER);
            for (int i = 0; i < count; i++) wound(hits.get(i), shot, weapon, hero, night);
        }
    }

    private void explode(Shot shot, Weapon weapon, Hero hero, Night night, Tick tick) {
        hero.kills += blast(
                shot.at.x(), shot.at.y(), weapon.blast() * shot.reach, shot.damage, weapon.knock(), night.foes, tick);
        shot.life = 0;
    }

    /** Wounds all the foes in a circle, with a flash, and returns how many that felled. */
    int blast(float x, float y, float radius, float damage, float knock, Foes foes, Tick tick) {
        int felled = 0;
        int count = hits.circle(foes.crowd, x, y, radius, Foes.LAYER);
        for (int i = 0; i < count; i++) felled += foes.hurt(hits.get(i), damage, x, y, knock) ? 1 : 0;
        flash(x, y, radius);
        tick.play(Art.SPARKS).at(x, y);
        tick.play(Sounds.BOOM).at(x, y).strength(0.5f).pitch(1.2f);
        return felled;
    }

    private @Nullable Shot flash(float x, float y, float radius) {
        Shot flash = all.tryAcquire();
        if (flash == null) return null;
        flash.at.teleport(x, y);
        flash.size = radius;
        flash.life = FLASH_TICKS;
        return flash;
    }

    private static void wound(long foe, Shot shot, Weapon weapon, Hero hero, Night night) {
        if (night.foes.hurt(foe, shot.damage, hero.at.x(), hero.at.y(), weapon.knock())) hero.kills++;
    }
}
