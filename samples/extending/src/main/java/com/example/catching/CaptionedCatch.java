package com.example.catching;

import com.example.captions.Caption;
import com.example.captions.CaptionStyle;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;

/** Catch, with a caption when the first drop falls. */
public final class CaptionedCatch implements Game {
    private static final Caption RAIN = new Caption("Rain patters");

    private final Catch game = new Catch();

    public static void main(String[] args) {
        Tickwork.game("Captioned Catch", CaptionedCatch::new)
                .size(320, 180)
                .bind(Catch.Move.LEFT, Key.LEFT)
                .bind(Catch.Move.RIGHT, Key.RIGHT)
                .with(new CaptionStyle(0xFFD24A))
                .run(args);
    }

    @Override
    public void step(Tick tick) {
        game.step(tick);
        if (tick.number() == 45) tick.play(RAIN);
    }

    @Override
    public void draw(Canvas canvas) {
        game.draw(canvas);
    }
}
