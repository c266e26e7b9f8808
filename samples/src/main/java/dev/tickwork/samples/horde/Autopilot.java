package dev.tickwork.samples.horde;

import dev.tickwork.core.Pilot;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.CrowdQuery;
import dev.tickwork.samples.horde.Horde.Action;
import dev.tickwork.samples.horde.Horde.Pick;
import java.util.List;

/** Plays a hero: it feels its way in twelve directions, away from danger and towards whatever is worth having. */
final class Autopilot {
    private static final int DIRECTIONS = 12;
    private static final List<Pick> PICKS = List.of(new Pick(0), new Pick(1), new Pick(2));

    /** Scratch space. The rules' own queries are state, which a pilot must not touch. */
    private final CrowdQuery near = new CrowdQuery();

    private final Position goal = new Position();

    void play(Night night, Pilot pilot) {
        Hero hero = night.party.inSeat(pilot.seat());
        if (hero == null) return;
        if (hero.choices.isShowing() && pilot.tick() % 30 == 0) pilot.send(PICKS.get(choose(hero)));
        if (hero.choices.isOpen() || hero.isDown()) return;

        chooseGoal(night, hero);
        float toGoal = Trig.atan2(goal.y() - hero.at.y(), goal.x() - hero.at.x());
        float best = 0;
        float bestScore = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < DIRECTIONS; i++) {
            float angle = i * Trig.TAU / DIRECTIONS;
            float x = Trig.cos(angle);
            float y = Trig.sin(angle);
            float score = 2 * Trig.cos(angle - toGoal)
                    + 0.8f * (x * hero.facingX + y * hero.facingY)
                    - 3 * danger(night, hero.at.x() + 14 * x, hero.at.y() + 14 * y, 12)
                    - 0.6f * danger(night, hero.at.x() + 36 * x, hero.at.y() + 36 * y, 16);
            if (score > bestScore) {
                bestScore = score;
                best = angle;
            }
        }
        pilot.axis(Action.LEFT, Action.RIGHT, Trig.cos(best)).axis(Action.UP, Action.DOWN, Trig.sin(best));
        if (danger(night, hero.at.x(), hero.at.y(), 9) >= 2) pilot.tapEvery(2, Action.DASH);
    }

    private static int choose(Hero hero) {
        if (hero.keeper == null) return hero.seat % 2;
        int best = 0;
        for (int i = 1; i < Offer.SIZE; i++) {
            if (worth(hero.choices.offer.get(i), hero.kit) > worth(hero.choices.offer.get(best), hero.kit)) best = i;
        }
        return best;
    }

    private static int worth(Card card, Kit kit) {
        if (!(card instanceof Weapon weapon)) return card == Charm.PIE ? 0 : card == Charm.BOOTS ? 2 : 4;
        if (weapon.isFusion()) return 9;
        if (kit.level(weapon.partner()) > 0) return kit.level(weapon) < Kit.FUSING_LEVEL ? 8 : 1;
        return kit.level(weapon) > 0 ? 5 : kit.slots[2].weapon == null ? 6 : 3;
    }

    private void chooseGoal(Night night, Hero hero) {
        goal.teleport(Arena.WIDTH / 2, Arena.HEIGHT / 2);
        float best = consider(hero, goal.x(), goal.y(), 0.2f, 0);
        boolean isHurt = hero.health < 0.6f * hero.maxHealth();
        for (int i = 0; i < night.loot.drops.size(); i++) {
            Loot.Drop drop = night.loot.drops.get(i);
            if (!drop.isPulled)
                best = consider(hero, drop.at.x(), drop.at.y(), drop.kind == Loot.Kind.GEM ? 1 : 8, best);
        }
        for (int i = 0; i < night.arena.braziers.size(); i++) {
            Brazier brazier = night.arena.braziers.get(i);
            if (brazier.burning == 0) best = consider(hero, brazier.x, brazier.y, isHurt ? 10 : 1.5f, best);
        }
        for (int i = 0; i < night.party.heroes.size(); i++) {
            Hero friend = night.party.heroes.get(i);
            boolean isFar = friend.seat < hero.seat && friend.at.distanceTo(hero.at) > 130;
            if (friend.isDown() || isFar) best = consider(hero, friend.at.x(), friend.at.y(), isFar ? 8 : 30, best);
        }
        if (night.boss.isIn(night.foes) && !isHurt) {
            float x = night.foes.crowd.x(night.boss.foe);
            float y = night.foes.crowd.y(night.boss.foe);
            if (hero.distanceTo(x, y) > 80) consider(hero, x, y, 6, best);
        }
    }

    /** Makes a place the goal if its worth for the walk beats the best so far, and returns the better of the two. */
    private float consider(Hero hero, float x, float y, float worth, float best) {
        float appeal = worth / (30 + hero.distanceTo(x, y));
        if (appeal > best) goal.teleport(x, y);
        return Math.max(appeal, best);
    }

    private float danger(Night night, float x, float y, float radius) {
        float danger = near.circle(night.foes.crowd, x, y, radius, Foes.LAYER);
        if (!night.arena.isOpen(x, y)) danger += 3;
        for (int i = 0; i < night.threats.all.size(); i++) {
            Threats.Threat threat = night.threats.all.get(i);
            float depth = threat.radius
                    + radius
                    - Maths.length(threat.at.x() + 8 * threat.dx - x, threat.at.y() + 8 * threat.dy - y);
            if (depth > 0) danger += 1 + depth / 8;
        }
        if (night.boss.isIn(night.foes)) {
            Crowd<Void> crowd = night.foes.crowd;
            danger += Math.max(0, 50 - Maths.length(crowd.x(night.boss.foe) - x, crowd.y(night.boss.foe) - y)) / 8;
        }
        return danger;
    }
}
