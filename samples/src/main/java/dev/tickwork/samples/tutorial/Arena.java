package dev.tickwork.samples.tutorial;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Position;
import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import dev.tickwork.samples.tutorial.Bug.Kind;
import dev.tickwork.samples.tutorial.Swarm.Action;
import dev.tickwork.ui.Particles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The rules. These fields, and all that they point at, are the game's whole state. */
final class Arena implements Game {
    private static final int GEMS_A_LEVEL = 20;
    private static final Sound POP = Sound.of("swarm/pop.wav");
    private static final Sound BOOM = Sound.of("swarm/boom.wav");
    private static final Sound CHIME = Sound.of("swarm/gem.wav");
    private static final Particles SPARKS = Particles.burst(40)
            .speed(40, 300)
            .drag(3.5f)
            .life(0.4f, 1)
            .size(6, 0)
            .round()
            .glow();

    final List<Ship> ships = new ArrayList<>();
    final List<Bolt> bolts = new ArrayList<>();
    final List<Bug> bugs = new ArrayList<>();
    final List<Position> gems = new ArrayList<>();
    int lives = 3;
    int score;
    private int power; // gems in hand: they buy barrels and multiply the score
    private int wave;
    private int nextWave = 60; // ticks from now

    @Override
    public void step(Tick tick) {
        ships.removeIf(ship -> !tick.seat(ship.seat).isPresent());
        for (int seat = 0; seat < tick.seats(); seat++) {
            if (tick.seat(seat).isPresent() && !hasShip(seat)) ships.add(new Ship(seat));
        }
        if (ships.isEmpty()) return;

        for (Ship ship : ships) ship.step(tick, bolts, Math.min(5, level()));
        for (Bug bug : bugs) bug.hunt(nearestShip(bug.at).at, bugs);
        bolts.removeIf(bolt -> bolt.fly() || hits(bolt));
        gems.removeIf(gem -> collects(gem, tick));
        for (Ship ship : ships) {
            if (ship.safeTicks == 0 && bugs.stream().anyMatch(bug -> bug.touches(ship.at, 5))) crash(ship, tick);
        }
        bugs.stream().filter(bug -> bug.health <= 0).toList().forEach(bug -> burst(bug, tick));

        nextWave -= bugs.size() < 4 ? 5 : 1;
        if (nextWave <= 0) sendWave(tick.random());
        if (lives <= 0) tick.goTo(new GameOver(score, wave));
    }

    private int level() {
        return 1 + power / GEMS_A_LEVEL;
    }

    private boolean hasShip(int seat) {
        return ships.stream().anyMatch(ship -> ship.seat == seat);
    }

    private Ship nearestShip(Position to) {
        return ships.stream()
                .min(Comparator.comparingDouble(ship -> ship.at.distanceTo(to)))
                .orElseThrow();
    }

    private boolean hits(Bolt bolt) {
        for (Bug bug : bugs) {
            if (bug.touches(bolt.at(), 6)) {
                bug.health--;
                bug.flashTicks = 3;
                return true;
            }
        }
        return false;
    }

    private boolean collects(Position gem, Tick tick) {
        Position ship = nearestShip(gem).at;
        if (gem.distanceTo(ship) < 80) gem.move((ship.x() - gem.x()) / 6, (ship.y() - gem.y()) / 6);
        if (gem.distanceTo(ship) > 20) return false;
        power++;
        tick.play(CHIME).pitch(1 + (float) (power % GEMS_A_LEVEL) / GEMS_A_LEVEL); // climbs towards the next barrel
        return true;
    }

    private void crash(Ship ship, Tick tick) {
        lives--;
        power /= 2;
        ship.safeTicks = 150;
        for (Bug bug : bugs) if (bug.touches(ship.at, 140)) bug.health = 0;
        tick.play(SPARKS).at(ship.at.x(), ship.at.y()).color(ship.color()).strength(3);
        tick.play(BOOM);
        tick.shake(14);
    }

