package dev.tickwork.samples.adventure;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.ecs.Entities;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.TopDown;
import dev.tickwork.samples.adventure.Adventure.Action;
import dev.tickwork.samples.adventure.Components.Bramble;
import dev.tickwork.samples.adventure.Components.Chime;
import dev.tickwork.samples.adventure.Components.Exit;
import dev.tickwork.samples.adventure.Components.Look;
import dev.tickwork.samples.adventure.Components.Talker;

/** The component of a seat's hero while that seat is taken, and the system that walks, talks and swings. */
final class Hero {
    static final float TALK_REACH = 24; // px between centres

    private static final float SPEED = 78; // px/s
    private static final float RECOIL_SPEED = 170;
    private static final float SWING_AHEAD = 11; // px
    private static final float SWING_RADIUS = 16;
    private static final int SWING_TICKS = 16;
    private static final int STRIKE_TICK = 12;
    private static final int SHIELD_TICKS = 80;
    private static final int RECOIL_TICKS = 9;

    /** By the y of the way faced, plus one. */
    private static final String[] IDLE = {"idle_up", "idle_side", "idle_down"};

    private static final String[] WALK = {"walk_up", "walk_side", "walk_down"};
    private static final String[] SWING = {"swing_up", "swing_side", "swing_down"};

    /** Keeps a hero's entity ready for whoever takes its seat. */
    record Berth(Hero hero) {}

    final int seat;
    final TopDown walker;

    /** Ticks left of a swing, and of being safe after a hit. */
    int swing;

    int shield;

    /** An exit works only once it has been stepped off, so that arriving on one does not lead straight back. */
    private boolean onExit = true;

    private Hero(int seat, Body body) {
        this.seat = seat;
        walker = new TopDown(body).setWalk(SPEED, 0.06f, 0.05f);
    }

    static void spawn(Area area, int seat, Body start) {
        long entity = area.entities.spawn();
        Body body = area.entities.put(entity, Creature.body(start.centerX(), start.centerY()));
        Hero hero = new Hero(seat, body);
        if (body.y() > area.map.top() + area.map.height() * 0.8f) hero.walker.setFacing(Direction.UP);
        area.entities.put(entity, new Berth(hero));
        Look look = area.entities.put(entity, new Look(Art.HEROES.get(seat)));
        look.tag = IDLE[hero.walker.facing().dy() + 1];
        look.lift = -9; // The frames leave room under the feet for a swing.
    }

    /** Brings in those who have joined, beside the party, and takes out those who have left. */
    static void seatAll(Area area, Tick tick) {
        Entities entities = area.entities;
        for (long e = entities.first(Berth.class); e != Entities.NONE; e = entities.next(Berth.class, e)) {
            Hero hero = entities.get(e, Berth.class).hero();
            Body body = area.body(e);
            if (hero.seat >= tick.seats() || !tick.seat(hero.seat).isPresent()) {
                if (entities.remove(e, Hero.class)) area.world.remove(body);
            } else if (!entities.has(e, Hero.class)) {
                long leader = entities.first(Hero.class);
                if (leader != Entities.NONE) standBeside(area, body, area.body(leader), hero.seat);
                entities.put(e, hero);
                area.world.add(body);
            }
        }
    }

    private static void standBeside(Area area, Body body, Body leader, int seat) {
        float dx = seat == 3 ? 7 : seat == 2 ? -14 : 14;
        body.teleport(leader.x() + (area.world.sweep(leader, dx, 0) == null ? dx : 0), leader.y());
    }

    static void stepAll(Area area, Tick tick) {
        Entities entities = area.entities;
        for (long e = entities.first(Hero.class); e != Entities.NONE; e = entities.next(Hero.class, e)) {
            entities.get(e, Hero.class).step(area, e, tick);
        }
        for (long e = entities.first(Hero.class); e != Entities.NONE; e = entities.next(Hero.class, e)) {
            entities.get(e, Hero.class).animate(area.look(e), area.talk.isOpen(), tick);
        }
    }

    private void step(Area area, long self, Tick tick) {
        Seat input = tick.seat(seat);
        if (shield > 0) shield--;
        if (swing > 0 && --swing == STRIKE_TICK) strike(area, tick);
        float x = swing > 0 ? 0 : input.axis(Action.LEFT, Action.RIGHT);
        float y = swing > 0 ? 0 : input.axis(Action.UP, Action.DOWN);
        if (shield <= SHIELD_TICKS - RECOIL_TICKS) walker.update(x, y, tick.seconds());
        if (input.pressed(Action.USE) && swing < STRIKE_TICK / 2) use(area, self, tick);
        checkExits(area);
    }

    private void animate(Look look, boolean listening, Tick tick) {
        boolean walking = !listening && body().speed() > 0;
        if (walking && tick.every(15)) tick.play(Art.DUST).at(body().centerX(), body().bottom() - 1);
        look.play(
                (swing > 0 && !listening ? SWING : walking ? WALK : IDLE)
                        [walker.facing().dy() + 1],
                tick);
        look.flipped = walker.facing() == Direction.LEFT;
    }

    private void use(Area area, long self, Tick tick) {
        Talker talker = area.entities.tryGet(area.nearest(Talker.class, self, TALK_REACH), Talker.class);
        if (talker != null && area.nearest(Creature.class, self, 2 * TALK_REACH) == Entities.NONE) {
            area.startTalk(talker, seat);
        } else if (area.quest.has(Quest.BOATHOOK)) {
            swing = SWING_TICKS;
            area.look(self).since = tick.number();
            tick.play(Sounds.SWING).pitch(tick.random().nextFloat(0.9f, 1.15f));
        }
    }

    private void strike(Area area, Tick tick) {
        Entities entities = area.entities;
        for (long e = entities.first(Look.class); e != Entities.NONE; e = entities.next(Look.class, e)) {
            if (!wouldHit(area, e, walker.facing())) continue;
            if (entities.has(e, Creature.class)) {
                entities.get(e, Creature.class).hit(area, e, body(), tick);
            } else if (entities.has(e, Bramble.class)) {
                Things.cut(area, e, tick);
            } else if (entities.has(e, Chime.class)) {
                Things.ring(area, e, tick);
            }
        }
    }

    boolean wouldHit(Area area, long target, Direction way) {
        float x = body().centerX() + SWING_AHEAD * way.dx();
        float y = body().centerY() + SWING_AHEAD * way.dy();
        return area.distance(target, x, y) < SWING_RADIUS;
    }

    void hurt(Area area, Body by, Tick tick) {
        if (shield > 0 || area.quest.hearts == 0) return;
        area.quest.hearts--;
        shield = SHIELD_TICKS;
        swing = 0;
        Creature.launch(body(), body().centerX() - by.centerX(), body().centerY() - by.centerY(), RECOIL_SPEED);
        tick.play(Sounds.HURT);
        tick.play(Art.SPARKS).at(body().centerX(), body().y() - 6).color(0xFF7060);
        tick.shake(3).onlyFor(seat);
    }

    private void checkExits(Area area) {
        boolean wasOnExit = onExit;
        onExit = false;
        for (long e = area.entities.first(Exit.class); e != Entities.NONE; e = area.entities.next(Exit.class, e)) {
            if (!area.entities.get(e, MapObject.class).contains(body().centerX(), body().centerY())) continue;
            onExit = true;
            if (!wasOnExit) area.leaveBy(e);
        }
    }

    Body body() {
        return walker.body();
    }
}
