package com.example.captions;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.RunListener;

/** Draws the latest caption until its time is up. */
final class CaptionOverlay implements Overlay, FrameListener, RunListener {
    private final int color;
    private final float seconds;
    private String text = "";
    private float secondsLeft;

    CaptionOverlay(int color, float seconds) {
        this.color = color;
        this.seconds = seconds;
    }

    void show(Caption caption) {
        text = caption.text();
        secondsLeft = seconds;
    }

    @Override
    public void start(Simulation simulation) {
        secondsLeft = 0;
    }

    @Override
    public void frame(float realSeconds) {
        secondsLeft -= realSeconds;
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (secondsLeft > 0) {
            canvas.text(text, canvas.width() / 2f, canvas.height() * 0.75f)
                    .centered()
                    .color(color);
        }
    }
}
