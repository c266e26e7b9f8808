package dev.tickwork.samples.manual;

import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.CrowdQuery;
import dev.tickwork.physics.FlowField;
import dev.tickwork.physics.TileGrid;

/** The examples in docs/crowds.md. */
final class CrowdExamples {
    static final int ENEMY = 1;

    final TileGrid walls = new TileGrid(40, 30, 16);
    final Crowd<Enemy> crowd = new Crowd<Enemy>().setWalls(walls);
    final FlowField toHero = new FlowField(walls);
    final CrowdQuery hits = new CrowdQuery();
    final long hero = crowd.add(320, 240, 6);

    static final class Enemy {
        int health = 3;
    }

    void spawn(float x, float y) {
        long id = crowd.add(x, y, 4);
        crowd.setOwner(id, new Enemy());
    }

    void chase(float seconds) {
        toHero.clear().addGoal(crowd.x(hero), crowd.y(hero));
        for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) {
            if (id != hero) crowd.steer(id, toHero, 60);
        }
        crowd.step(seconds);
    }

    void blast(float x, float y) {
        hits.circle(crowd, x, y, 24, ENEMY);
        for (int i = 0; i < hits.size(); i++) {
            long id = hits.get(i);
            crowd.shove(id, 8 * (crowd.x(id) - x), 8 * (crowd.y(id) - y));
            if (--crowd.owner(id).health == 0) crowd.remove(id);
        }
    }
}
