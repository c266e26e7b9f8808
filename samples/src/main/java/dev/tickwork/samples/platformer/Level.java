package dev.tickwork.samples.platformer;

import dev.tickwork.assets.MapObject;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.DeathEvent;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Seat;
import dev.tickwork.core.SpawnEvent;
import dev.tickwork.core.Tick;
import dev.tickwork.memory.Pool;
import dev.tickwork.physics.Body;
import dev.tickwork.physics.Contact;
import dev.tickwork.physics.PhysicsCorrection;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One level's rules. Its fields are all the state there is: replays, saves and rollback need nothing more. */
final class Level implements Scene {
    static final int OUTRO_TICKS = 150;
    static final int RESPAWN_TICKS = 70;
    static final int CATCH_UP_TICKS = 30;

    /** Heroes further apart than this share of the screen no longer fit on one. */
    private static final float TOGETHER = 0.6f;

    /** Players' replays of the built-in maps predate every correction. A new game needs no such list. */
    private static final Set<PhysicsCorrection> LEFT_OUT = EnumSet.allOf(PhysicsCorrection.class);

    final Journey journey;
    final int index;
    final Course course;
    final List<Hero> heroes = new ArrayList<>();
    final List<Enemy> enemies = new ArrayList<>();
    final Pool<Shot> shots = Pool.of(32, Shot.class);
    final int gems;
    int gemsFound;
    MapObject checkpoint;
    int age;

    /** Ticks since the level was cleared or the last life was lost, or 0 until then. */
    int outro;

    Level(Journey journey, int index) {
        this.journey = journey;
        this.index = index;
        course = new Course(journey.maps.get(index));
        checkpoint = course.start;
        gems = course.countItems("Gem");
        journey.gemsOffered += gems;
        for (int seat = 0; seat < WindUp.SEATS; seat++) heroes.add(new Hero(seat, course.start));
        for (Enemy.Kind kind : Enemy.Kind.values()) course.live.spawn(kind.tag, at -> enemies.add(new Enemy(kind, at)));
        for (Enemy enemy : enemies) course.world.add(enemy.body);
        course.live.setVisible(course.start, false);
    }

    @Override
    public String name() {
        return "Level" + (index + 1);
    }

    @Override
    public void assets(Consumer<Asset> needed) {
        needed.accept(course.map);
    }

    @Override
    public void enter(Tick tick) {
        tick.music(Sounds.TUNES.get(index));
    }

    @Override
    public void step(Tick tick) {
        age++;
        if (outro > 0) {
            if (++outro == OUTRO_TICKS) carryOn(tick);
            return;
        }
        journey.ticks++;
        for (int i = 0; i < heroes.size(); i++) control(heroes.get(i), tick.seat(i), tick);
        for (int i = 0; i < enemies.size(); i++) enemies.get(i).step(this, tick);
        for (int i = 0; i < course.movers.size(); i++) {
            if (course.movers.get(i).step(this, tick)) slam(course.movers.get(i).body, tick);
        }
        course.world.step(tick.seconds(), WindUp.MAPS.contains(course.map) ? LEFT_OUT : Set.of());
        for (int i = shots.size() - 1; i >= 0; i--) {
            if (shots.get(i).strike(tick)) remove(shots.get(i), tick);
        }
        for (int i = 0; i < heroes.size(); i++) {
            if (heroes.get(i).isAlive()) meetWorld(heroes.get(i), tick);
        }
    }

    private void control(Hero hero, Seat seat, Tick tick) {
        if (!seat.isPresent()) {
            course.world.remove(hero.body);
        } else if (hero.isAlive()) {
            hero.move(seat, tick);
            if (hero.pullsTrigger(seat)) shoot(hero.body, hero.aim(), true, tick);
            Hero leader = leader();
            if (leader != null && hero.crouchTicks >= CATCH_UP_TICKS && areApart(hero, leader)) {
                hero.appear(leader.footingX, leader.footingY, tick);
            }
        } else if (!hero.awaited) {
            summon(hero, 0, tick);
        }
    }

