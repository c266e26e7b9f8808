package dev.tickwork.replay.internal.game;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.replay.Saves;
import java.util.ArrayList;
import java.util.List;

/** A small game whose constants a test can change, as a later version of the game would. */
public final class Hopper implements Game {
    public enum Move {
        LEFT,
        RIGHT,
        JUMP,
        SAVE,
        LOAD
    }

    /** The constants. They are not state, so they are kept out of the game object. */
    public static final class Rules {
        public static float jumpSpeed;
        public static long crashAt;
        public static long badInputAt;
        public static long mapFingerprint;

        public static void reset() {
            jumpSpeed = 12.5f;
            crashAt = -1;
            badInputAt = -1;
            mapFingerprint = 7;
        }
    }

    public record Ground(String name) implements Asset {
        @Override
        public long fingerprint() {
            return Rules.mapFingerprint;
        }
    }

    public record Hopped(int times) {}

    public static final class Hero {
        public float x;
        public float lift;
    }

    public static final Sound HOP = Sound.of("hop.wav");

    public final Hero hero = new Hero();
    public final List<String> trail = new ArrayList<>(List.of("start"));
    public int hops;
    public int luck;

    public static Tickwork game() {
        return Tickwork.game("Hopper", Hopper::new)
                .size(320, 180)
                .seats(2)
                .uses(new Ground("ground.txt"))
                .bind(Move.LEFT, Key.LEFT)
                .bind(Move.RIGHT, Key.RIGHT)
                .bind(Move.JUMP, Key.SPACE, Mouse.LEFT)
                .bind(Move.SAVE, Key.S)
                .bind(Move.LOAD, Key.L);
    }

    @Override
    public void step(Tick tick) {
        Seat seat = tick.seat(0);
        hero.x += 2 * seat.axis(Move.LEFT, Move.RIGHT);
        luck ^= tick.random().nextInt(1000);
        if (seat.pressed(Move.JUMP)) {
            hero.lift = Rules.jumpSpeed;
            tick.events().raise(new Hopped(++hops));
            tick.play(HOP);
        }
        if (seat.pressed(Move.SAVE)) tick.play(Saves.save("castle"));
        if (seat.pressed(Move.LOAD)) tick.play(Saves.load("castle"));
        if (tick.number() == Rules.crashAt) throw new IllegalStateException("fell at " + hero.x + " with " + luck);
        if (tick.number() == Rules.badInputAt) throw new TickworkException("ground.txt: not a map");
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.axis(Move.LEFT, Move.RIGHT, luck % 7 / 3f - 1)
                .tapEvery(137, Move.JUMP)
                .point(luck, hops);
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.rect(hero.x, 100, 8, 8);
    }
}
