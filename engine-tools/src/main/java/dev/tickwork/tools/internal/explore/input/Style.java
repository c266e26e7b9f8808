package dev.tickwork.tools.internal.explore.input;

import dev.tickwork.math.Rng;
import java.util.ArrayList;
import java.util.List;

/**
 * One way of playing for a few seconds. Input that is drawn afresh on each tick only trembles on the spot, so a style
 * leans one way, holds its directions, and gives each button a rhythm. Lengths are means, in ticks.
 *
 * @param loyalty the chance that a new direction is the one that it leans
 * @param steers whether directions are worked as a stick, rather than as so many buttons
 * @param takesTurns whether it does none of that, and taps one action between each look and the next
 * @param commandGap the time between commands, or 0 for none; likewise {@code messageGap}
 */
public record Style(
        int leanX,
        int leanY,
        float loyalty,
        int stride,
        boolean steers,
        List<Rhythm> rhythms,
        boolean takesTurns,
        float strength,
        Pointing pointing,
        int commandGap,
        int messageGap) {

    /** How long a button stays down and up. */
    record Rhythm(int down, int up) {}

    enum Pointing {
        STILL,
        JUMPS,
        GLIDES,
        AT_THINGS
    }

    private static final int NEVER = 100_000;
    private static final Rhythm UNUSED = new Rhythm(0, NEVER);
    private static final List<Rhythm> RHYTHMS = List.of(
            UNUSED,
            UNUSED,
            UNUSED,
            new Rhythm(NEVER, 0),
            new Rhythm(2, 3),
            new Rhythm(3, 12),
            new Rhythm(8, 30),
            new Rhythm(22, 4),
            new Rhythm(20, 20),
            new Rhythm(4, 90));

    public static Style random(Controls controls, Rng random) {
        // With many buttons, most must rest, or they would only get in each other's way.
        float inUse = random.chance(0.06f) ? 0 : Math.min(1, 10f / Math.max(1, controls.actionCount));
        List<Rhythm> rhythms = new ArrayList<>();
        for (int action = 0; action < controls.actionCount; action++) {
            rhythms.add(random.chance(inUse) ? random.pick(RHYTHMS) : UNUSED);
        }
        return new Style(
                random.nextInt(3) - 1,
                random.nextInt(3) - 1,
                random.pick(List.of(0f, 0.5f, 0.8f, 0.95f)),
                random.pick(List.of(6, 15, 15, 30, 60)),
                random.chance(0.9f),
                rhythms,
                random.chance(0.12f),
                random.chance(0.04f) ? random.nextFloat(0.2f, 1) : 1,
                random.chance(0.4f) ? Pointing.STILL : random.pick(Pointing.values()),
                random.pick(List.of(0, 0, 0, 10, 60)),
                random.pick(List.of(0, 4, 15, 60)));
    }
}
