package dev.tickwork.samples.platformer;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Sprite;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Body;

/** Draws the world of a level. */
final class LevelView {
    private static final int SKY = 0x5FA8E0;

    /** A press trembles for this many ticks before it drops. */
    private static final int WARNING_TICKS = 28;

    private LevelView() {}

    static void draw(Level level, Canvas canvas) {
        Course course = level.course;
        long now = canvas.tick();
        canvas.clear(SKY);
        course.live.draw(canvas);
        for (int i = 0; i < course.checkpoints.size(); i++) {
            MapObject post = course.checkpoints.get(i);
            drawPost(canvas, level.hasPassed(post) ? "lit" : "unlit", post);
        }
        for (int i = 0; i < course.signs.size(); i++) drawPost(canvas, "sign", course.signs.get(i));
        if (course.goal != null)
            drawPost(canvas, level.outro > 0 && level.journey.lives > 0 ? "ring" : "goal", course.goal);
        for (int i = 0; i < course.conveyors.size(); i++) drawConveyor(canvas, course.conveyors.get(i));
        for (int i = 0; i < course.movers.size(); i++) drawMover(canvas, course.movers.get(i));
        for (int i = 0; i < level.enemies.size(); i++) drawEnemy(canvas, level.enemies.get(i));
        for (int i = level.heroes.size() - 1; i >= 0; i--) drawHero(canvas, level.heroes.get(i), level.outro);
        for (int i = 0; i < level.shots.size() && level.outro == 0; i++) {
            Shot shot = level.shots.get(i);
            Position at = shot.body.position();
            canvas.sprite(
                            Art.PARTS
                                    .animation(shot.friendly ? "bolt" : "ember")
                                    .at(now),
                            canvas.x(at) + 3,
                            canvas.y(at) + 3)
                    .centered()
                    .flipX(shot.body.velocityX() < 0);
        }
    }

    private static void drawPost(Canvas canvas, String animation, MapObject at) {
        canvas.sprite(Art.POSTS.animation(animation).at(canvas.tick()), at.centerX(), at.bottom())
                .anchor(0.5f, 1);
    }

    private static void drawConveyor(Canvas canvas, Body belt) {
        Sprite link = Art.PARTS.animation("belt").at(canvas.tick());
        for (float x = belt.x(); x < belt.right(); x += 16)
            canvas.sprite(link, x, belt.y()).flipX(belt.surfaceSpeed() < 0);
    }

    private static void drawMover(Canvas canvas, Mover mover) {
        Body body = mover.body;
        float x = canvas.x(body.position());
        float y = canvas.y(body.position());
        if (mover.isLift) {
            Sprite rotor = Art.PARTS.animation("rotor").at(canvas.tick());
            canvas.sprite(rotor, x + 2, y + 6);
            canvas.sprite(rotor, x + body.width() - 18, y + 6);
            canvas.sprite(Art.LIFT, x, y).size(body.width(), 8).nineSlice(3);
            return;
        }
        for (float link = mover.home.y(); link < y; link += 16) {
            canvas.sprite(Art.PARTS.animation("rod").at(0), x + body.width() / 2 - 8, link);
        }
        boolean angry = mover.restLeft() < WARNING_TICKS;
        float tremble = angry && mover.restLeft() > 0 ? canvas.tick() / 2 % 2 - 0.5f : 0;
        canvas.sprite(Art.PRESS.frame(angry ? 1 : 0), x + tremble, y).size(body.width(), body.height());
    }

    private static void drawEnemy(Canvas canvas, Enemy enemy) {
        Body body = enemy.body;
        boolean leaps = enemy.kind == Enemy.Kind.FROG && !body.isOnGround();
        boolean winds = enemy.kind != Enemy.Kind.BAT && enemy.clock > Enemy.ATTACK_TICKS - 30;
        float squash = enemy.flash * 0.04f + (winds ? 0.15f : 0);
        Sprite sprite = Art.ENEMIES.animation(leaps ? "leap" : enemy.kind.tag).at(canvas.tick());
        canvas.sprite(sprite, canvas.x(body.position()) + body.width() / 2, canvas.y(body.position()) + body.height())
                .anchor(0.5f, 1)
                .scale(1 + squash, 1 - squash)
                .flipX(enemy.facing < 0)
                .color(enemy.flash > 0 ? 0xFF7070 : Colors.WHITE);
    }

    private static void drawHero(Canvas canvas, Hero hero, int outro) {
        if (!hero.isAlive()) return;
        Position at = hero.body.position();
        float stretch = outro > 0 ? 0 : hero.stretch;
        float hop = 8 * Math.abs(Trig.sin(outro * 0.12f));
        boolean blinks = outro == 0 && hero.grace / 4 % 2 == 1;
        Sprite sprite = Art.HEROES
                .get(hero.seat)
                .animation(outro > 0 ? "cheer" : pose(hero))
                .at(canvas.tick());
        canvas.sprite(sprite, canvas.x(at) + Hero.WIDTH / 2, canvas.y(at) + Hero.HEIGHT - hop)
                .anchor(0.5f, 1)
                .scale(1 - 0.7f * stretch, 1 + stretch)
                .flipX(hero.aim() < 0)
                .alpha(blinks ? 0.55f : 1);
    }

    private static String pose(Hero hero) {
        if (hero.stun > 0) return "hurt";
        if (hero.legs.isWallSliding()) return "slide";
        if (!hero.body.isOnGround()) return hero.body.velocityY() < 0 ? "jump" : "fall";
        if (hero.crouchTicks > 0) return "crouch";
        return Math.abs(hero.body.velocityX()) > 10 ? "run" : "idle";
    }
}
