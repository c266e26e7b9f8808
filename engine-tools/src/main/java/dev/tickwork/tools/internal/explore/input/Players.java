package dev.tickwork.tools.internal.explore.input;

import dev.tickwork.math.Rng;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes up the input of every seat for one short run, and who joins and leaves during it. */
public final class Players {
    private static final float COMINGS_AND_GOINGS = 0.1f;
    private static final int TICKS_BETWEEN_THEM = 40;

    private final Controls controls;
    private final Style firstSeatsStyle;
    private final Rng random;
    private final Surroundings surroundings;
    private final @Nullable Hand[] hands;
    private final boolean restless;
    private Move[] row;

    /** Carries on from the row that led here. */
    public Players(Controls controls, Style firstSeatsStyle, Rng random, Surroundings surroundings, Move[] last) {
        this.controls = controls;
        this.firstSeatsStyle = firstSeatsStyle;
        this.random = random;
        this.surroundings = surroundings;
        row = last;
        hands = new Hand[last.length];
        for (int seat = 0; seat < hands.length; seat++) {
            // The search follows the first seat, so that one seldom stays away.
            if (last[seat].present() || (seat == 0 && random.chance(0.9f))) take(seat);
        }
        restless = hands.length > 1 && random.chance(COMINGS_AND_GOINGS);
    }

    /** Returns the next tick's row, which is the same array for as long as nothing changes. */
    public Move[] next() {
        if (restless && random.nextInt(TICKS_BETWEEN_THEM) == 0) comeOrGo(random.nextInt(hands.length));
        Move[] before = row;
        for (int seat = 0; seat < hands.length; seat++) {
            Hand hand = hands[seat];
            Move move = hand == null ? Move.ABSENT : hand.next(!before[seat].present());
            if (move.equals(before[seat])) continue;
            if (row == before) row = before.clone();
            row[seat] = move;
        }
        return row;
    }

    private void comeOrGo(int seat) {
        if (hands[seat] == null) take(seat);
        else if (Arrays.stream(hands).filter(Objects::nonNull).count() > 1) hands[seat] = null;
    }

    private void take(int seat) {
        Style style = seat == 0 ? firstSeatsStyle : Style.random(controls, random);
        hands[seat] = new Hand(controls, style, random, surroundings, row[seat]);
    }
}