    private void summon(Hero hero, int delay, Tick tick) {
        hero.awaited = true;
        tick.events().spawn(hero, checkpoint.centerX(), checkpoint.bottom()).after(delay);
    }

    void shoot(Body from, int direction, boolean friendly, Tick tick) {
        Shot shot = shots.tryAcquire();
        if (shot == null) return;
        shot.fire(from, direction, friendly);
        course.world.add(shot.body);
        tick.play(Sounds.SHOOT).at(from.x(), from.y()).pitch(friendly ? 1 : 0.5f);
    }

    private void remove(Shot shot, Tick tick) {
        tick.play(Art.PUFF).at(shot.body.centerX(), shot.body.centerY());
        course.world.remove(shot.body);
        shots.release(shot);
    }

    private void slam(Body press, Tick tick) {
        Hero near = heroNear(press, WindUp.WIDTH / 2f);
        if (near == null) return;
        tick.play(Sounds.SLAM).at(press.centerX(), press.bottom());
        tick.play(Art.DUST).at(press.centerX(), press.bottom() + 6).strength(2);
        tick.shake(1.5f).onlyFor(near.seat);
    }

    private void meetWorld(Hero hero, Tick tick) {
        Body body = hero.body;
        if (body.isCrushed() || body.y() > course.bottom()) tick.events().death(hero);
        boolean falling = body.velocityY() > 0;
        for (Contact hit = body.firstContact(); hit != null; hit = hit.next()) {
            if (!(hit.otherOwner() instanceof Enemy enemy) || !enemy.isAlive()) continue;
            if (falling && body.bottom() < enemy.body.bottom() - 2 && enemy.kind != Enemy.Kind.HEDGEHOG) {
                enemy.hit(enemy.kind.hits, tick);
                hero.bounce(hero.jumpHeld ? Hero.JUMP + 12 : 30);
            } else {
                hero.hurt(tick);
            }
        }
        Items.touch(hero, this, tick);
        if (isOnFirmGround(body)) {
            hero.footingX = body.centerX();
            hero.footingY = body.bottom();
        }
        for (int i = course.checkpoints.size() - 1; i >= 0; i--) {
            if (Course.isAt(course.checkpoints.get(i), body)) reach(course.checkpoints.get(i), hero, tick);
        }
        if (outro == 0 && course.isAtGoal(body)) {
            outro = 1;
            tick.music(null);
            tick.play(Sounds.CLEAR);
            tick.play(Art.SPARKLE).at(body.centerX(), body.y()).color(Art.GOLD).strength(5);
        }
    }

    private boolean isOnFirmGround(Body body) {
        Body ground = body.ground();
        if (ground == null || ground.kind() != Body.Kind.STATIC || ground.surfaceSpeed() != 0) return false;
        for (int i = 0; i < course.movers.size(); i++) {
            if (Math.abs(course.movers.get(i).body.centerX() - body.centerX()) < 32) return false;
        }
        return !course.isHazardAt(body.centerX(), body.centerY());
    }

    private void reach(MapObject post, Hero hero, Tick tick) {
        if (hero.hearts > 0) hero.hearts = Hero.HEARTS;
        if (hasPassed(post)) return;
        checkpoint = post;
        tick.play(Sounds.CHECKPOINT).at(post.centerX(), post.bottom());
        tick.play(Art.SPARKLE)
                .at(post.centerX(), post.bottom() - 26)
                .color(Art.GOLD)
                .strength(2.5f);
    }

    /** Returns whether the team's checkpoint is this one, or nearer the goal. */
    boolean hasPassed(MapObject post) {
        return checkpoint != course.start && distanceToGoal(checkpoint.centerX()) <= distanceToGoal(post.centerX());
    }

