package dev.tickwork.samples.adventure;

import dev.tickwork.core.Pilot;
import dev.tickwork.ecs.Entities;
import dev.tickwork.math.Maths;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.DistanceField;
import dev.tickwork.samples.adventure.Adventure.Action;
import dev.tickwork.samples.adventure.Components.Bramble;
import dev.tickwork.samples.adventure.Components.Chime;
import dev.tickwork.samples.adventure.Components.Talker;
import dev.tickwork.ui.dialogue.Conversation;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays the quest: it swings at what is in the way, and otherwise walks to where the goal leads. Its fields are only a
 * cache of routes, which follow from the state.
 */
final class Autopilot {
    private static final int CELL = 8; // px
    private static final int MOST_CELLS = 512;
    private static final float GAP = 13; // px
    private static final float ARRIVED = 21; // px from the lead

    private final Area area;
    private final TileGrid walls;
    private final DistanceField route = new DistanceField();
    private long routedTo = Entities.NONE;

    Autopilot(Area area) {
        this.area = area;
        int columns = Maths.clamp((int) area.map.width() / CELL, 1, MOST_CELLS);
        walls = new TileGrid(columns, Maths.clamp((int) area.map.height() / CELL, 1, MOST_CELLS), CELL);
    }

    void play(Pilot pilot) {
        if (area.talk.isOpen()) {
            area.talk.autopilot(pilot, choose(area.talk.conversation()));
            return;
        }
        Entities entities = area.entities;
        for (long e = entities.first(Hero.class); e != Entities.NONE; e = entities.next(Hero.class, e)) {
            Hero hero = entities.get(e, Hero.class);
            if (hero.seat == pilot.seat()) play(pilot, hero, e);
        }
    }

    /** Takes a choice that sets a flag, or else the first. */
    private static int choose(Conversation conversation) {
        for (int i = 0; i < conversation.choiceCount(); i++) {
            if (!conversation.choice(i).sets().isEmpty()) return i;
        }
        return 0;
    }

    private void play(Pilot pilot, Hero hero, long self) {
        if (area.quest.has(Quest.BOATHOOK)) {
            if (attack(pilot, hero, area.nearest(Creature.class, self, 28))) return;
            if (attack(pilot, hero, area.nearest(Bramble.class, self, 19))) return;
        }
        long lead = area.lead();
        if (lead == Entities.NONE) return;
        if (area.entities.has(lead, Chime.class) && attack(pilot, hero, lead)) return;
        if (area.nearest(Talker.class, self, Hero.TALK_REACH) == lead) {
            pilot.tapEvery(10, Action.USE);
        } else if (!isTreadingOnHeels(hero)) {
            walk(pilot, hero.body(), lead);
        }
    }

    /** All seats take the same route, so later ones hang back and the party walks in file. */
    private boolean isTreadingOnHeels(Hero hero) {
        Entities entities = area.entities;
        for (long e = entities.first(Hero.class); e != Entities.NONE; e = entities.next(Hero.class, e)) {
            boolean isAhead =
                    entities.get(e, Hero.class).seat < hero.seat && area.body(e).speed() > 0;
            if (isAhead && area.distance(e, hero.body().centerX(), hero.body().centerY()) < GAP) return true;
        }
        return false;
    }

    /** Turns to a target and swings, if it is in reach. */
    private boolean attack(Pilot pilot, Hero hero, long target) {
        if (target == Entities.NONE) return false;
        Body body = area.body(target);
        Direction way = Direction.of(
                body.centerX() - hero.body().centerX(),
                body.centerY() - hero.body().centerY());
        if (hero.wouldHit(area, target, hero.walker.facing())) {
            pilot.tapEvery(3, Action.USE);
        } else if (way != null && hero.wouldHit(area, target, way)) {
            steer(pilot, way.dx(), way.dy());
        } else {
            return false;
        }
        return true;
    }

    private void walk(Pilot pilot, Body body, long lead) {
        if (routedTo != lead) plan(lead);
        int column = walls.columnAt(body.centerX());
        int row = walls.rowAt(body.centerY());
        float x = area.body(lead).centerX();
        float y = area.body(lead).centerY();
        int best = route.distance(column, row);
        for (int toRow = row - 1; toRow <= row + 1; toRow++) {
            for (int toColumn = column - 1; toColumn <= column + 1; toColumn++) {
                boolean cutsCorner =
                        walls.isOpen(column, row) && !(walls.isOpen(toColumn, row) && walls.isOpen(column, toRow));
                if (cutsCorner || route.distance(toColumn, toRow) >= best) continue;
                best = route.distance(toColumn, toRow);
                x = middle(toColumn);
                y = middle(toRow);
            }
        }
        steer(pilot, (x - body.centerX()) / 3, (y - body.centerY()) / 3);
    }

    /** Brambles do not count as walls, since they can be cut. A gate opens only as the lead changes. */
    private void plan(long lead) {
        routedTo = lead;
        List<Body> found = new ArrayList<>();
        route.clear(walls);
        for (int row = 0; row < walls.rows(); row++) {
            for (int column = 0; column < walls.columns(); column++) {
                found.clear();
                area.world.bodiesInBox(middle(column) - 6, middle(row) - 5, 12, 10, Area.WALL, found);
                walls.set(column, row, found.isEmpty() ? null : TileShape.SOLID);
                if (found.isEmpty() && area.distance(lead, middle(column), middle(row)) < ARRIVED)
                    route.addGoal(column, row);
            }
        }
        route.spread(walls);
    }

    private static float middle(int cell) {
        return (cell + 0.5f) * CELL;
    }

    private static void steer(Pilot pilot, float x, float y) {
        pilot.axis(Action.LEFT, Action.RIGHT, x).axis(Action.UP, Action.DOWN, y);
    }
}
