package dev.tickwork.tools.internal.inspect;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Config;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.ecs.Entities;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Grid;
import dev.tickwork.memory.Pool;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.World;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidWorld;
import dev.tickwork.rigid.Shape;
import dev.tickwork.ui.Ui;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.ReentrantLock;

/** A game with one of each kind of state. The hero loses a point of health every 50 ticks. */
final class Arena implements Game {
    /** A test holds this to keep other threads from finishing a tick. */
    static final ReentrantLock GATE = new ReentrantLock();

    /** A test sets this to make a replay fail its check there. */
    static volatile long strayTick = -1;

    enum Move {
        RIGHT,
        FIRE,
        SPARE
    }

    enum Mood {
        CALM,
        HURT,
        DEAD
    }

    static final class Hero {
        final Body body = Body.kinematic(20, 20, 10, 10);
        int health = 3;
        float speed = 0.1f;
        String name = "Zoë, \"the bold\"";
        Mood mood = Mood.CALM;
    }

    static final class Ghost {
        final Position position = new Position();
    }

    static final class Bat {
        int hunger;
    }

    static final class Crate {
        RigidBody body = RigidBody.dynamic(100, 60, Shape.box(20, 20));
    }

    final World world = new World();
    final RigidWorld rigid = new RigidWorld();
    final Hero hero = new Hero();
    final Crate crate = new Crate();
    final List<Ghost> ghosts = new ArrayList<>();
    final Pool<Ghost> sparks = Pool.of(4, Ghost.class);
    final Crowd<Bat> bats = new Crowd<>();
    final Entities entities = new Entities();
    final Grid ground = new Grid(100_000, 100_000);
    final Map<String, Integer> bag = new TreeMap<>(Map.of("red key", 2));
    final int[] scores;
    final long crashTick;
    final long smudgeTick;
    Ghost boss;
    double ratio;
    int shots;

    Arena(Config config) {
        crashTick = Long.parseLong(config.options().getOrDefault("--crash", "-1"));
        smudgeTick = Long.parseLong(config.options().getOrDefault("--smudge", "-1"));
        int size = Integer.parseInt(config.options().getOrDefault("--many", "3"));
        scores = new int[size];
        world.add(hero.body);
        rigid.add(crate.body);
        sparks.acquire().position.teleport(150, 20);
        long gone = bats.add(0, 0, 4);
        bats.setOwner(bats.add(60, 100, 4), new Bat());
        bats.add(90, 100, 4);
        bats.remove(gone);
        entities.spawn();
        entities.add(entities.spawn(), Ghost.class).position.teleport(150, 100);
        ground.set(70_000, 5, 9);
    }

    static Tickwork game() {
        return Tickwork.game("Arena", Arena::new)
                .size(320, 180)
                .option("--crash", "The tick that throws.")
                .option("--smudge", "The tick that cannot be drawn.")
                .option("--many", "How many scores there are.")
                .bind(Move.RIGHT, Key.RIGHT)
                .bind(Move.FIRE, Mouse.LEFT)
                .bind(Move.SPARE, Key.SPACE);
    }

    @Override
    public void step(Tick tick) {
        if (tick.number() == crashTick) throw new IllegalStateException("Boom");
        if (tick.seat(0).isDown(Move.RIGHT)) hero.body.moveTo(hero.body.x() + 1, hero.body.y());
        if (tick.seat(0).pressed(Move.FIRE) || tick.number() == strayTick) shots++;
        if (tick.number() % 50 == 0) hero.mood = --hero.health < 0 ? Mood.DEAD : Mood.HURT;
        if (tick.number() == 30) ghosts.add(new Ghost());
        if (tick.number() == 70) boss = new Ghost();
        if (tick.number() == 80) ghosts.get(0).position.teleport(-5, 7);
        if (tick.number() == 90) ratio = 0.0 / shots;
        if (tick.number() == 95) ground.add(70_000, 5, 1);
        rigid.step(1 / 60f);
        GATE.lock();
        GATE.unlock();
    }

    @Override
    public void draw(Canvas canvas) {
        if (canvas.tick() != smudgeTick) return;
        Ui.of(canvas).menu("Left open");
        throw new IllegalStateException("Smudge");
    }
}
