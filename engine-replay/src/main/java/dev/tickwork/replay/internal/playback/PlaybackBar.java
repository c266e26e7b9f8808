package dev.tickwork.replay.internal.playback;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.ReplayEvent.Kind;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.replay.internal.controls.Hotkeys;
import dev.tickwork.replay.internal.controls.Indicators;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.Recording.Keyframe;
import dev.tickwork.time.Clock;
import dev.tickwork.time.Timeline;

/** The timeline and buttons at the foot of a playback's window, and their keys. All they do is send requests. */
public final class PlaybackBar {
    private static final int SKIP_SECONDS = 10;
    private static final int MAX_MARKS = 200;

    /** The bar covers part of the game, so it shrinks to a line while the replay runs and the pointer rests. */
    private static final long OPEN_NANOS = 3_000_000_000L;

    /** Its left edge and width are in units of text height. */
    private enum Button {
        BACK(0, 2),
        PLAY(2, 2),
        FORWARD(4, 2),
        SLOWER(6, 1.5f),
        NORMAL(7.5f, 3),
        FASTER(10.5f, 1.5f),
        TAKE_OVER(-8, 8);

        final float left;
        final float width;

        Button(float left, float width) {
            this.left = left;
            this.width = width;
        }
    }

    private final Button[] buttons = Button.values();
    private final View view;
    private final Devices devices;
    private final InputFocus focus;
    private final Timeline timeline;
    private final Clock clock;
    private final Recording recording;
    private final boolean readsTimeKeys;
    private final Hotkeys keys;
    private final int[] jumps;
    private final float unit;
    private final float top;
    private final float buttonsTop;
    private final float trackWidth;
    private long lastUsed;
    private boolean dragging;
    private boolean hidden;
    private int pointedAt = -1;

    public PlaybackBar(
            View view,
            Devices devices,
            InputFocus focus,
            Timeline timeline,
            Clock clock,
            Hotkeys keys,
            Recording recording,
            boolean readsTimeKeys) {
        this.view = view;
        this.devices = devices;
        this.focus = focus;
        this.timeline = timeline;
        this.clock = clock;
        this.recording = recording;
        this.readsTimeKeys = readsTimeKeys;
        this.keys = keys;
        jumps = recording.keyframes().stream()
                .filter(keyframe -> keyframe.isJump() && keyframe.position() > recording.start())
                .mapToInt(Keyframe::position)
                .limit(MAX_MARKS)
                .toArray();
        lastUsed = clock.nanos();
        unit = Indicators.unit(view);
        top = view.height() - unit * 3;
        buttonsTop = top + unit * 1.25f;
        trackWidth = view.width() - unit;
    }

    void readControls(int position) {
        readKeys(position);
        if (hidden || focus.isCaptured()) {
            dragging = false;
            return;
        }
        boolean clicked = devices.wasPressed(Mouse.LEFT);
        if (clicked || devices.pointerMoved() || timeline.isPaused()) {
            lastUsed = clock.nanos();
        }
        if (clicked) {
            dragging = devices.pointerY() >= top - unit / 2 && devices.pointerY() < buttonsTop;
            for (Button button : buttons) {
                if (isUnderPointer(button)) {
                    press(button);
                }
            }
        }
        if (dragging && (clicked || devices.pointerMoved())) {
            double share = (devices.pointerX() - unit / 2) / trackWidth;
            seekWithin(recording.start() + Math.round(share * span()));
        }
        dragging &= devices.isDown(Mouse.LEFT);
    }

    private void readKeys(int position) {
        // Core reads these keys itself for a game that has them in live play.
        if (readsTimeKeys) {
            pressOn(Key.P, Button.PLAY);
            pressOn(Key.PERIOD, Button.FORWARD);
            pressOn(Key.LEFT_BRACKET, Button.SLOWER);
            pressOn(Key.RIGHT_BRACKET, Button.FASTER);
            pressOn(Key.BACKSLASH, Button.NORMAL);
        }
        pressOn(Key.COMMA, Button.BACK);
        pressOn(Key.T, Button.TAKE_OVER);
        long skip = (long) SKIP_SECONDS * recording.header().ticksPerSecond();
        seekOn(Key.PAGE_UP, position - skip);
        seekOn(Key.PAGE_DOWN, position + skip);
        seekOn(Key.HOME, 0);
        seekOn(Key.END, recording.end());
        hidden ^= keys.pressed(Key.H);
    }

    private void pressOn(Key key, Button button) {
        if (keys.pressed(key)) {
            press(button);
        }
    }

    private void seekOn(Key key, long position) {
        if (keys.pressed(key)) {
            seekWithin(position);
        }
    }

    private void seekWithin(long position) {
        pointedAt = (int) Math.max(recording.start(), Math.min(recording.lastSound(), position));
        view.send(new ReplayEvent(Kind.SEEK, (double) recording.tickAt(pointedAt)));
    }

