package com.example.catching;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Position;
import java.util.ArrayList;
import java.util.List;

/** Catch the rain in a basket. */
public final class Catch implements Game {
    enum Move {
        LEFT,
        RIGHT
    }

    private final List<Position> drops = new ArrayList<>();
    private final Position basket = new Position(160, 168);
    private int score;

    public static void main(String[] args) {
        Tickwork.game("Catch", Catch::new)
                .size(320, 180)
                .bind(Move.LEFT, Key.LEFT, Pad.STICK_LEFT)
                .bind(Move.RIGHT, Key.RIGHT, Pad.STICK_RIGHT)
                .run(args);
    }

    @Override
    public void step(Tick tick) {
        float x = basket.x() + 4 * tick.seat(0).axis(Move.LEFT, Move.RIGHT);
        basket.moveTo(Maths.clamp(x, 16, 304), basket.y());
        if (tick.every(45)) drops.add(new Position(tick.random().nextInt(16, 304), -4));
        for (Position drop : List.copyOf(drops)) {
            drop.move(0, 1.5f);
            boolean caught = drop.distanceTo(basket) < 16;
            if (caught) score++;
            if (caught || drop.y() > 184) drops.remove(drop);
        }
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.clear(0x1B2340);
        for (Position drop : drops) canvas.circle(drop, 3).color(0x6CC5FF);
        canvas.rect(basket, 32, 10).centered().rounded(3).color(0xE8A04C);
        canvas.text("Score ", 6, 6).append(score);
    }
}