    @Override
    public void onEvent(Object event, Tick tick) {
        if (event instanceof DeathEvent death) {
            if (death.subject() instanceof Hero hero && hero.isAlive()) lose(hero, tick);
            if (death.subject() instanceof Enemy enemy) defeat(enemy, tick);
        } else if (event instanceof SpawnEvent spawn && spawn.subject() instanceof Hero hero) {
            hero.awaited = false;
            if (!tick.seat(hero.seat).isPresent()) return;
            // Beside a friend if one is still standing, so that nobody comes back off the screen.
            Hero leader = leader();
            hero.appear(
                    leader == null ? spawn.x() : leader.footingX, leader == null ? spawn.y() : leader.footingY, tick);
            hero.hearts = Hero.HEARTS;
            course.world.add(hero.body);
        }
    }

    private void lose(Hero hero, Tick tick) {
        course.world.remove(hero.body);
        hero.hearts = 0;
        float y = Math.min(hero.body.centerY(), course.bottom());
        tick.play(Art.SCRAP).at(hero.body.centerX(), y).strength(1.6f);
        tick.play(Art.SPARKLE)
                .at(hero.body.centerX(), y)
                .color(Art.SEAT_COLORS.get(hero.seat))
                .strength(3);
        tick.play(Sounds.LOSE).at(hero.body.centerX(), y);
        tick.shake(6).onlyFor(hero.seat);
        if (outro > 0) return;
        // A fall costs a life only when nobody is left standing.
        if (leader() == null && --journey.lives == 0) outro = 1;
        else summon(hero, RESPAWN_TICKS, tick);
    }

    private void defeat(Enemy enemy, Tick tick) {
        course.world.remove(enemy.body);
        enemies.remove(enemy);
        tick.play(Art.POOF).at(enemy.body.centerX(), enemy.body.centerY());
        tick.play(Sounds.POP).at(enemy.body.centerX(), enemy.body.centerY());
    }

    private void carryOn(Tick tick) {
        boolean more = journey.lives > 0 && index + 1 < journey.maps.size();
        tick.goTo(more ? new Level(journey, index + 1) : new Ending(journey, index, journey.lives > 0));
    }

    /** Returns the living hero who is nearest the goal, or null. */
    @Nullable
    Hero leader() {
        Hero best = null;
        for (int i = 0; i < heroes.size(); i++) {
            Hero hero = heroes.get(i);
            if (hero.isAlive() && (best == null || isAhead(hero, best))) best = hero;
        }
        return best;
    }

    boolean isAhead(Hero hero, Hero other) {
        return distanceToGoal(hero.body.centerX()) < distanceToGoal(other.body.centerX());
    }

    private float distanceToGoal(float x) {
        return Math.abs(course.goalX() - x);
    }

    static boolean areApart(Hero one, Hero other) {
        return Math.abs(one.body.x() - other.body.x()) > TOGETHER * WindUp.WIDTH
                || Math.abs(one.body.y() - other.body.y()) > TOGETHER * WindUp.HEIGHT;
    }

    boolean hasRider(Body platform) {
        for (int i = 0; i < heroes.size(); i++) {
            if (heroes.get(i).body.ground() == platform) return true;
        }
        return false;
    }

    /** Returns the living hero who is nearest to a body and within {@code range} pixels, or null. */
    @Nullable
    Hero heroNear(Body body, float range) {
        Hero best = null;
        float least = range;
        for (int i = 0; i < heroes.size(); i++) {
            float distance = heroes.get(i).body.position().distanceTo(body.position());
            if (heroes.get(i).isAlive() && distance < least) {
                best = heroes.get(i);
                least = distance;
            }
        }
        return best;
    }

    @Override
    public void autopilot(Pilot pilot) {
        Autopilot.play(this, pilot);
    }

    @Override
    public void draw(Canvas canvas) {
        Framing.aim(this, canvas);
        LevelView.draw(this, canvas);
        Hud.draw(this, canvas.screen());
    }
}
