package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.math.Position;
import org.junit.jupiter.api.Test;

class SyncTestDrawTest {
    static final class FadesInDraw implements Game {
        final Position hero = new Position();
        int flash;

        @Override
        public void step(Tick tick) {
            if (tick.number() == 5) flash = 3;
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.camera().follow(hero, 0.1f);
            canvas.circle(hero, 4).centered().outline(1).scale(2);
            canvas.screen().text("Flash ", 0, 0).color(0xFF0000).append(flash);
            if (flash > 0) flash--;
        }
    }

    static final class NeedsARun implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {
            throw new IllegalStateException("This view is not part of a run");
        }
    }

    @Test
    void syncTestCatchesADrawThatChangesStateWithNoRenderer() {
        Simulation game = Tickwork.game("Fade", FadesInDraw::new).simulate(1).withSyncTest();
        assertThatThrownBy(() -> game.step(10))
                .isInstanceOf(DesyncException.class)
                .hasMessageContainingAll("tick 5", "draw changed the state", "game.flash: 3 -> 2");
    }

    @Test
    void syncTestPassesOverADrawThatNeedsARealRun() {
        Simulation game = Tickwork.game("Run", NeedsARun::new).simulate(1).withSyncTest();
        game.step(3);
        assertThat(game.tick()).isEqualTo(3);
    }
}
