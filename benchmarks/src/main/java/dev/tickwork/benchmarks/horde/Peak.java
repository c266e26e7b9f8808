package dev.tickwork.benchmarks.horde;

import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.Operation;
import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.samples.horde.Horde;
import dev.tickwork.samples.horde.Night;
import java.util.Arrays;

/**
 * The horde sample at its peak, where four autopilots have played it to. An operation is what a late input costs a
 * match: one restore, then eight ticks, each stepped, saved and checked.
 */
public final class Peak implements Operation {
    /** The size of the flood in the sample's {@code waves.csv}. */
    public static final int FOES = 3400;

    private static final int PLAYERS = 4;
    private static final int TICKS = 8;

    /** The flood needs this long to reach the heroes. It is at its most costly once it is packed round them. */
    private static final int SETTLING_TICKS = 900;

    /** The operations go round this many ticks of the flood, so the game never moves on to a cheaper stretch. */
    private static final int STRETCH = 240;

    private final Simulation game = Horde.game().simulate(1);
    private final Snapshot start = new Snapshot();
    private final Snapshot[] history = new Snapshot[TICKS + 1];
    private final InputFrame[][] inputs = new InputFrame[STRETCH + TICKS][PLAYERS];
    private int frame;

    public Peak() {
        for (int seat = 0; seat < PLAYERS; seat++) game.pilot(seat);
        while (foes() < FOES) {
            if (game.tick() > 60_000) throw new Disagreement("the horde never reached " + FOES + " foes");
            game.autoplay(1);
        }
        game.autoplay(SETTLING_TICKS);
        game.save(start);
        recordInputs();
        Arrays.setAll(history, tick -> new Snapshot());
    }

    private int foes() {
        return game.scenes().get(0) instanceof Night night ? night.foeCount() : 0;
    }

    /** Ticks for which the game waits on cards cost nothing, so the stretch begins afresh after any. */
    private void recordInputs() {
        for (int tick = 0; tick < inputs.length; tick++) {
            for (int seat = 0; seat < PLAYERS; seat++) {
                inputs[tick][seat] = new InputFrame();
                game.autopilot(seat, inputs[tick][seat]);
            }
            step(tick);
            if (foes() < 3000) throw new Disagreement("the flood ebbed before it could be measured");
            if (game.scene(Night.class).standsStill()) {
                game.save(start);
                tick = -1;
            }
        }
    }

    private void step(int tick) {
        for (int seat = 0; seat < PLAYERS; seat++) game.input(seat).copyFrom(inputs[tick][seat]);
        game.step();
    }

    @Override
    public long run() {
        game.restore(frame == 0 ? start : history[frame % history.length]);
        long check = 0;
        for (int tick = frame; tick < frame + TICKS; tick++) {
            step(tick);
            check = game.saveAndCheck(history[(tick + 1) % history.length]);
        }
        frame = (frame + 1) % STRETCH;
        return check;
    }

    @Override
    public long outcome() {
        return game.hash();
    }
}
