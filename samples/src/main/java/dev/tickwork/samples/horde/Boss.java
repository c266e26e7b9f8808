package dev.tickwork.samples.horde;

import dev.tickwork.core.Tick;
import dev.tickwork.math.Position;
import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.TileGrid;
import java.util.List;

/** The Gloom King. He stalks, then stops and shows one of three attacks before he makes it. */
final class Boss {
    static final int WARNING_TICKS = 60;
    static final float CHARGE_LENGTH = 190;

    private static final int CHARGE_TICKS = 30;
    private static final int ORBS = 18;

    enum Move {
        STALK,
        RAIN,
        RING,
        CHARGE
    }

    private static final List<Move> ATTACKS = List.of(Move.RING, Move.CHARGE, Move.RAIN);

    long foe = Crowd.NONE;
    Move move = Move.STALK;
    int age; // Of the move.
    float aim;

    private float fullHealth;
    private int attacks;

    void arrive(Foes foes, float toughness, float x, float y) {
        foe = foes.spawn(Species.TABLE.get("king"), toughness, x, y);
        if (!isIn(foes)) return;
        foes.crowd.setMass(foe, 100_000);
        fullHealth = foes.health(foe);
    }

    boolean isIn(Foes foes) {
        return foes.crowd.contains(foe);
    }

    float healthShare(Foes foes) {
        return Math.max(0, foes.health(foe) / fullHealth);
    }

    void step(Night night, Tick tick) {
        if (!isIn(night.foes)) return;
        Crowd<Void> crowd = night.foes.crowd;
        float x = crowd.x(foe);
        float y = crowd.y(foe);
        Hero prey = night.party.nearest(x, y);
        if (prey == null) return;
        boolean isEnraged = healthShare(night.foes) < 0.5f;
        age++;
        if (move == Move.STALK) {
            // He goes straight through the ruins, which would trap someone of his size.
            crowd.steer(foe, prey.at.x(), prey.at.y(), prey.distanceTo(x, y) > 160 ? 110 : 40);
            smashWalls(night.arena.walls, x, y, tick);
            if (age < (isEnraged ? 60 : 130) || prey.distanceTo(x, y) > 160) return;
            begin(ATTACKS.get(attacks++ % ATTACKS.size()));
            aim = Trig.atan2(prey.at.y() - y, prey.at.x() - x);
            tick.play(Sounds.ROAR).at(x, y).pitch(1.3f).strength(0.7f);
            return;
        }
        crowd.setVelocity(foe, 0, 0);
        int since = age - WARNING_TICKS;
        if (move == Move.RAIN && age % 12 == 0) rain(night, tick.random());
        if (move == Move.RING && (since == 0 || (isEnraged && since == 25))) ring(night.threats, x, y, tick);
        if (move == Move.CHARGE && since >= 0) {
            float speed = CHARGE_LENGTH / CHARGE_TICKS * Horde.SECOND;
            crowd.setVelocity(foe, speed * Trig.cos(aim), speed * Trig.sin(aim));
            smashWalls(night.arena.walls, x, y, tick);
            if (since == 0) tick.shake(5);
        }
        if (since >= CHARGE_TICKS) begin(Move.STALK);
    }

    private void begin(Move next) {
        move = next;
        age = 0;
    }

    private void ring(Threats threats, float x, float y, Tick tick) {
        aim += Trig.PI / ORBS;
        for (int i = 0; i < ORBS; i++) threats.spit(x, y, aim + i * Trig.TAU / ORBS, 18);
        tick.play(Sounds.SPIT).at(x, y).pitch(0.6f).strength(2);
    }

    private static void rain(Night night, Rng random) {
        for (int i = 0; i < night.party.heroes.size(); i++) {
            Position at = night.party.heroes.get(i).at;
            night.threats.mark(at.x() + random.nextFloat(-45, 45), at.y() + random.nextFloat(-45, 45), 24, 24);
        }
    }

    /** The flow field and the shadows notice the change by themselves. The outer wall stays. */
    private static void smashWalls(TileGrid walls, float x, float y, Tick tick) {
        for (int row = Math.max(1, walls.rowAt(y - 22)); row <= Math.min(Arena.ROWS - 2, walls.rowAt(y + 22)); row++) {
            int last = Math.min(Arena.COLUMNS - 2, walls.columnAt(x + 22));
            for (int column = Math.max(1, walls.columnAt(x - 22)); column <= last; column++) {
                if (walls.isOpen(column, row)) continue;
                walls.set(column, row, null);
                tick.play(Art.RUBBLE).at(walls.cellX(column) + 8, walls.cellY(row) + 8);
                tick.play(Sounds.BOOM).at(x, y).pitch(0.6f);
            }
        }
    }
}
