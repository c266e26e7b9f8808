package dev.tickwork.tools.internal.explore.input;

import dev.tickwork.core.Camera;
import dev.tickwork.input.Payload;
import dev.tickwork.math.Position;
import dev.tickwork.math.Rng;
import dev.tickwork.tools.internal.explore.sight.Observer;
import java.util.List;

/** Plays one seat in one {@link Style}. */
final class Hand {
    private static final List<Integer> ODD_COMMANDS =
            List.of(-1, -2, -3, 99, 100, 101, 255, 256, 1000, Integer.MAX_VALUE, Integer.MIN_VALUE);

    private final Controls controls;
    private final Style style;
    private final Rng random;
    private final Surroundings surroundings;
    private final int[] ticksLeft;
    private final int favouriteThing;
    private long buttons;
    private long stick;
    private int ticks;
    private int strideLeft;
    private int aimLeft;
    private float pointerX;
    private float pointerY;
    private float glideX;
    private float glideY;

    Hand(Controls controls, Style style, Rng random, Surroundings surroundings, Move last) {
        this.controls = controls;
        this.style = style;
        this.random = random;
        this.surroundings = surroundings;
        favouriteThing = random.nextInt(1 << 20);
        pointerX = last.pointerX();
        pointerY = last.pointerY();
        ticksLeft = new int[controls.actionCount];
        // Letting go of everything would cut short the very jump that led here.
        boolean carriesOn = random.nextBoolean();
        for (int action = 0; action < ticksLeft.length; action++) {
            Style.Rhythm rhythm = style.rhythms().get(action);
            boolean isDown = carriesOn
                    ? (last.actions() >>> action & 1) != 0
                    : random.nextInt(rhythm.down() + rhythm.up()) < rhythm.down();
            buttons |= isDown ? 1L << action : 0;
            ticksLeft[action] = about(isDown ? Math.max(8, rhythm.down()) : rhythm.up());
        }
    }

    Move next(boolean joins) {
        long directions = style.steers() ? controls.left | controls.right | controls.up | controls.down : 0;
        workButtons();
        if (--strideLeft <= 0) steer();
        point();
        Payload payload = joins ? controls.messages.arrival(random) : null;
        if (payload == null && isDue(style.messageGap())) payload = controls.messages.message(random);
        int command = isDue(style.commandGap()) ? command() : 0;
        long actions = style.takesTurns() ? tap() : (buttons & ~directions) | (stick & directions);
        return new Move(true, actions, style.strength(), pointerX, pointerY, command, payload);
    }

    /** A tap waits for a tick, so that it is a press even if its action was being held. */
    private long tap() {
        boolean isDue = ticks++ % Observer.GAP == 1 && controls.actionCount > 0;
        return isDue ? 1L << random.nextInt(controls.actionCount) : 0;
    }

    private void workButtons() {
        for (int action = 0; action < ticksLeft.length; action++) {
            if (--ticksLeft[action] > 0) continue;
            Style.Rhythm rhythm = style.rhythms().get(action);
            buttons ^= 1L << action;
            ticksLeft[action] = about((buttons >>> action & 1) != 0 ? rhythm.down() : rhythm.up());
        }
    }

    private void steer() {
        int x = random.chance(style.loyalty()) ? style.leanX() : random.nextInt(3) - 1;
        int y = random.chance(style.loyalty()) ? style.leanY() : random.nextInt(3) - 1;
        stick = (x < 0 ? controls.left : x > 0 ? controls.right : 0)
                | (y < 0 ? controls.up : y > 0 ? controls.down : 0);
        strideLeft = about(style.stride());
    }

    private void point() {
        if (style.pointing() == Style.Pointing.STILL) return;
        Position thing = style.pointing() == Style.Pointing.AT_THINGS ? surroundings.thing(favouriteThing) : null;
        if (thing != null) {
            pointerX = thing.x();
            pointerY = thing.y();
            return;
        }
        if (--aimLeft <= 0) {
            aimLeft = about(style.stride());
            Camera camera = surroundings.camera();
            // A menu over a scrolled world takes the pointer in the screen's pixels.
            boolean onScreen = random.chance(0.2f);
            float x = onScreen ? across() * controls.width : camera.left() + across() * camera.width();
            float y = onScreen ? across() * controls.height : camera.top() + across() * camera.height();
            boolean glides = style.pointing() == Style.Pointing.GLIDES;
            glideX = glides ? (x - pointerX) / aimLeft : 0;
            glideY = glides ? (y - pointerY) / aimLeft : 0;
            pointerX = glides ? pointerX : x;
            pointerY = glides ? pointerY : y;
        }
        pointerX += glideX;
        pointerY += glideY;
    }

    /** Returns a share of the screen, which is now and then its very edge or a little beyond. */
    private float across() {
        return random.chance(0.04f) ? random.pick(List.of(-0.05f, 0f, 0.5f, 1f, 1.05f)) : random.nextFloat();
    }

    private int command() {
        return random.chance(0.1f) ? random.pick(ODD_COMMANDS) : 1 + random.nextInt(random.chance(0.7f) ? 9 : 128);
    }

    private boolean isDue(int gap) {
        return gap > 0 && random.nextInt(gap) == 0;
    }

    private int about(int mean) {
        return 1 + random.nextInt(Math.max(1, 2 * mean - 1));
    }
}
