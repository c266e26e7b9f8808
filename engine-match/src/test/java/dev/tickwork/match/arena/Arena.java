package dev.tickwork.match.arena;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.math.Position;
import dev.tickwork.memory.Pool;

/** A small game in which every input changes all later hashes. */
public final class Arena implements Game {
    public static final Sound SHOT = Sound.of("shot.wav");
    public static final int QUIT = 99;

    public enum Move {
        LEFT,
        RIGHT,
        FIRE
    }

    public static final class Thing {
        public int id;
        public int age;
    }

    public final int[] x = new int[4];
    public final long[] joinedAt = new long[4];
    public final long[] leftAt = new long[4];
    public final int[] shots = new int[4];
    public final Pool<Thing> bullets = Pool.of(16, Thing.class);
    public final Pool<Thing> enemies = Pool.of(4, Thing.class);
    public final Position marker = new Position();
    public long lastBullet;
    public int commands;
    public int score;
    private long mix;

    /** The tick on which this one instance goes wrong. */
    public transient long faultAt;

    public static Tickwork game() {
        return game("Arena");
    }

    public static Tickwork game(String name) {
        return Tickwork.game(name, Arena::new)
                .seats(4)
                .bind(Move.LEFT, Key.LEFT)
                .bind(Move.RIGHT, Key.RIGHT)
                .bind(Move.FIRE, Key.SPACE);
    }

    @Override
    public void enter(Tick tick) {
        for (int id = 1; id <= 3; id++) {
            enemies.acquire().id = id;
        }
    }

    @Override
    public void step(Tick tick) {
        for (int i = bullets.size() - 1; i >= 0; i--) {
            Thing bullet = bullets.get(i);
            if (++bullet.age == 2 && enemies.size() > 0) {
                enemies.release(enemies.get(0));
            }
            if (bullet.age > 60) {
                bullets.release(bullet);
            }
        }
        for (int i = 0; i < 4; i++) {
            play(tick, tick.seat(i), i);
        }
        marker.moveTo(x[0], 0);
        score += tick.number() == faultAt ? 1 : 0;
    }

    private void play(Tick tick, Seat seat, int i) {
        x[i] += (int) seat.axis(Move.LEFT, Move.RIGHT);
        joinedAt[i] = seat.joined() ? tick.number() : joinedAt[i];
        leftAt[i] = seat.left() ? tick.number() : leftAt[i];
        commands += seat.command();
        if (seat.command() == QUIT) {
            tick.quit();
        }
        if (seat.pressed(Move.FIRE) && !bullets.isFull()) {
            Thing bullet = bullets.acquire();
            bullet.id = tick.random().nextInt(1000);
            bullet.age = 0;
            lastBullet = bullets.handle(bullet);
            shots[i]++;
            tick.play(SHOT);
        }
        mix = 31 * mix + x[i];
    }

    /** Changes direction every three ticks, in a way that repeating the last input cannot foresee. */
    @Override
    public void autopilot(Pilot pilot) {
        pilot.hold((pilot.tick() / 3 + pilot.seat()) % 2 == 0 ? Move.LEFT : Move.RIGHT)
                .tapEvery(41 + pilot.seat(), Move.FIRE);
    }

    @Override
    public void draw(Canvas canvas) {}
}