    /** Returns the position that the player last chose, or -1. A request names only a tick, which a rewind may repeat. */
    int pointedAt() {
        return pointedAt;
    }

    private void press(Button button) {
        view.send(
                switch (button) {
                    case BACK -> new ReplayEvent(Kind.STEP_BACK);
                    case PLAY -> new ReplayEvent(timeline.isPaused() ? Kind.RESUME : Kind.PAUSE);
                    case FORWARD -> new ReplayEvent(Kind.STEP_FORWARD);
                    case SLOWER -> new ReplayEvent(Kind.SPEED, timeline.speed() / 2);
                    case NORMAL -> new ReplayEvent(Kind.SPEED, 1);
                    case FASTER -> new ReplayEvent(Kind.SPEED, timeline.speed() * 2);
                    case TAKE_OVER -> new ReplayEvent(Kind.TAKE_OVER);
                });
    }

    void draw(Canvas canvas, int position) {
        if (hidden) {
            return;
        }
        if (clock.nanos() - lastUsed > OPEN_NANOS) {
            canvas.rect(0, canvas.height(), xOf(position), unit / 4)
                    .anchor(0, 1)
                    .color(Indicators.GOLD);
            return;
        }
        canvas.rect(0, top, canvas.width(), unit * 3).color(Colors.BLACK).alpha(0.5f);
        float y = top + unit * 0.625f;
        canvas.rect(unit / 2, y, trackWidth, unit / 4).anchor(0, 0.5f).alpha(0.35f);
        canvas.rect(unit / 2, y, xOf(position) - unit / 2, unit / 4)
                .anchor(0, 0.5f)
                .color(Indicators.GOLD);
        for (int jump : jumps) {
            canvas.rect(xOf(jump), y, unit / 8, unit * 0.75f).centered().color(0x6FB7FF);
        }
        if (recording.crash() != null) {
            canvas.rect(xOf(recording.end()), y, unit / 4, unit).centered().color(Indicators.RED);
        }
        canvas.circle(xOf(position), y, unit * 0.375f);
        float middle = buttonsTop + unit * 0.875f;
        for (Button button : buttons) {
            drawButton(canvas, button, leftOf(button) + button.width * unit / 2, middle);
        }
        int seconds = (position - recording.start()) / recording.header().ticksPerSecond();
        canvas.text("", unit * 13, middle)
                .append(seconds / 60)
                .append(seconds % 60 < 10 ? ":0" : ":")
                .append(seconds % 60)
                .append("  ")
                .append(canvas.view().texts().format("tickwork.replay.tick").with("count", recording.tickAt(position)))
                .size(unit)
                .anchor(0, 0.5f);
    }

    private void drawButton(Canvas canvas, Button button, float x, float y) {
        if (isUnderPointer(button)) {
            canvas.rect(x, y, button.width * unit, unit * 1.5f)
                    .centered()
                    .rounded(unit / 4)
                    .alpha(0.2f);
        }
        double speed = timeline.speed();
        switch (button) {
            case BACK, FORWARD -> {
                float way = button == Button.BACK ? -unit : unit;
                Indicators.arrow(canvas, x - way * 0.375f, y, way * 0.625f, unit * 0.75f);
                canvas.rect(x + way * 0.375f, y, unit / 4, unit * 0.75f).centered();
            }
            case PLAY -> {
                if (timeline.isPaused()) {
                    Indicators.arrow(canvas, x - unit * 0.375f, y, unit * 0.875f, unit)
                            .color(Indicators.GOLD);
                } else {
                    canvas.rect(x - unit / 4, y, unit / 4, unit).centered();
                    canvas.rect(x + unit / 4, y, unit / 4, unit).centered();
                }
            }
            case NORMAL ->
                label(canvas, speed < 1 ? "1/" : "x", x, y).append(Math.round(speed < 1 ? 1 / speed : speed));
            case SLOWER -> label(canvas, "-", x, y);
            case FASTER -> label(canvas, "+", x, y);
            case TAKE_OVER ->
                label(canvas, canvas.view().texts().get("tickwork.replay.takeOver"), x, y)
                        .color(Indicators.GOLD);
        }
    }

    private Drawing.OfText label(Canvas canvas, String text, float x, float y) {
        return canvas.text(text, x, y).size(unit).centered();
    }

    private boolean isUnderPointer(Button button) {
        float x = devices.pointerX() - leftOf(button);
        float y = devices.pointerY();
        return x >= 0 && x < button.width * unit && y >= buttonsTop && y < view.height();
    }

    private float leftOf(Button button) {
        return button.left * unit + (button.left < 0 ? view.width() : 0);
    }

    private int span() {
        return Math.max(1, recording.end() - recording.start());
    }

    private float xOf(int position) {
        return unit / 2 + trackWidth * (position - recording.start()) / span();
    }
}
