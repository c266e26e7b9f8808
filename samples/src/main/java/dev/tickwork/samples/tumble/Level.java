package dev.tickwork.samples.tumble;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Soundscape;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Rng;
import dev.tickwork.rigid.RigidBody;
import java.util.ArrayList;
import java.util.List;

/** One level's rules. The rigid world is a field like any other, so replays, saves and rollback need nothing more. */
final class Level implements Scene {
    static final int POINTS_PER_KNIGHT = 500;
    static final int POINTS_PER_SPARE_SHOT = 300;
    private static final int SHOTS_PER_FRIEND = 2;
    private static final int LAST_CHANCE_TICKS = 330; // for things to fall after the last throw
    private static final int INTERLUDE_TICKS = 200;
    private static final float CAMP = 192; // The level is lost if a knight drives past this x.

    final Stage stage;
    final Catapult[] catapults;
    final Site site;
    final List<Shot> shots = new ArrayList<>();
    private final Impacts impacts = new Impacts();
    private final Autopilot autopilot = new Autopilot();

    int age;
    int thrown;
    private int sinceThrow;

    /** Ticks since the level was won or lost, or 0 while play goes on. */
    int over;

    boolean isWon;

    Level(Stage stage, Catapult[] catapults, Rng random) {
        this.stage = stage;
        this.catapults = catapults;
        site = stage.build(random);
        int most = stage.shots.size() + SHOTS_PER_FRIEND * (catapults.length - 1);
        for (int i = 0; i < most; i++) shots.add(new Shot(stage.shots.get(i % stage.shots.size())));
    }

    @Override
    public String name() {
        return "Level" + (stage.index() + 1);
    }

    @Override
    public void enter(Tick tick) {
        tick.music(stage == Stage.CONVOY ? Sounds.MARCH : Sounds.JIG);
        for (Catapult catapult : catapults) catapult.reset();
    }

    @Override
    public void step(Tick tick) {
        age++;
        sinceThrow++;
        for (Catapult catapult : catapults) {
            if (catapult.control(tick.seat(catapult.seat), over == 0 && shotsLeft() > 0, tick)) launch(catapult, tick);
        }
        for (int i = 0; i < site.vehicles.size(); i++) site.vehicles.get(i).drive();
        site.world.step(tick.seconds());
        impacts.step(site.world, tick);
        for (int i = 0; i < site.knights.size(); i++) {
            if (site.knights.get(i).shouldFall()) fell(site.knights.get(i), tick);
        }
        if (over == 0) judge(tick);
        else if (++over == INTERLUDE_TICKS) carryOn(tick);
    }

    /** Returns how many shots the players still share. */
    int shotsLeft() {
        int friends = -1;
        for (Catapult catapult : catapults) friends += catapult.hasPlayed ? 1 : 0;
        return stage.shots.size() + SHOTS_PER_FRIEND * Math.max(0, friends) - thrown;
    }

    private void launch(Catapult catapult, Tick tick) {
        shots.get(thrown++).launch(catapult, site.world);
        sinceThrow = 0;
        tick.play(Sounds.THROW).at(catapult.x, Catapult.FLOOR);
        tick.play(Art.DUST).at(catapult.x, Catapult.FLOOR);
    }

    private void fell(Knight knight, Tick tick) {
        knight.goLimp();
        if (impacts.culprit != null) impacts.culprit.score += POINTS_PER_KNIGHT;
        RigidBody head = knight.head.body;
        tick.play(Sounds.OUCH).at(head.x(), head.y()).pitch(1.4f - 0.1f * site.standing());
        tick.play(Art.STARS).at(head.x(), head.y());
        tick.play(Art.POINTS).at(head.x(), head.y() - 14);
    }

    private void judge(Tick tick) {
        isWon = site.standing() == 0;
        if (!isWon && !isOverrun() && (shotsLeft() > 0 || sinceThrow < LAST_CHANCE_TICKS)) return;
        over = 1;
        tick.music(null);
        if (!isWon) return;
        tick.play(Sounds.CLEAR);
        for (Catapult catapult : catapults) {
            if (catapult.isPresent) catapult.score += POINTS_PER_SPARE_SHOT * shotsLeft();
        }
    }

    boolean isOverrun() {
        for (int i = 0; i < site.vehicles.size(); i++) {
            Vehicle vehicle = site.vehicles.get(i);
            if (vehicle.isDriven() && vehicle.front() < CAMP) return true;
        }
        return false;
    }

    private void carryOn(Tick tick) {
        int next = stage.index() + 1;
        if (isWon && next < Stage.ALL.size()) tick.goTo(new Level(Stage.ALL.get(next), catapults, tick.random()));
        else tick.goTo(new Ending(isWon, stage, catapults));
    }

    @Override
    public void sounds(Soundscape sounds) {
        for (int i = 0; i < site.vehicles.size(); i++) {
            RigidBody chassis = site.vehicles.get(i).chassis;
            if (chassis.world() == null || chassis.speed() < 2) continue;
            sounds.loop(Sounds.RUMBLE, i).at(chassis.x(), chassis.y()).strength(Math.min(1, chassis.speed() / 15));
        }
    }

    @Override
    public void autopilot(Pilot pilot) {
        autopilot.play(this, catapults[pilot.seat()], pilot);
    }

    @Override
    public void draw(Canvas canvas) {
        SiteView.draw(site, stage, canvas);
        CatapultView.draw(this, canvas);
        Hud.draw(this, canvas);
    }
}