    private void burst(Bug bug, Tick tick) {
        float x = bug.at.x();
        float y = bug.at.y();
        bugs.remove(bug);
        gems.add(new Position(x, y));
        if (gems.size() > 60) gems.remove(0);
        score += 10 * bug.kind.health * level();
        tick.play(SPARKS).at(x, y).color(bug.kind.color).strength(0.4f + bug.kind.radius / 15);
        tick.play(POP).at(x, y).pitch(9 / bug.kind.radius);
        tick.shake(bug.kind.radius / 4);
        if (bug.kind != Kind.HIVE) return;
        for (int i = 0; i < 6; i++) bugs.add(new Bug(Kind.DART, x + 24 * Trig.cos(i), y + 24 * Trig.sin(i)));
    }

    private void sendWave(Rng random) {
        wave++;
        if (wave % 4 == 0) lives++;
        nextWave = 540;
        Position prey = random.pick(ships).at;
        for (int i = 0; i < 4 + wave * (2 + ships.size()) && bugs.size() < 150; i++) {
            Kind kind = i % 9 == 8 ? Kind.HIVE : random.chance(wave / (wave + 4f)) ? Kind.DART : Kind.WEAVER;
            float side = random.nextFloat(0, Trig.TAU);
            float away = random.nextFloat(200, 340);
            bugs.add(new Bug(kind, prey.x() + away * Trig.cos(side), prey.y() + away * Trig.sin(side)));
        }
    }

    @Override
    public void draw(Canvas canvas) {
        for (Ship ship : ships) {
            if (ship.seat != canvas.view().seat()) continue;
            canvas.camera().follow(ship.at, 0.15f).within(-40, -40, Swarm.WIDTH + 80, Swarm.HEIGHT + 80);
        }
        Neon.floor(canvas);
        for (Position gem : gems)
            canvas.rect(gem, 5, 5)
                    .centered()
                    .outline(1.2f)
                    .rotation(Trig.PI / 4)
                    .color(0xFFE14D);
        for (Bug bug : bugs) bug.draw(canvas);
        for (Bolt bolt : bolts) bolt.draw(canvas);
        for (Ship ship : ships) ship.draw(canvas);

        canvas.screen().text("", 12, 10).append(score).size(16).shadow(0x000000);
        canvas.text("x", 12, 32).append(level()).color(0xFFE14D);
        canvas.rect(32, 34, 60, 4).color(0xFFE14D).alpha(0.25f);
        canvas.rect(32, 34, 60f * (power % GEMS_A_LEVEL) / GEMS_A_LEVEL, 4).color(0xFFE14D);
        canvas.text("WAVE ", 320, 12).append(wave).anchor(0.5f, 0).shadow(0x000000);
        for (int i = 0; i < lives; i++) canvas.circle(622 - 16 * i, 18, 5).color(0x4DE1FF);
        if (wave < 2)
            canvas.text("WASD to fly. Mouse or arrows to shoot. Hold R to rewind.", 320, 336)
                    .centered();
    }

    @Override
    public void autopilot(Pilot pilot) {
        for (Ship ship : ships) {
            if (ship.seat != pilot.seat()) continue;
            float lap = pilot.tick() / 110f + 0.5f * ship.seat;
            pilot.axis(Action.LEFT, Action.RIGHT, (Swarm.WIDTH / 2f + 300 * Trig.cos(lap) - ship.at.x()) / 30);
            pilot.axis(Action.UP, Action.DOWN, (Swarm.HEIGHT / 2f + 200 * Trig.sin(lap) - ship.at.y()) / 30);
            bugs.stream()
                    .min(Comparator.comparingDouble(bug -> bug.at.distanceTo(ship.at)))
                    .ifPresent(bug -> pilot.point(bug.at.x(), bug.at.y()).hold(Action.FIRE));
        }
    }
}
