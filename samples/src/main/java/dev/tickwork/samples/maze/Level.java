package dev.tickwork.samples.maze;

import dev.tickwork.assets.AsciiMap;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.math.Position;
import dev.tickwork.physics.movement.GridMover;
import dev.tickwork.samples.maze.Maze.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One level's rules. Its fields are all the state there is: replays, saves and rollback need nothing more. */
final class Level implements Scene {
    static final List<AsciiMap> MAPS =
            List.of(AsciiMap.of("maze/level1.txt"), AsciiMap.of("maze/level2.txt"), AsciiMap.of("maze/level3.txt"));

    static final int SUN_TICKS = 420;
    private static final int INTERLUDE_TICKS = 110;
    private static final int DAZE_TICKS = 50;
    private static final float CRITTER_SPEED_PER_LEVEL = 4; // px/s
    private static final float SCARED_SPEED = 36;
    private static final float RUSH_SPEED = 84;
    private static final float TOUCH = 9; // px between middles

    final int number;
    final Crew crew;
    final Board board;
    final Coins coins;
    final Bombs bombs;
    final List<Critter> critters = new ArrayList<>();
    private final Instincts instincts = new Instincts();
    private transient @Nullable Autopilot autopilot;

    int age;

    /** Ticks since the level was cleared or the last life lost, or 0 while play goes on. */
    int over;

    /** Ticks for which a sunstone still shines. */
    int sun;

    /** Ticks since a coin was last picked up. */
    int drought;

    /** Coins picked up without a pause. Each rings a little higher. */
    private int streak;

    /** Critters caught by the light of this sunstone. Each is worth more. */
    private int catches;

    Level(int number, AsciiMap map, Crew crew) {
        this.number = number;
        this.crew = crew;
        board = new Board(map);
        coins = new Coins(board);
        bombs = new Bombs(board, crew);
        for (int nest : board.take(Board.ENEMY)) {
            critters.add(new Critter(Critter.Kind.ALL.get(critters.size() % Critter.Kind.ALL.size()), nest, board));
        }
    }

    @Override
    public String name() {
        return "Level" + number;
    }

    boolean isUsersMap() {
        return !MAPS.contains(board.grid.map());
    }

    @Override
    public void enter(Tick tick) {
        tick.music(Sounds.TUNES.get(number - 1));
        for (Mole mole : crew.moles) mole.arrive(board);
        instincts.prepare(this);
    }

    @Override
    public void step(Tick tick) {
        age++;
        drought++;
        bombs.step(tick);
        if (over > 0) {
            if (++over == INTERLUDE_TICKS) carryOn(tick);
            return;
        }
        if (sun > 0) sun--;
        for (Mole mole : crew.moles) control(mole, tick.seat(mole.seat), tick);
        instincts.forget();
        for (int i = 0; i < critters.size(); i++) move(critters.get(i), tick);
        if (crew.lives <= 0 || coins.pool.size() == 0) {
            over = 1;
            tick.music(null);
            if (coins.pool.size() == 0) tick.play(Sounds.CLEAR);
        }
    }

    private void carryOn(Tick tick) {
        boolean cleared = coins.pool.size() == 0;
        if (cleared && number < MAPS.size() && !isUsersMap()) {
            crew.lives = Math.min(Crew.MAX_LIVES, crew.lives + 1);
            tick.goTo(new Level(number + 1, MAPS.get(number), crew));
        } else {
            tick.goTo(new Ending(cleared, crew));
        }
    }

    private void control(Mole mole, Seat seat, Tick tick) {
        boolean joins = seat.isPresent() && !mole.isPresent;
        mole.isPresent = seat.isPresent();
        if (joins) crew.welcome(mole);
        if (joins || (mole.out > 0 && --mole.out == 0)) mole.arrive(board);
        if (!mole.isInPlay()) return;
        if (seat.pressed(Action.BOMB) && !joins) bombs.light(mole, tick);
        mole.walk(seat, board, crew.present() > 1, tick);
        int cell = board.cell(mole.mover);
        pickUp(mole, cell, tick);
        int blasts = mole.shield > 0 ? 0 : bombs.burning(cell);
        if ((blasts & (1 << mole.seat)) != 0) knockOut(mole, tick);
        else if (blasts != 0) mole.dazed = DAZE_TICKS;
    }

