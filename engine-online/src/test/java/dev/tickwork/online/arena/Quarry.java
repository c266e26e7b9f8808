package dev.tickwork.online.arena;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;

/** A game whose state is a megabyte of noise from its first tick on. It ends a second after a player asks for that. */
public final class Quarry implements Game {
    public enum Move {
        DIG,
        STOP
    }

    /** Makes the autopilots in this process ask for the end. */
    public static final AtomicBoolean STOPS = new AtomicBoolean();

    public final int[] lastDug = new int[4];
    private final int[] rock = new int[1 << 18];
    private boolean isFilled;
    private long endsAt = Long.MAX_VALUE;

    public static Tickwork game() {
        return Tickwork.game("Quarry", Quarry::new)
                .seats(4)
                .bind(Move.DIG, Key.SPACE)
                .bind(Move.STOP, Key.ENTER);
    }

    public static void main(String[] args) {
        game().run(args);
    }

    @Override
    public void step(Tick tick) {
        if (!isFilled) {
            isFilled = true;
            Random noise = new Random(1);
            for (int i = 0; i < rock.length; i++) {
                rock[i] = noise.nextInt();
            }
        }
        for (int seat = 0; seat < lastDug.length; seat++) {
            if (tick.seat(seat).pressed(Move.DIG)) {
                lastDug[seat] = (int) tick.number();
                rock[lastDug[seat] % rock.length] += seat + 1;
            }
            if (tick.seat(seat).pressed(Move.STOP)) {
                endsAt = Math.min(endsAt, tick.number() + 60);
            }
        }
        if (tick.number() == endsAt) {
            tick.quit();
        }
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(11 + pilot.seat(), Move.DIG);
        if (STOPS.get()) {
            pilot.hold(Move.STOP);
        }
    }

    @Override
    public void draw(Canvas canvas) {}
}
