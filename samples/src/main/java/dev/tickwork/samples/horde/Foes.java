package dev.tickwork.samples.horde;

import dev.tickwork.core.Tick;
import dev.tickwork.ecs.Entities;
import dev.tickwork.ecs.Query;
import dev.tickwork.math.Maths;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.CrowdQuery;
import dev.tickwork.physics.FlowField;
import dev.tickwork.physics.TileGrid;
import java.util.List;

/**
 * The horde. A foe is a member of a {@link Crowd}, which moves it, and an entity with a row of flat columns for the rest.
 * Neither makes an object for a foe, so thousands of them are quick to step and to roll back.
 */
final class Foes {
    static final int MOST = 4096;
    static final int LAYER = 1;
    static final int HERO_LAYER = 2;
    static final int FLASH_TICKS = 6;

    /** Each foe looks for its way on one tick in this many. Nobody can tell, and it saves most of the work. */
    private static final int THINK_EVERY = 4;

    private static final int MOST_PUFFS = 6; // In a tick.

    static final class Vitals {
        final long[] member = new long[MOST];
        final int[] species = new int[MOST];
        final float[] health = new float[MOST];
        final int[] flash = new int[MOST];
    }

    private static final Query ALL = Query.of(Vitals.class);

    final Crowd<Void> crowd = new Crowd<Void>().reserve(MOST + Horde.SEATS);
    private final Vitals vitals = new Vitals();
    private final Entities entities = new Entities().withColumns(vitals).reserve(MOST);
    private final FlowField toHeroes;
    private final CrowdQuery touching = new CrowdQuery();

    Foes(TileGrid walls) {
        crowd.setWalls(walls);
        toHeroes = new FlowField(walls);
    }

    int size() {
        return entities.size();
    }

    /** Returns the new foe, which is the id of its member, or {@link Crowd#NONE} if the horde is full. */
    long spawn(Species species, float toughness, float x, float y) {
        if (size() == MOST) return Crowd.NONE;
        long entity = entities.spawn();
        long foe = crowd.add(x, y, species.radius());
        crowd.setTag(foe, entity);
        int row = entities.addRow(entity, Vitals.class);
        vitals.member[row] = foe;
        vitals.species[row] = species.look();
        vitals.health[row] = species.health() * toughness;
        return foe;
    }

    Species species(long foe) {
        return Species.TABLE.rows().get(vitals.species[rowOf(foe)]);
    }

    float health(long foe) {
        return vitals.health[rowOf(foe)];
    }

    /** Returns how white a foe still is from its last hit, from 0 to 1. */
    float flash(long foe) {
        return (float) vitals.flash[rowOf(foe)] / FLASH_TICKS;
    }

    private int rowOf(long foe) {
        return entities.row(crowd.tag(foe), Vitals.class);
    }

    /** Sends the foes after the heroes, and moves the whole crowd. */
    void step(Night night, Tick tick) {
        toHeroes.clear();
        for (int i = 0; i < night.party.heroes.size(); i++) {
            Hero hero = night.party.heroes.get(i);
            if (!hero.isDown()) toHeroes.addGoal(hero.at.x(), hero.at.y());
        }
        entities.forEachRun(ALL, this, Foes::fade);
        float pace = night.director.wave().pace();
        List<Species> kinds = Species.TABLE.rows();
        for (int row = night.clock % THINK_EVERY; row < MOST; row += THINK_EVERY) {
            if (entities.inRow(row) == Entities.NONE) continue;
            Species species = kinds.get(vitals.species[row]);
            // Foes of one kind differ a little in pace, so that they string out.
            crowd.steer(vitals.member[row], toHeroes, pace * species.speed() * (0.88f + 0.02f * (row % 13)));
            if (species.trick() != Species.Trick.NONE) {
                Tricks.play(species, vitals.member[row], night.clock / THINK_EVERY + row, night, tick);
            }
        }
        night.boss.step(night, tick);
        crowd.step(tick.seconds());
    }

    private void fade(int from, int to) {
        for (int row = from; row < to; row++) vitals.flash[row] = Math.max(0, vitals.flash[row] - 1);
    }

    /** Wounds a foe and knocks it away from a point. Returns whether that was the end of it. */
    boolean hurt(long foe, float damage, float fromX, float fromY, float knock) {
        int row = rowOf(foe);
        if (vitals.health[row] <= 0) return false;
        vitals.health[row] -= damage;
        vitals.flash[row] = FLASH_TICKS;
        knock(foe, fromX, fromY, knock);
        return vitals.health[row] <= 0;
    }

    /** Removes the foes that this tick's weapons felled. Until then they stay, so that no weapon's search goes stale. */
    void bury(Night night, Tick tick) {
        int puffs = 0;
        for (int row = 0; row < MOST; row++) {
            if (vitals.health[row] > 0 || entities.inRow(row) == Entities.NONE) continue;
            long foe = vitals.member[row];
            Species species = species(foe);
            float x = crowd.x(foe);
            float y = crowd.y(foe);
            crowd.remove(foe);
            entities.destroy(entities.inRow(row));
            night.loot.dropGem(species.xp(), x, y, tick.random());
            Tricks.die(species, x, y, night, tick);
            if (puffs++ < MOST_PUFFS) tick.play(Art.PUFF).at(x, y).color(species.rgb());
            if (puffs == 1) tick.play(Sounds.POP).at(x, y).pitch(0.8f + row % 5 * 0.1f);
        }
    }

    /** Returns the health that the foes in a circle take: the worst bite, and a little for each other foe. */
    int biteAt(float x, float y, float radius) {
        int worst = 0;
        int count = touching.circle(crowd, x, y, radius, LAYER);
        for (int i = 0; i < count; i++)
            worst = Math.max(worst, species(touching.get(i)).bite());
        return count == 0 ? 0 : worst + 2 * (count - 1);
    }

    /** Fells every foe in a circle. */
    void burn(float x, float y, float radius) {
        int count = touching.circle(crowd, x, y, radius, LAYER);
        for (int i = 0; i < count; i++) vitals.health[rowOf(touching.get(i))] = 0;
    }

    void repel(float x, float y, float radius, float force) {
        int count = touching.circle(crowd, x, y, radius, LAYER);
        for (int i = 0; i < count; i++) knock(touching.get(i), x, y, force);
    }

    /** Big foes hardly feel it. */
    private void knock(long foe, float fromX, float fromY, float force) {
        float dx = crowd.x(foe) - fromX;
        float dy = crowd.y(foe) - fromY;
        float scale = force * Math.min(1, 60 / crowd.mass(foe)) / Math.max(1, Maths.length(dx, dy));
        crowd.shove(foe, dx * scale, dy * scale);
    }
}