    private void pickUp(Mole mole, int cell, Tick tick) {
        float x = board.x(cell);
        float y = board.y(cell);
        if (coins.take(cell)) {
            streak = drought < 30 ? streak + 1 : 0;
            drought = 0;
            crew.bankCoin(mole, tick);
            tick.play(Sounds.COIN).at(x, y).pitch(Sounds.SCALE[streak % Sounds.SCALE.length]);
            tick.play(Art.GLINTS).at(x, y).color(Art.GOLD);
        }
        if (board.at(cell) == Board.SUNSTONE) {
            board.clear(cell);
            crew.score += 50;
            sun = SUN_TICKS;
            catches = 0;
            for (int i = 0; i < critters.size(); i++) critters.get(i).isScared = true;
            tick.play(Sounds.SUN);
            tick.play(Art.RAYS).at(x, y);
        }
        for (int i = bombs.gear.size() - 1; i >= 0; i--) {
            if (bombs.gear.get(i).cell != cell) continue;
            bombs.gear.get(i).equip(mole);
            bombs.gear.release(bombs.gear.get(i));
            tick.play(Sounds.GEAR).at(x, y);
            tick.play(Art.GLINTS).at(x, y).strength(2);
        }
    }

    private void move(Critter critter, Tick tick) {
        critter.isScared &= sun > 0;
        if (critter.asleep > 0) {
            critter.asleep--;
            return;
        }
        GridMover mover = critter.mover;
        float pace = critter.isScared ? SCARED_SPEED : critter.kind.speed + CRITTER_SPEED_PER_LEVEL * number;
        mover.setSpeed(critter.isRushing ? RUSH_SPEED : pace);
        int turning = board.nextCell(mover);
        // Dynamite bars the way, and a critter stands and sniffs at it.
        boolean barred = critter.way != null && bombs.litAt(board.beside(turning, critter.way)) != null;
        mover.update(board, barred ? null : critter.way, tick.seconds());
        if (board.nextCell(mover) != turning || (!mover.isMoving() && tick.every(10))) {
            critter.way = instincts.choose(critter, this, tick.random());
        }
        if (bombs.burning(board.cell(mover)) != 0) defeat(critter, 0, tick);
        for (Mole mole : crew.moles) {
            if (critter.asleep > 0 || !mole.isInPlay()) continue;
            if (mole.mover.position().distanceTo(mover.position()) > TOUCH) continue;
            if (critter.isScared) defeat(critter, Math.min(3, catches++), tick);
            else if (mole.shield == 0) knockOut(mole, tick);
        }
    }

    private void defeat(Critter critter, int doublings, Tick tick) {
        Position at = critter.mover.position();
        crew.score += 100 << doublings;
        tick.play(Sounds.POP).at(at.x(), at.y()).pitch(Sounds.SCALE[doublings]);
        tick.play(Art.PUFF).at(at.x(), at.y());
        tick.play(Art.POINTS.get(doublings)).at(at.x(), at.y() - 6);
        critter.sendHome(board);
    }

    private void knockOut(Mole mole, Tick tick) {
        Position at = mole.mover.position();
        crew.lives = Math.max(0, crew.lives - 1);
        mole.out = Mole.OUT_TICKS;
        tick.play(Sounds.OUCH).at(at.x(), at.y());
        tick.play(Art.PUFF).at(at.x(), at.y());
        tick.shake(4);
    }

    @Nullable
    Mole moleAt(int cell) {
        for (Mole mole : crew.moles) {
            if (mole.isInPlay() && board.cell(mole.mover) == cell) return mole;
        }
        return null;
    }

    @Override
    public void assets(Consumer<Asset> needed) {
        needed.accept(Art.CAVES.get(number - 1).block().image());
    }

    @Override
    public void autopilot(Pilot pilot) {
        if (autopilot == null) autopilot = new Autopilot(this);
        autopilot.play(crew.moles[pilot.seat()], pilot);
    }

    @Override
    public void draw(Canvas canvas) {
        LevelView.draw(this, canvas);
        Hud.draw(this, canvas);
    }
}
