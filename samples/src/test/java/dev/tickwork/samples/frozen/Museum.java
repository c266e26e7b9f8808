package dev.tickwork.samples.frozen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.CollisionEvent;
import dev.tickwork.core.DeathEvent;
import dev.tickwork.core.Listener;
import dev.tickwork.core.Music;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.SpawnEvent;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.ecs.Entities;
import dev.tickwork.ecs.Query;
import dev.tickwork.input.Key;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Pool;
import dev.tickwork.time.Timer;

/**
 * The game that wrote the frozen files. It keeps the engine's state types in use, and stands for a game that someone
 * has shipped: its fields and rules must not change.
 */
final class Museum implements Scene {
    enum Act {
        LEFT,
        RIGHT,
        JUMP,
        UP,
        DOWN,
        USE
    }

    static final class Spark {
        final Position position = new Position();
        int life;
    }

    static final class Age {
        int ticks;
    }

    record Ticket(int number) {}

    static final class Till implements Listener<Ticket> {
        int total;

        @Override
        public void on(Ticket ticket, Tick tick) {
            total += ticket.number();
        }
    }

    final Yard yard = new Yard();
    final Exhibits exhibits = new Exhibits();
    final Pool<Spark> sparks = Pool.of(8, Spark.class);
    final Entities visitors = new Entities();
    final Query ageing = Query.of(Age.class);
    final Timer door = new Timer();
    final Till till = new Till();
    long newestSpark;
    int notices;

    static Tickwork game() {
        return Tickwork.game("Museum", Museum::new)
                .size(320, 180)
                .seats(2)
                .bind(Act.LEFT, Key.LEFT)
                .bind(Act.RIGHT, Key.RIGHT)
                .bind(Act.JUMP, Key.SPACE)
                .bind(Act.UP, Key.UP)
                .bind(Act.DOWN, Key.DOWN)
                .bind(Act.USE, Key.ENTER);
    }

    @Override
    public void enter(Tick tick) {
        door.repeat(17);
        tick.events().subscribe(Ticket.class, till);
        tick.music(Music.of("museum/theme.ogg"));
    }

    @Override
    public void step(Tick tick) {
        yard.step(tick);
        if (door.tick()) admit(tick);
        visitors.forEach(ageing, this, Museum::age);
        for (int i = sparks.size() - 1; i >= 0; i--) {
            Spark spark = sparks.get(i);
            spark.position.move(0.5f, -1);
            if (--spark.life == 0) sparks.release(spark);
        }
        if (tick.every(200)) tick.push(new Desk(this));
    }

    /** The events are delayed so that some are always waiting. */
    private void admit(Tick tick) {
        Ticket ticket = new Ticket(tick.random().nextInt(100));
        long visitor = visitors.spawn();
        visitors.add(visitor, Age.class);
        if (ticket.number() % 2 == 0) visitors.put(visitor, ticket);
        Spark spark = sparks.acquire();
        spark.life = tick.random().nextInt(20, 90);
        newestSpark = sparks.handle(spark);
        tick.events().raise(ticket).priority(2).after(40);
        tick.events().spawn(ticket, 3, 4).after(30);
        tick.events().collision(ticket, till, 0, -1).after(30);
        tick.events().death(ticket).after(30);
    }

    private void age(long visitor) {
        if (++visitors.get(visitor, Age.class).ticks == 70) visitors.destroy(visitor);
    }

    @Override
    public void onEvent(Object event, Tick tick) {
        if (event instanceof SpawnEvent || event instanceof CollisionEvent || event instanceof DeathEvent) notices++;
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.axis(Act.LEFT, Act.RIGHT, pilot.tick() % 160 < 110 ? 0.75f : -1)
                .tapEvery(50, Act.JUMP)
                .point(pilot.tick() % 320, 90);
    }

    @Override
    public void draw(Canvas canvas) {}
}
