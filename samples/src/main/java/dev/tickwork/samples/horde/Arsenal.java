package dev.tickwork.samples.horde;

import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Crowd;

/** Fires a hero's weapons, each when it is ready. They aim by themselves; {@link Shots} takes it from there. */
final class Arsenal {
    private static final float SIGHT = 170;

    private Arsenal() {}

    static void fire(Hero hero, Night night, Tick tick) {
        for (Kit.Slot slot : hero.kit.slots) {
            Weapon weapon = slot.weapon;
            if (weapon == null || --slot.cooldown > 0) continue;
            long target = night.foes.crowd.nearest(hero.at.x(), hero.at.y(), SIGHT, Foes.LAYER);
            if (target == Crowd.NONE && weapon.pattern() != Weapon.Pattern.TRAIL) {
                slot.cooldown = 8;
                continue;
            }
            slot.cooldown = Math.round(weapon.cooldown() / hero.kit.bonus(Charm.HASTE));
            volley(weapon, slot.level, hero, target, night, tick);
        }
    }

    private static void volley(Weapon weapon, int level, Hero hero, long target, Night night, Tick tick) {
        Crowd<Void> crowd = night.foes.crowd;
        float dx = target == Crowd.NONE ? 0 : crowd.x(target) - hero.at.x();
        float dy = target == Crowd.NONE ? 0 : crowd.y(target) - hero.at.y();
        float aim = Trig.atan2(dy, dx);
        int count = switch (weapon.pattern()) {
            case PULSE, TRAIL -> 1;
            case BOLT, ORBIT -> weapon.count() + (weapon.isFusion() ? level / 2 : level - 1);
            default -> weapon.count() + level / 2;
        };
        for (int i = 0; i < count; i++) {
            Shot shot = night.shots.launch(weapon, level, hero);
            if (shot == null) return;
            switch (weapon.pattern()) {
                case BOLT ->
                    send(shot, aim + (i - (count - 1) / 2f) * (weapon.blast() > 0 ? 0.5f : 0.14f), weapon.speed());
                case BOOMERANG -> send(shot, aim + i * Trig.TAU / count, weapon.speed());
                case ORBIT, SPIRAL, BEAM -> shot.angle = aim + i * Trig.TAU / count;
                case LOB -> {
                    float scatter = i == 0 ? 0 : 45;
                    shot.dx = (dx + scatter * tick.random().nextFloat(-1, 1)) / shot.life;
                    shot.dy = (dy + scatter * tick.random().nextFloat(-1, 1)) / shot.life;
                }
                case CHAIN, THUNDER -> {
                    night.shots.chain(shot, weapon, aim + i * Trig.TAU / count, night);
                    // Thunder's first shot stays, as its ring.
                    if (i > 0 || weapon.pattern() == Weapon.Pattern.CHAIN) night.shots.all.release(shot);
                }
                default -> {}
            }
        }
        Sound sound = Sounds.of(weapon.pattern());
        if (sound != null) tick.play(sound).at(hero.at.x(), hero.at.y());
    }

    private static void send(Shot shot, float angle, float speed) {
        shot.angle = angle;
        shot.dx = speed / Horde.SECOND * Trig.cos(angle);
        shot.dy = speed / Horde.SECOND * Trig.sin(angle);
    }
}
