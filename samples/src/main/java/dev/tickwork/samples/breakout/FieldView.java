package dev.tickwork.samples.breakout;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Sprite;
import dev.tickwork.physics.Body;
import java.util.List;

/** Draws the playing field. Every animation is worked out from how long ago something happened. */
final class FieldView {
    private static final List<Integer> SEAT_TINTS = List.of(Colors.WHITE, 0xFFD890, 0xA0FFB0, 0xE8B0FF);
    private static final int FLASH_TICKS = 8;
    private static final int DEBRIS_TICKS = 36;
    private static final int TRAIL = 4;

    private FieldView() {}

    static void draw(Level level, Canvas canvas) {
        canvas.sprite(Art.SKIES.get(level.number - 1), 0, 0).layer(-2);
        for (int i = 0; i < level.bricks.all.size(); i++) {
            Brick brick = level.bricks.all.get(i);
            long age = canvas.tick() - brick.lastHit;
            if (brick.isStanding()) {
                drawBrick(canvas, brick, age);
            } else if (age < DEBRIS_TICKS) {
                drawRemains(canvas, brick, (int) age);
            }
        }
        for (int i = 0; i < level.powerUps.capsules.size(); i++) {
            Capsule capsule = level.powerUps.capsules.get(i);
            canvas.sprite(Art.CAPSULES.get(capsule.power.icon).at(canvas.tick()), capsule.body.position());
        }
        for (int i = 0; i < level.bolts.size(); i++) {
            canvas.sprite(Art.BOLT, level.bolts.get(i).body.position());
        }
        for (int seat = 0; seat < level.paddles.size(); seat++) {
            if (level.paddles.get(seat).isInPlay()) drawPaddle(canvas, level, seat);
        }
        for (int i = 0; i < level.balls.size(); i++) {
            drawBall(canvas, level.balls.get(i).body, level.bricks.multiplier() > 1);
        }
        canvas.sprite(Art.CABINET, 0, 0).layer(3);
    }

    private static void drawBrick(Canvas canvas, Brick brick, long age) {
        Sprite sprite = switch (brick.kind) {
            case PLAIN -> Art.BRICKS.get(brick.hue);
            case TOUGH -> Art.TOUGH_BRICKS.get(brick.hitsLeft - 1);
            case BOMB -> Art.BOMB.at(canvas.tick());
            case STEEL -> age < Art.STEEL_GLINT.ticks() ? Art.STEEL_GLINT.at(age) : Art.STEEL;
        };
        canvas.sprite(sprite, brick.body.x() + 3, brick.body.y() + 3)
                .color(Colors.BLACK)
                .alpha(0.4f)
                .layer(-1);
        canvas.sprite(sprite, brick.body.x(), brick.body.y()).flash(fade(age, FLASH_TICKS));
    }

    private static void drawRemains(Canvas canvas, Brick brick, int age) {
        float x = brick.body.centerX();
        float y = brick.body.centerY();
        if (brick.kind == Brick.Kind.BOMB && age < Art.BLAST.ticks()) {
            canvas.sprite(Art.BLAST.at(age), x, y).centered().layer(1);
        } else if (age < Art.POP.ticks()) {
            canvas.sprite(Art.POP.at(age), x, y).centered().color(brick.color()).layer(1);
        }
        canvas.text("", x, y - age / 3f)
                .append(brick.pointsGiven)
                .centered()
                .alpha(Math.min(1, 2 * fade(age, DEBRIS_TICKS)))
                .shadow(Art.INK)
                .layer(1);
    }

    private static void drawPaddle(Canvas canvas, Level level, int seat) {
        Paddle paddle = level.paddles.get(seat);
        Sprite sprite =
                (paddle.isWide() ? Art.WIDE_PADDLES : Art.PADDLES).get(level.powerUps.isOn(Power.LASER) ? 1 : 0);
        float x = canvas.x(paddle.body.position()) + paddle.body.width() / 2;
        float squash = fade(canvas.tick() - paddle.lastHit, FLASH_TICKS);
        canvas.sprite(sprite, x, paddle.body.bottom() + 2 * squash)
                .anchor(0.5f, 1)
                .scale(1 + 0.12f * squash, 1 - 0.2f * squash)
                .color(SEAT_TINTS.get(seat % SEAT_TINTS.size()))
                .flash(0.6f * squash)
                .alpha(level.phase == Level.Phase.LOST_BALL && level.phaseAge % 12 < 6 ? 0.3f : 1);
        if (level.phase == Level.Phase.SERVING)
            canvas.sprite(Art.BALL, x, Paddle.Y).anchor(0.5f, 1);
    }

    private static void drawBall(Canvas canvas, Body ball, boolean hot) {
        float x = canvas.x(ball.position());
        float y = canvas.y(ball.position());
        for (int i = TRAIL; i > 0; i--) {
            float seconds = i * 0.011f;
            canvas.sprite(Art.BALL, x - ball.velocityX() * seconds, y - ball.velocityY() * seconds)
                    .color(hot ? 0xFF8A3C : 0x3FC1F0)
                    .scale(1 - 0.12f * i)
                    .alpha(0.6f * fade(i, TRAIL + 1))
                    .layer(2);
        }
        canvas.sprite(Art.BALL, x, y).layer(2);
    }

    /** Falls from 1 to 0 as {@code age} reaches {@code length}. */
    private static float fade(long age, int length) {
        return Math.max(0, 1 - (float) age / length);
    }
}
